// Loads and starts the Go program.
import "build:wasm_exec.js";
import pagePieces from "build:app.wasm";
import * as bridge from "./bridge.js";
import { showFailure } from "./prerendered.js";
import { compile, solverModule } from "./workers.js";

// go-app reads localStorage as it starts, and dies if that throws.
function guardStorage() {
  try {
    localStorage.getItem("");
  } catch {
    Object.defineProperty(window, "localStorage", { value: { length: 0 } });
  }
}

/** @param {() => void} takeOver called when the program is about to replace the prerendered page */
export async function boot(takeOver) {
  Object.assign(window, { upsolve: bridge });
  guardStorage();
  showFailure(undefined);
  const page = compile(pagePieces);
  // Fetched alongside the page, which reports a failure itself when it needs the solver.
  solverModule().catch(() => {});

  const go = new Go();
  // A collection stops the page for tens of milliseconds, and the heap is small.
  go.env = { GOGC: "800" };
  let instance;
  try {
    instance = await page.then((module) => WebAssembly.instantiate(module, go.importObject));
  } catch (error) {
    console.error(error);
    showFailure(() => boot(takeOver));
    return;
  }
  await bridge.records.open();
  takeOver();
  // The program ends only by a panic.
  await go.run(instance).finally(() => showFailure(() => location.reload()));
}
