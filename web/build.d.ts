// What app/internal/site gives the scripts, besides each other.

/** The address of a file, which is published under a hashed name. A script is bundled first. */
declare module "*?url" {
  const url: URL;
  export default url;
}

/** The same, for a script that the page fetches and checks itself. */
declare module "*?pieces" {
  const pieces: import("./fetching.js").Piece[];
  export default pieces;
}

declare module "build:*.wasm" {
  const pieces: import("./fetching.js").Piece[];
  export default pieces;
}

/** Go's own support script, which defines Go. */
declare module "build:wasm_exec.js";

declare class Go {
  env: Record<string, string>;
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

declare module "build:site" {
  /** Whether npm's packages were there: the editor, C++ and Python. */
  export const hasPackages: boolean;
  /** The frame that holds a user's program. */
  export const sandboxDocument: string;
}

declare module "build:runtimes" {
  /** The files of each language, by the names that its runtime asks for. */
  const files: Record<string, Record<string, import("./fetching.js").Piece[]>>;
  export default files;
}

declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.cpp" {
  const source: string;
  export default source;
}

declare module "*.h" {
  const source: string;
  export default source;
}

declare module "*.css" {
  const source: string;
  export default source;
}
