// Fetches a runtime's files once, and keeps them across visits and deploys.
import manifest from "build:runtimes";
import { fetchPiece } from "../fetching.js";
import { openFiles } from "../storage/files.js";
import compilerUrl from "./compiler.js?url";
import { KIT_FILES } from "./cpp/kit.js";

const storage = openFiles(`upsolve ${new URL("../", import.meta.url)} runtimes`);

/** @param {string} file of the kit, which holds for one compiler and one set of flags: this hashed name covers both */
const kitAddress = (file) => `${compilerUrl}.${file}`;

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
 * @param {string} language
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} progress
 * @returns {Promise<Record<string, Blob>>} by the names that the runtime asks for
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
  return files;
}

async function dropUnused() {
  const [kept, pieces] = [await storage, Object.values(manifest).flatMap(Object.values).flat()];
  const used = [...KIT_FILES.map(kitAddress), ...pieces.map(({ url }) => url)];
  for (const address of await kept.addresses()) if (!used.includes(address)) await kept.delete(address);
}

/** @returns {Promise<import("./messages.js").Kit | undefined>} that of an earlier visit, if all of it is there */
export async function keptKit() {
  const kept = await storage;
  const files = await Promise.all(KIT_FILES.map(async (file) => [file, await kept.get(kitAddress(file))]));
  return files.every(([, content]) => content) ? Object.fromEntries(files) : undefined;
}

/** @param {import("./messages.js").Kit} kit */
export async function keepKit(kit) {
  for (const file of KIT_FILES) await (await storage).put(kitAddress(file), kit[file]);
}
