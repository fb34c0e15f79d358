// The worker that compiles C++ to WebAssembly.
import { join } from "../bytes.js";
import { include } from "./headers.js";
import { dependsOnWordSize, limitBehind } from "./limits.js";
import { Limit, Verdict } from "./names.js";
import { repaired } from "./repairs.js";
import { fetchFrom, isStackOverflow, MAX_MEMORY, serve } from "./shared.js";

/** @import { CompileReply, CompileRequest } from "./messages.js" */

const COMPILE = `-O2 -std=gnu++20 -fno-exceptions -DONLINE_JUDGE -Iinclude -w -ferror-limit=5
  -Wno-register -Wno-c++11-narrowing -Wno-reserved-user-defined-literal
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`.split(/\s+/);

// With the stack first in memory, its overflow traps instead of overwriting the globals.
const LINK =
  `-Wl,--stack-first,-z,stack-size=${64 << 20},--max-memory=${MAX_MEMORY},--export=__stack_pointer,--strip-debug
  -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman`.split(/\s+/);

/** @type {typeof import("@yowasp/clang")} */
let clang;
/** @type {Uint8Array} */
let precompiled;

/**
 * The product comes through standard output, because the compiler's file system copies a whole file
 * at each write of 4 KB, and an object file is as large as its global arrays.
 * @param {string[]} args
 * @param {import("@yowasp/clang").Tree} files
 * @returns {Promise<{built?: Uint8Array<ArrayBuffer>, errors: string}>}
 */
async function build(args, files) {
  /** @type {Uint8Array[]} */
  const chunks = [];
  const decoder = new TextDecoder();
  let errors = "";
  /** @param {Uint8Array | null} bytes */
  const stdout = (bytes) => bytes && chunks.push(bytes.slice());
  /** @param {Uint8Array | null} bytes */
  const stderr = (bytes) => {
    if (bytes) errors += decoder.decode(bytes, { stream: true });
  };
  try {
    await clang.commands["clang++"](
      [...args, "-o", "-"],
      { include, ...files },
      { stdout, stderr, decodeASCII: false },
    );
    return { built: join(chunks), errors };
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    return { errors: errors.slice(0, 8000) };
  }
}

async function precompile() {
  const flags = ["-x", "c++-header", "-fpch-instantiate-templates", "-Xclang", "-fno-pch-timestamp"];
  const { built, errors } = await build([...COMPILE, ...flags, "include/all.h"], {});
  if (!built) throw new Error(errors);
  return new Blob([built]);
}

/** @param {string} source */
async function compile(source) {
  // The header comes first even where the code doesn't ask for it: it is faster than the code's own
  // includes, and stands in for those that GCC's library makes on the side.
  const withHeader = ["-include-pch", "all.pch", "-Xclang", "-fno-validate-pch"];
  /** @type {(code: string, flags: string[]) => ReturnType<typeof build>} */
  const attempt = (code, flags) =>
    build([...COMPILE, ...flags, "-c", "solution.cpp"], {
      "solution.cpp": code,
      "all.pch": precompiled,
    });

  let code = source.replaceAll("%I64", "%ll");
  let result = await attempt(code, withHeader);
  for (let next = repaired(code, result.errors); next !== code; next = repaired(code, result.errors)) {
    code = next;
    result = await attempt(code, withHeader);
  }
  // But its names may clash with the code's own.
  if (/ambiguous|redefinition/.test(result.errors) && !code.includes("bits/stdc++.h"))
    result = await attempt(code, ["-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"]);
  return result.built ? build(["solution.o", ...LINK], { "solution.o": result.built }) : result;
}

/**
 * @param {CompileRequest} request
 * @returns {Promise<CompileReply>}
 */
async function handle({ files, code, header }) {
  fetchFrom(files);
  clang ??= await import("@yowasp/clang");
  await clang.runLLVM(undefined, {}, { fetchProgress() {} }); // loads it, without a line in the console for each chunk
  header ??= await precompile();
  precompiled ??= new Uint8Array(await header.arrayBuffer());
  try {
    const { built, errors } = await compile(code);
    if (built) return { module: await WebAssembly.compile(built), header, dependsOnWordSize: dependsOnWordSize(code) };
    const limit = limitBehind(errors, code);
    return { verdict: limit ? Verdict.runtimeLimit : Verdict.compileError, limit, errors, header };
  } catch (error) {
    // The compiler itself gave out.
    const limit = isStackOverflow(error) ? Limit.recursion : Limit.library;
    return { verdict: Verdict.runtimeLimit, limit, errors: String(error), isSpent: true };
  }
}

serve(handle);
