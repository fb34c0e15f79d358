// The programs that a searcher may ask for.
import { linked } from "./library.js";
import { Language, Verdict } from "./names.js";
import { build } from "./programs.js";
import { unlessNoMemory } from "./thread.js";
import { twinOf } from "./twins.js";

/** @import { Prepared, Twin } from "./messages.js" */
/** @import { Program, Wanted } from "./programs.js" */

/**
 * @typedef {object} Ready
 * @property {Program} program
 * @property {Wanted} wanted what it was built from
 * @property {import("./library.js").Offer} offer
 * @property {AbortSignal} signal stops the work on it
 */

/** @type {Map<number, Ready>} by handle */
export const ready = new Map();

// The lanes' handles are positive.
let lastHandle = 0;

/**
 * @param {Ready} solution
 * @param {Twin} twin
 * @param {AbortSignal} life of the searcher that asks, with which the twin goes
 * @returns {Promise<Prepared>}
 */
export async function rebuild({ program: { plain }, wanted: own, offer, signal }, twin, life) {
  const alone = { ...twinOf(own, twin), choices: twin.isUnoptimised ? plain?.choices : undefined };
  // A variant in Python may hold the solution in a string, so it keeps the solution's modules.
  const wanted = { ...alone, ...(alone.language === Language.cpp && linked(alone, offer)) };
  const building = build(wanted, signal, () => {});
  const program = await (twin.isVariant ? building : unlessNoMemory(building));
  if (!program || (!twin.isVariant && program.plain?.staticBytes)) return { verdict: Verdict.memoryLimit };
  if (program.prepared.verdict) return program.prepared;
  const checked = twin.wantsChecks && program.checked && (await unlessNoMemory(program.checked(signal)));
  life.throwIfAborted();
  const handle = --lastHandle;
  ready.set(handle, { program, wanted, offer, signal });
  life.addEventListener("abort", () => ready.delete(handle));
  return { handle, hasChecks: Boolean(checked) };
}
