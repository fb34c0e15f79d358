// Which sandbox a program runs in. Python can reach the JavaScript of its worker, and leave things there that read
// later programs or forge their replies. So the solution and the problem's programs never share one.
import { downloaded } from "./downloads.js";
import executorScript from "./executor.js?pieces";
import interpreterScript from "./interpreter.js?pieces";
import { Language } from "./names.js";
import { Sandbox } from "./sandbox.js";
import { Thread } from "./thread.js";

/** @import { LanguageName } from "./names.js" */

/**
 * @typedef {object} Place
 * @property {LanguageName} language
 * @property {boolean} isSolution
 * @property {string} tenant as in running.Program
 */

const newSide = () => ({
  [Language.cpp]: new Thread(() => new Sandbox(executorScript, { "wasi.js": downloaded.cpp["wasi.js"] })),
  [Language.python]: new Thread(() => new Sandbox(interpreterScript, downloaded.python)),
});
const [solutions, problems] = [newSide(), newSide()];

/** @param {Place} place */
export const sandboxOf = ({ language, isSolution }) => (isSolution ? solutions : problems)[language];

/** Leaves nothing of the programs that have run, for another problem's to meet. */
export function forget() {
  for (const sandbox of [solutions, problems].flatMap(Object.values)) sandbox.evict();
}
