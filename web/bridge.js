// What the page's Go code calls, as window.upsolve. Its Go half is app/internal/browser.
export { applyUpdate, workOffline } from "./offline.js";
export { language, preference, setPreference } from "./preferences.js";
export { startSolver } from "./solver.js";
export { holdDraft, storeDraft, takeDrafts } from "./storage.js";

/**
 * @param {string} text
 * @returns {Uint8Array} UTF-8 with LF line ends
 */
export function encode(text) {
  return new TextEncoder().encode(text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text);
}

/**
 * @param {Uint8Array} text
 * @returns {string}
 */
export function decode(text) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(text);
}

/**
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 * @returns {boolean}
 */
export function equal(a, b) {
  if (a.length !== b.length) return false;
  let i = 0;
  while (i < a.length && a[i] === b[i]) i++;
  return i === a.length;
}

/**
 * @param {Uint8Array[]} parts
 * @returns {Uint8Array}
 */
export function join(parts) {
  const joined = new Uint8Array(parts.reduce((size, part) => size + part.length, 0));
  let offset = 0;
  for (const part of parts) {
    joined.set(part, offset);
    offset += part.length;
  }
  return joined;
}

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
