// Calls Clang and its tools.
import { decode, join } from "../../bytes.js";
import { MAX_MEMORY } from "../memory.js";
import { WARNING_FLAGS } from "../names.js";
import { fetchFrom, importScript } from "../shared.js";
import guardsSource from "./guards.cpp";
import { include } from "./headers.js";
import { SHADOW, STACK } from "./layout.js";

/** @import { Tree } from "@yowasp/clang" */
/** @import { Files } from "../messages.js" */
/** @import { Attempt } from "./attempts.js" */
/** @typedef {{built?: Uint8Array<ArrayBuffer>, errors: string}} Step */
/** @typedef {Record<string, Uint8Array>} Kit the files that kit.js makes */

/** @param {string} text */
const words = (text) => text.trim().split(/\s+/);

// Clang would drop a loop or a recursion that never ends, and run whatever follows it.
// Nothing unwinds the stack (see exceptions.h), and the library's headers must agree with its build, which can't throw.
const LANGUAGE = words(`-std=gnu++23 -fignore-exceptions -U__cpp_exceptions -fno-finite-loops -DONLINE_JUDGE
  -Iinclude -ferror-limit=5 -ftemplate-backtrace-limit=0 -fno-verify-intermediate-code -fdiscard-value-names
  -Wno-everything -Werror=return-mismatch
  -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`);

// Clang would inline a helper with a large array into a recursion, which then overflows a stack where GCC's doesn't.
const PLAIN = words("-O2 -finline-max-stacksize=256");

// Who builds a program with many edits drops those that don't compile, by the lines of their errors.
const UNOPTIMISED = words("-O0 -ferror-limit=0");

// The driver knows no AddressSanitizer for this target, but the compiler behind it does.
// Calls that are merged have no line, as when two at() throw through one.
const CHECKS = words(`-O1 -D__UPSOLVE_CHECKED -gline-tables-only -fno-optimize-sibling-calls
  -fsanitize=signed-integer-overflow,integer-divide-by-zero,shift-exponent,array-bounds,return,null
  -fno-sanitize-recover=all -fsanitize-recover=array-bounds -fno-sanitize-merge -Xclang -fsanitize=kernel-address -mllvm -asan-mapping-offset=${SHADOW}
  -mllvm -asan-kernel-mem-intrinsic-prefix -mllvm -asan-globals=1 -mllvm -asan-stack=1
  -mllvm -sink-common-insts=false -mllvm -enable-tail-merge=false`);

const LINK = words(`-Wl,--stack-first,--max-memory=${MAX_MEMORY},--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=free
  -Wl,--wrap=__cxa_bad_cast,--wrap=__cxa_bad_typeid
  -Wl,--export=__stack_pointer,--export=__global_base,--export=__heap_base,--export=__heap_end
  -lc-printscan-long-double -lwasi-emulated-process-clocks -lwasi-emulated-signal -lwasi-emulated-mman`);

const GUARDED = ["scanf", ...(guardsSource.match(/\b_ZN\w+/g) ?? [])].map((name) => `-Wl,--wrap=${name}`);

// Variables named as the C library's functions for files, which ours links in and a judge's never calls by name.
// They are kept local.
const CLASHING_GLOBALS = /^\t\.globl\t(access|close|link|open|stat|unlink)$/gm;

/** @type {typeof import("@yowasp/clang")} */
let clang;
/** @type {Kit} */
let parts;

/**
 * The product comes through standard output, because the compiler's file system copies a whole file
 * at each write of 4 KB, and an object file is as large as its global arrays.
 * @param {import("@yowasp/clang").Command} command
 * @param {string[]} args
 * @param {Tree} files
 * @returns {Promise<Step>}
 */
async function capture(command, args, files) {
  /** @type {Uint8Array[][]} */
  const [output, errors] = [[], []];
  /** @type {(chunks: Uint8Array[]) => (bytes: Uint8Array | null) => void} */
  const into = (chunks) => (bytes) => bytes && chunks.push(bytes.slice());
  const said = () => new TextDecoder().decode(join(errors));
  try {
    await command(args, files, { stdout: into(output), stderr: into(errors), decodeASCII: false });
    return { built: join(output), errors: said() };
  } catch (error) {
    if (!(error instanceof clang.Exit)) throw error;
    return { errors: said() };
  }
}

/**
 * @param {string[]} args
 * @param {Tree} files
 */
function build(args, files) {
  return capture(clang.commands["clang++"], [...args, "-o", "-"], { include, ...files });
}

/**
 * @param {Attempt} source
 * @param {string[]} flags
 */
