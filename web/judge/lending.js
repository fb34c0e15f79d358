// Does for a searcher what only the page can. The searcher's half is borrowing.js.
import { importer } from "../fetching.js";
import grammarsUrl from "../grammar/trees.js?url";
import { keep } from "../why/element.js";
import { downloaded } from "./downloads.js";
import pacerScript from "./pacer.js?pieces";
import { ready, rebuild } from "./ready.js";
import { Sandbox } from "./sandbox.js";
import { sandboxOf } from "./sandboxes.js";
import { Thread } from "./thread.js";

/** @import { PageRequest, ToPage, ToSearcher } from "./messages.js" */
/** @import { Place } from "./sandboxes.js" */

/**
 * @typedef {object} Searcher
 * @property {(message: ToSearcher) => void} tell
 * @property {Map<number, (isSpent: boolean) => void>} requests how to close each that is under way, by its id
 * @property {AbortSignal} life
 */

/** @type {() => Promise<typeof import("../grammar/trees.js")>} */
const loadGrammars = importer(grammarsUrl);

/**
 * @param {Searcher} searcher
 * @param {MessageEvent<ToPage>} event
 */
export async function serve({ tell, requests, life }, { data, ports }) {
  const { id } = data;
  if (!("request" in data)) return requests.get(id)?.(data.isSpent);
  if (life.aborted) return;
  /** @type {Promise<boolean>} whether the sandbox is spent */
  const closed = new Promise((resolve) => requests.set(id, resolve));
  /** @param {PageRequest} request */
  const carryOut = (request) => {
    if (request.op === "pace") return pace(request.ms, closed);
    if (request.op === "freeMemory") return Thread.endIdle();
    if (request.op === "shim") return downloaded.cpp["wasi.js"];
    if (request.op === "keep") return keep(request.finding);
    if (request.op === "parse") return loadGrammars().then(({ treeOf }) => treeOf(request.language, request.code));
    const named = ready.get(request.handle);
    if (!named) throw new Error("stopped");
    const { program, wanted, signal } = named;
    if (request.op === "build") return request.isChecked ? program.checked?.(signal) : program.plain;
    if (request.op === "locate") return program.locate?.(request.offsets, signal);
    if (request.op === "rebuild") return rebuild(named, request.twin, life);
    return lend({ ...wanted, ...request.side }, signal, { id, tell, port: ports[0], closed });
  };
  try {
    tell({ id, kind: "done", value: await carryOut(data.request) });
  } catch (error) {
    tell({ id, kind: "failed", reason: error instanceof Error ? error.message : "stopped" });
  }
  requests.delete(id);
}

/**
 * @param {Place} place
 * @param {AbortSignal} signal
 * @param {{id: number, tell: Searcher["tell"], port: MessagePort, closed: Promise<boolean>}} borrower
 */
function lend(place, signal, { id, tell, port, closed }) {
  const recall = () => tell({ id, kind: "recalled", grace: signal.reason });
  return sandboxOf(place)
    .lend({ signal, recall, tenant: place.tenant }, (sandbox) => {
      sandbox.postMessage(undefined, [port]);
      tell({ id, kind: "lent" });
      signal.addEventListener("abort", recall);
      return closed;
    })
    .finally(() => signal.removeEventListener("abort", recall));
}

/**
 * The pacer is in a sandbox too, since a browser may give those less of the processor.
 * @param {number} ms
 * @param {Promise<boolean>} closed
 */
async function pace(ms, closed) {
  const pacer = new Sandbox(pacerScript, {});
  await new Promise((resolve, reject) => {
    pacer.onmessage = resolve;
    pacer.postMessage(ms);
    closed.then(reject);
  }).finally(() => pacer.terminate());
}
