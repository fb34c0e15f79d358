// Fetches a runtime's files once, and keeps them for offline use and across deploys.
import manifest from "build:runtimes";
import compilerUrl from "./compiler.js?url";

const CACHE = `upsolve ${new URL("../", import.meta.url)} runtimes`;

/** @typedef {{path: string, size: number}} RuntimeFile */

/** @param {RuntimeFile} file */
const addressOf = (file) => new URL(file.path, import.meta.url).href;

/** @returns {Promise<Cache | undefined>} nothing where storage is blocked */
async function openCache() {
  try {
    return await caches.open(CACHE);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} language
 * @returns {Promise<number>} the bytes that using it would download
 */
export async function missingBytes(language) {
  const cache = await openCache();
  let missing = 0;
  for (const file of Object.values(manifest[language]))
    if (!(await cache?.match(addressOf(file)))) missing += file.size;
  return missing;
}

/**
 * @param {RuntimeFile} file
 * @param {AbortSignal} signal
 * @param {(bytes: number) => void} arrived
 * @returns {Promise<Response>}
 */
async function fetchWhole(file, signal, arrived) {
  // A host's error page may have been kept as "immutable", so the HTTP cache is passed by.
  const response = await fetch(addressOf(file), { signal, cache: "reload" });
  const counter = new TransformStream({
    transform(chunk, next) {
      arrived(chunk.length);
      next.enqueue(chunk);
    },
  });
  const content = await new Response(response.body?.pipeThrough(counter)).blob();
  if (!response.ok || content.size !== file.size)
    throw new Error(`${file.path}: ${response.status}, ${content.size} bytes`);
  return new Response(content, { headers: response.headers });
}

/**
 * @param {string} language
 * @param {AbortSignal} signal
 * @param {(done: number, total: number) => void} progress
 * @returns {Promise<Record<string, Blob>>} by the names that the runtime asks for
 */
export async function download(language, signal, progress) {
  const [cache, total] = [await openCache(), await missingBytes(language)];
  let done = 0;
  /** @param {number} bytes */
  const arrived = (bytes) => {
    done += bytes;
    progress(done, total);
  };
  /** @type {Record<string, Blob>} */
  const files = {};
  for (const [name, file] of Object.entries(manifest[language])) {
    let response = await cache?.match(addressOf(file));
    if (!response) {
      response = await fetchWhole(file, signal, arrived);
      await cache?.put(addressOf(file), response.clone()).catch(() => {}); // full storage only costs a download
    }
    files[name] = await response.blob();
  }
  await dropUnused(cache);
  return files;
}

/** @param {Cache | undefined} cache */
async function dropUnused(cache) {
  const used = Object.values(manifest).flatMap(Object.values).map(addressOf);
  for (const request of (await cache?.keys()) ?? []) {
    if (!used.includes(request.url) && request.url !== headerAddress()) await cache?.delete(request);
  }
}

// A precompiled header holds for one compiler and one set of flags, which this hashed name covers.
const headerAddress = () => compilerUrl.href.replace(/js$/, "pch");

/** @returns {Promise<Blob | undefined>} the precompiled header of an earlier visit */
export async function keptHeader() {
  return (await (await openCache())?.match(headerAddress()))?.blob();
}

/** @param {Blob} header */
export async function keepHeader(header) {
  await (await openCache())?.put(headerAddress(), new Response(header)).catch(() => {});
}
