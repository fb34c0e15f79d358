// Texts as byte arrays.
import { unixLines } from "./box/edits.js";

/**
 * @param {string} text
 * @returns {Uint8Array} UTF-8 with LF line ends
 */
export function encode(text) {
  const lines = unixLines(text);
  // encodeInto is three times as fast, and ASCII needs a byte for each character.
  const bytes = new Uint8Array(lines.length);
  return new TextEncoder().encodeInto(lines, bytes).read === lines.length ? bytes : new TextEncoder().encode(lines);
}

/**
 * @param {Uint8Array} text
 * @returns {string}
 */
export function decode(text) {
  return new TextDecoder("utf-8", { ignoreBOM: true }).decode(text);
}

/**
 * @param {Uint8Array[]} parts
 * @returns {Uint8Array<ArrayBuffer>}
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
 * @param {Uint8Array} a
 * @param {Uint8Array} b
 * @returns {number} how many bytes they share at their start
 */
export function commonPrefix(a, b) {
  const size = Math.min(a.length, b.length);
  const [ours, theirs] = [a, b].map((text) => new DataView(text.buffer, text.byteOffset));
  let shared = 0;
  while (shared + 4 <= size && ours.getInt32(shared, true) === theirs.getInt32(shared, true)) shared += 4;
  while (shared < size && a[shared] === b[shared]) shared++;
  return shared;
}

/** Bytes that grow at their end. */
export class Bytes {
  /** It has room to spare after the first `size`. */
  data = new Uint8Array(0);
  size = 0;

  /** @param {ArrayLike<number>} bytes */
  add(bytes) {
    const size = this.size + bytes.length;
    if (size > this.data.length) this.data = join([this.data, new Uint8Array(size)]);
    this.data.set(bytes, this.size);
    this.size = size;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  remove(start, end) {
    this.data.copyWithin(start, end, this.size);
    this.size -= end - start;
  }

  copy() {
    return this.data.slice(0, this.size);
  }
}
