// What the three workers have in common.

/** @import { Ending } from "./messages.js" */

// Only WebKit's errors have this field. It can't end a worker that stays in WebAssembly, so programs poll there.
export const isWebKit = "line" in new Error();

// And only Firefox's have this one.
export const isV8 = !isWebKit && !("fileName" in new Error());

/**
 * @template Request
 * @param {(request: Request, port: unknown) => Promise<Ending>} handle gives the reply to each request
 */
export function serve(handle) {
  // A rejection stays in the worker; a reported error reaches the page.
  self.onmessage = ({ data, target }) =>
    handle(data, target)
      .then((reply) => self.postMessage(reply))
      .catch(self.reportError.bind(self));
}

/**
 * Fails the present request from a place where a throw would be swallowed. Unlike a reported error, this can't
 * be overtaken by the reply.
 * @param {unknown} error
 */
export function giveUp(error) {
  self.postMessage({ failure: String(error) });
}

/**
 * Makes a runtime's requests for its large files get the downloaded, gzipped ones.
 * @param {Record<string, Blob>} files
 */
export function fetchFrom(files) {
  self.fetch = async (url) => {
    const packed = files[String(url).replace(/.*\//, "")];
    const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @returns {Record<string, Blob>} the files that sandbox.js has given this worker */
export const ownFiles = () => Reflect.get(self, "files");

/** @param {Blob | string} script */
export function importScript(script) {
  return import(URL.createObjectURL(new Blob([script], { type: "text/javascript" })));
}

/** @param {unknown} error */
export function isStackOverflow(error) {
  return /call stack|too much recursion/i.test(String(error));
}
