// Fetches the site's files. A host may answer with an error page, under any status, or stop halfway.
import { join } from "./bytes.js";
import { SILENCE_SECONDS, within } from "./timeouts.js";

/** @typedef {{url: string, size: number}} Piece a file, or a part of one that is too large for a host */

class WrongFile extends Error {}

/**
 * @param {Piece} piece
 * @param {RequestInit} options
 * @param {(bytes: number) => void} arrived
 */
async function receive({ url, size }, options, arrived) {
  const response = await within(SILENCE_SECONDS, fetch(url, options));
  const name = url.replace(/.*\//, "");
  if (!response.ok || !response.body) throw new WrongFile(`${name}: ${response.status}`);
  const [content, reader] = [new Uint8Array(size), response.body.getReader()];
  for (let filled = 0; ; ) {
    const { value } = await within(SILENCE_SECONDS, reader.read());
    if (!value && filled === size) return content;
    if (!value || filled + value.length > size) throw new WrongFile(`${name}: the host sent something else`);
    content.set(value, filled);
    filled += value.length;
    arrived(filled);
  }
}

/**
 * @param {Piece} piece
 * @param {AbortSignal} [signal]
 * @param {(bytes: number) => void} [arrived] is told how many there are so far
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function fetchPiece(piece, signal, arrived = () => {}) {
  signal?.throwIfAborted();
  const requests = new AbortController();
  signal?.addEventListener("abort", () => requests.abort(), { signal: requests.signal });
  try {
    return await receive(piece, { signal: requests.signal }, arrived);
  } catch (error) {
    if (!(error instanceof WrongFile)) throw error;
    // The browser may have kept an error page as "immutable".
    return await receive(piece, { signal: requests.signal, cache: "reload" }, arrived);
  } finally {
    requests.abort(); // the browser would queue the next try behind a request that hangs
  }
}

/** @param {Piece[]} pieces */
export async function fetchFile(pieces) {
  return join(await Promise.all(pieces.map((piece) => fetchPiece(piece))));
}
