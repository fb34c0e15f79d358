// For tests: runs interpreter.js under Node, with as much of a sandbox's worker around it as it needs.
import { readFileSync } from "node:fs";
import { register } from "node:module";
import { gzipSync } from "node:zlib";

/** @import { BatchReply, RunReply, RunRequest } from "./messages.js" */

// As the site's bundler does, this imports a Python file as its text.
const LOADER = `import { readFileSync } from "node:fs";
export function load(url, context, next) {
  if (!url.endsWith(".py")) return next(url, context);
  const source = "export default " + JSON.stringify(readFileSync(new URL(url), "utf8"));
  return { format: "module", source, shortCircuit: true };
}`;
register(`data:text/javascript,${encodeURIComponent(LOADER)}`);

/** @param {string} name */
const inPyodide = (name) => new URL(`../../node_modules/pyodide/${name}`, import.meta.url);

const files = Object.fromEntries(
  ["pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json"].map((name) => [
    name,
    new Blob([gzipSync(readFileSync(inPyodide(name)), { level: 0 })]),
  ]),
);

const WorkerGlobalScope = { [Symbol.hasInstance]: (/** @type {unknown} */ thing) => thing === globalThis };
Object.assign(globalThis, { self: globalThis, files, WorkerGlobalScope, location: new URL("https://python.invalid/") });
// Pyodide would take Node's own ways to its files.
Object.assign(process, { browser: true, type: "renderer" });
// Its scheduler would keep a port open, and Node from ending.
Reflect.deleteProperty(globalThis, "MessageChannel");

// Node can't import a blob. These are asked for in turn, by each interpreter that starts.
const SCRIPTS = ["pyodide.mjs", "pyodide.asm.mjs"];
let scriptsAsked = 0;
URL.createObjectURL = () => inPyodide(SCRIPTS[scriptsAsked++ % SCRIPTS.length]).href;

let workers = 0;
let isSpent = true;

/** @param {object} request */
async function ask(request) {
  if (isSpent) await import(`./interpreter.js?${workers++}`);
  const reply = await new Promise((resolve, reject) => {
    self.reportError = reject;
    self.postMessage = (message) => {
      if (message.failure) reject(new Error(message.failure));
      else if (message !== "started" && !message.soFar && !message.written && !message.news) resolve(message);
    };
    self.onmessage({ data: { id: 1, maxOutput: 8 << 20, maxErrors: 64 << 10, ...request } });
  });
  isSpent = reply.isSpent;
  return reply;
}

/** @param {string} input */
const testOf = (input) => ({ input: new TextEncoder().encode(input) });

/** @param {RunReply} reply */
function asText(reply) {
  const [output, errors] = [reply.output, reply.errors].map((bytes) => new TextDecoder().decode(bytes));
  return { ...reply, output, errors };
}

/**
 * @param {string} code
 * @param {Partial<RunRequest>} [settings]
 */
export async function run(code, input = "", settings = {}) {
  return asText(await ask({ program: { code }, test: testOf(input), ...settings }));
}

/**
 * @param {string} code
 * @param {string[]} inputs
 */
export async function runBatch(code, inputs) {
  /** @type {BatchReply} */
  const { runs } = await ask({ program: { code }, tests: inputs.map(testOf) });
  return runs.map(asText);
}

/**
 * @param {string} code
 * @param {string} interactor
 * @param {string} input the hidden one
 */
export async function converse(code, interactor, input) {
  const reply = await ask({ program: { code, interactor: { code: interactor } }, test: testOf(input) });
  return { ...asText(reply), dialogue: { ...reply.dialogue, interactorRun: asText(reply.dialogue.interactorRun) } };
}
