// What the page's Go code calls, as window.upsolve. Its Go half is app/internal/browser.
import { decode, encode } from "./bytes.js";

export { hasPackages } from "build:site";
export { decode, encode, equal, join } from "./bytes.js";
export { applyUpdate, workOffline } from "./offline.js";
export { language, preference, setPreference } from "./preferences.js";
export { startSolver } from "./solver.js";
export { holdDraft, storeDraft, takeDrafts } from "./storage.js";

/**
 * @param {Uint8Array} text
 * @returns {Promise<void>} rejected where the clipboard is blocked or absent
 */
export async function copy(text) {
  await navigator.clipboard.writeText(decode(text));
}

/**
 * @param {Uint8Array} text
 * @param {string} name
 */
export function download(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Go can't hold a string without copying it, so texts of unknown size are fetched here.
 * @param {HTMLTextAreaElement} box
 * @returns {Uint8Array[]} what stands before, in and after the selection
 */
export function splitAtSelection({ value, selectionStart: start, selectionEnd: end }) {
  return [value.slice(0, start), value.slice(start, end), value.slice(end)].map(encode);
}

/**
 * Calls a function of judge/runner.js, which is loaded on first use.
 * @param {string} name
 * @param {...any} args
 */
export async function runner(name, ...args) {
  return (await import("./judge/runner.js"))[name](...args);
}

/** @returns {Promise<void>} */
export function nextTask() {
  return new Promise((resolve) => setTimeout(resolve));
}
