// JavaScript Promise Integration, which TypeScript doesn't know yet. A browser that has it has Promise.withResolvers.
/// <reference lib="es2024.promise" />

declare namespace WebAssembly {
  /** An import that suspends the caller's stack until its promise is settled. */
  const Suspending: new (target: (...args: unknown[]) => unknown) => () => unknown;

  /** Each call of the result runs the export on a new stack. */
  function promising(exported: unknown): (...args: unknown[]) => Promise<unknown>;
}
