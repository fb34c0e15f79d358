// Fetches a runtime's files once, and keeps them across visits and deploys.
import manifest from "build:runtimes";
import { fetchPiece } from "../fetching.js";
import { openFiles } from "../storage/files.js";

const storage = openFiles(`upsolve ${new URL("../", import.meta.url)} runtimes`);

/** @type {Record<string, import("./messages.js").Files>} by language */
export const downloaded = {};

/**
 * @param {string} language
 * @returns {Promise<{bytes: number, isKept: boolean, worksOffline: boolean}>} what using it would download
 */
export async function pendingDownload(language) {
  const kept = await storage;
  const addresses = await kept.addresses();
  const missing = Object.values(manifest[language]).flatMap((file) =>
    file.filter(({ url }) => !addresses.includes(url)),
  );
  return {
    bytes: missing.reduce((bytes, { size }) => bytes + size, 0),
    isKept: kept.isKept,
    worksOffline: kept.worksOffline,
  };
}

/**
 * Adds a language to those that are downloaded.
 * @param {string} language
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} progress
 */
export async function download(language, signal, progress) {
  const [kept, { bytes: total }] = [await storage, await pendingDownload(language)];
  let done = 0;
  /** @param {import("../fetching.js").Piece} piece */
  const fetchAndKeep = async (piece) => {
    const bytes = await fetchPiece(piece, signal, (arrived) =>
      progress(done + arrived, Math.max(total, done + piece.size)),
    );
    done += piece.size;
    const content = new Blob([bytes]);
    await kept.put(piece.url, content);
    return content;
  };
  /** @type {Record<string, Blob>} */
  const files = {};
  for (const [name, pieces] of Object.entries(manifest[language])) {
    const contents = [];
    for (const piece of pieces) contents.push((await kept.get(piece.url)) ?? (await fetchAndKeep(piece)));
    files[name] = new Blob(contents);
  }
  await dropUnused();
  downloaded[language] = files;
}

async function dropUnused() {
  const [kept, pieces] = [await storage, Object.values(manifest).flatMap(Object.values).flat()];
  const used = pieces.map(({ url }) => url);
  for (const address of await kept.addresses()) if (!used.includes(address)) await kept.delete(address);
}
