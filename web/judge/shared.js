// What the three workers have in common.
import { Verdict } from "./names.js";

/** @import { Ending, RunReply } from "./messages.js" */

// Four times the judges' 256 MB: memory is not judged here, only kept from running away.
export const MAX_MEMORY = 1 << 30;

/**
 * @template Request
 * @param {(request: Request) => Promise<Ending>} handle gives the reply to each request
 */
export function serve(handle) {
  // A rejection stays in the worker; a reported error reaches the page.
  self.onmessage = ({ data }) => handle(data).then((reply) => self.postMessage(reply), self.reportError.bind(self));
}

/**
 * Makes a runtime's requests for its large files get the downloaded, gzipped ones. No other request
 * is let through, so a user's program has no network.
 * @param {Record<string, Blob>} files
 */
export function fetchFrom(files) {
  self.fetch = async (url) => {
    const packed = files[String(url).replace(/.*\//, "")];
    const content = packed.stream().pipeThrough(new DecompressionStream("gzip"));
    return new Response(content, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {unknown} error */
export function isStackOverflow(error) {
  return /call stack|too much recursion/i.test(String(error));
}

/** Collects a program's two outputs, within bounds. */
export class Outputs {
  #output = new Uint8Array(1 << 16);
  #size = 0;
  #errors = "";
  #decoder = new TextDecoder();
  isFlooded = false;

  /** @param {number} maxOutput */
  constructor(maxOutput) {
    this.maxOutput = maxOutput;
  }

  /** @param {Uint8Array} bytes */
  write(bytes) {
    const size = this.#size + bytes.length;
    this.isFlooded ||= size > this.maxOutput;
    if (this.isFlooded) throw Object.assign(new Error("too much output"), { code: "EFBIG" }); // Python gets an OSError
    if (size > this.#output.length) {
      const grown = new Uint8Array(2 * size);
      grown.set(this.#output);
      this.#output = grown;
    }
    this.#output.set(bytes, this.#size);
    this.#size = size;
  }

  /** @param {Uint8Array} bytes */
  writeError(bytes) {
    this.#errors = (this.#errors + this.#decoder.decode(bytes, { stream: true })).slice(-2048);
  }

  get errors() {
    return this.#errors;
  }

  /**
   * @param {Ending} ending
   * @param {number} started
   * @returns {RunReply}
   */
  result(ending, started) {
    const result = {
      ...ending,
      output: this.#output.slice(0, this.#size),
      errors: this.#errors,
      ms: performance.now() - started,
    };
    return this.isFlooded ? { ...result, verdict: Verdict.outputLimit, errors: "" } : result;
  }
}
