// Fetches the site's files. A host may answer with an error page, under any status, or stop halfway.
import { join } from "./bytes.js";
import { NO_DOWNLOAD } from "./judge/names.js";
import { SILENCE_SECONDS, Silence, within } from "./timeouts.js";

/** @typedef {{url: string, size: number}} Piece a file, or a part of one that is too large for a host */

class WrongFile extends Error {}

/**
 * Marks an error as one for which the page may blame the connection.
 * @param {unknown} error
 */
export const downloadFailure = (error) => new Error(NO_DOWNLOAD + (error instanceof Error ? error.message : error));

let arrivals = 0;

/**
 * On a slow line a request may stand behind others, so it waits for as long as any of them gets something.
 * @template T
 * @param {Promise<T>} awaited
 * @returns {Promise<T>}
 */
async function unlessHostIsSilent(awaited) {
  const before = arrivals;
  try {
    const arrived = await within(SILENCE_SECONDS, awaited);
    arrivals++;
    return arrived;
  } catch (error) {
    if (error instanceof Silence && arrivals > before) return unlessHostIsSilent(awaited);
    throw error;
  }
}

/**
 * @param {Piece} piece
 * @param {RequestInit} options
 * @param {(bytes: number) => void} arrived
 */
async function receive({ url, size }, options, arrived) {
  const response = await unlessHostIsSilent(fetch(url, options));
  const name = url.replace(/.*\//, "");
  if (!response.ok || !response.body) throw new WrongFile(`${name}: ${response.status}`);
  const [content, reader] = [new Uint8Array(size), response.body.getReader()];
  for (let filled = 0; ; ) {
    const { value } = await unlessHostIsSilent(reader.read());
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
    return await receive(piece, { signal: requests.signal }, arrived).catch((error) => {
      if (!(error instanceof WrongFile)) throw error;
      // The browser may have kept an error page as "immutable".
      return receive(piece, { signal: requests.signal, cache: "reload" }, arrived);
    });
  } catch (error) {
    throw downloadFailure(error);
  } finally {
    requests.abort(); // the browser would queue the next try behind a request that hangs
  }
}

/** @param {Piece[]} pieces */
export async function fetchFile(pieces) {
  return join(await Promise.all(pieces.map((piece) => fetchPiece(piece))));
}

/**
 * @template Module
 * @param {URL} url of a script
 * @returns {() => Promise<Module>} imports it at its first call, and again after a failure
 */
export function importer(url) {
  /** @type {Promise<Module> | undefined} */
  let loaded;
  let address = url.href;
  return () => {
    loaded ??= within(SILENCE_SECONDS, import(address)).catch((error) => {
      // A browser doesn't fetch a failed module again under the same address.
      [loaded, address] = [undefined, `${url}?${Date.now()}`];
      throw downloadFailure(error);
    });
    return loaded;
  };
}
