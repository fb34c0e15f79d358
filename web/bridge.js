// What the page's Go code calls, as window.upsolve. Its Go half is app/internal/browser.
import "./formula.js";
import "./repeats.js";
import { decode } from "./bytes.js";
import { pictureFile, pictureName } from "./pictures.js";
import { Records } from "./storage/records.js";
import { Shown } from "./storage/shown.js";

export { hasPackages } from "build:site";
export { Line } from "./box/typing.js";
export { commonPrefix, encode } from "./bytes.js";
export { chosenFiles } from "./chosen.js";
export { reveal } from "./folds.js";
export { runner } from "./judge/loader.js";
export { applyUpdate, workOffline } from "./offline.js";
export { language, preference, setPreference } from "./preferences.js";
export { scrollTo } from "./scrolling.js";
export { startSearcher, startSolver } from "./workers.js";

export const records = new Records();
export const shown = new Shown();
addEventListener("pagehide", () => shown.leave());
addEventListener("pageshow", () => shown.announce());
document.addEventListener("visibilitychange", () => document.hidden || shown.announce());

addEventListener("click", ({ target }) => {
  const figure = target instanceof Element && target.closest(".save-picture")?.closest("figure");
  if (figure) download(new TextEncoder().encode(pictureFile(figure)), pictureName(figure));
});

// For browsers in which styles can't open it.
addEventListener("beforeprint", () => {
  const statement = /** @type {HTMLDetailsElement} */ (document.getElementById("statement"));
  const wasOpen = statement.open;
  statement.open = true;
  addEventListener("afterprint", () => Object.assign(statement, { open: wasOpen }), { once: true });
});

/** @returns {Promise<boolean>} whether the browser promises not to clear the site's storage; plain http can't ask */
export const persist = async () => (await navigator.storage?.persist?.()) ?? false;

/**
 * @param {Uint8Array} text
 * @returns {Promise<void>} rejected where the clipboard is blocked or absent
 */
export async function copy(text) {
  await navigator.clipboard.writeText(decode(text));
}

/**
 * @param {Uint8Array<ArrayBuffer>} text
 * @param {string} name
 */
export function download(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: name.endsWith(".txt") ? "text/plain" : "" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