function translate(source, flags) {
  const { code, usesHeader, isChecked, isUnoptimised, isCpp20, hidesTries, lateHeaders = [] } = source;
  const all = isCpp20 ? "-include all.h" : "-include-pch all.pch -Xclang -fno-validate-pch";
  const headers = ["reporting.h", "printing.h", "zeroing.h", "widening.h", ...lateHeaders, "exceptions.h"];
  const common = [
    ...LANGUAGE,
    ...(isCpp20 ? ["-std=gnu++20"] : []),
    ...(hidesTries ? ["-D__UPSOLVE_HIDDEN_TRIES"] : []),
    ...words(usesHeader ? all : "-D_LIBCPP_REMOVE_TRANSITIVE_INCLUDES"),
    ...headers.flatMap((name) => ["-include", name]),
    ...(source.ownNames ?? []).map((name) => `-D${name}=__own_${name}`),
    ...(isChecked ? ["-ftrivial-auto-var-init=pattern"] : []), // before the flags of a twin that has zeros
    ...(source.flags ?? []),
  ];
  return build([...common, ...(isChecked ? CHECKS : isUnoptimised ? UNOPTIMISED : PLAIN), ...flags, "solution.cpp"], {
    ...source.files,
    "solution.cpp": code,
    "all.pch": parts["all.pch"],
  });
}

/**
 * @param {string} flags
 * @param {Tree} files
 */
export const buildOurs = (flags, files = {}) => build([...LANGUAGE, "-O2", ...words(flags)], files);

/** @param {string} code */
export const buildWithHeader = (code) => translate({ code, usesHeader: true, isChecked: false }, ["-c"]);

/**
 * @param {typeof clang} tools
 * @param {Kit} kit
 */
export async function use(tools, kit) {
  [clang, parts] = [tools, kit];
  await clang.runLLVM(undefined, {}, { fetchProgress() {} }); // loads it, without a line in the console for each chunk
}

/** @param {Files} files as downloaded: WebKit wouldn't ask the service worker for them */
export async function start(files) {
  if (clang) return;
  fetchFrom(files);
  const script = (await files["bundle.js"].text())
    // It names its files from its own address, which a blob's is no good for.
    .replaceAll("import.meta.url", '"https://clang.invalid/"')
    // To a terminal, the assembly would go word by word, which takes a third of the time.
    .replace(/getTerminalStdout\(\) \{/, "$& return;");
  /** @type {Kit} */
  const kit = {};
  const names = Object.keys(files).filter((name) => /\.(pch|o)$/.test(name));
  const unpacking = names.map(async (name) => {
    kit[name] = new Uint8Array(await (await fetch(name)).arrayBuffer());
  });
  await Promise.all([use(await importScript(script), kit), ...unpacking]);
}

/**
 * Assembly names the size of a global array, where an object file would have to hold it.
 * @param {Attempt} source
 */
export function toAssembly(source) {
  return translate(source, ["-S", "-fno-verbose-asm", "-Wformat", ...WARNING_FLAGS]);
}

/**
 * @param {Attempt} source
 * @param {Uint8Array} assembly
 * @returns {Promise<Step>}
 */
export async function toProgram(source, assembly) {
  let object = await build(["-c", "solution.s"], { "solution.s": decode(assembly).replace(CLASHING_GLOBALS, "") });
  // The assembler doesn't read all that the compiler writes, such as names in Cyrillic.
  if (!object.built) object = await translate(source, ["-c"]);
  if (!object.built) return object;
  const { usesHeader, isChecked } = source;
  const files = {
    "solution.o": object.built,
    "meter.o": parts["meter.o"],
    "support.o": parts["support.o"],
    ...(usesHeader && { "iostream.o": parts["iostream.o"] }),
    "optimised.o": parts["optimised.o"],
    ...(isChecked && { "shadow.o": parts["shadow.o"], "guards.o": parts["guards.o"] }),
  };
  // What the checked build leaves undefined is imported: faults.js has it.
  const layout = isChecked
    ? [`-Wl,-z,stack-size=${SHADOW},--global-base=${STACK},--import-undefined`, ...GUARDED]
    : [`-Wl,-z,stack-size=${STACK},--strip-debug`];
  return build([...Object.keys(files), ...LINK, ...layout], files);
}

/**
 * @param {Uint8Array} binary
 * @param {number[]} addresses within its code
 * @returns {Promise<string>} a line of "file:line:column" for each call, innermost first
 */
export async function symbolize(binary, addresses) {
  const args = ["symbolizer", "--obj=solution.wasm", "--functions=none", ...addresses.map(String)];
  return new TextDecoder().decode((await capture(clang.runLLVM, args, { "solution.wasm": binary })).built);
}
