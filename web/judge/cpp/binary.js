// The little of WebAssembly's binary format that the page needs.

export const Section = Object.freeze({ type: 1, import: 2, function: 3, code: 10 });

export class Cursor {
  /**
   * @param {Uint8Array} binary
   * @param {number} at
   */
  constructor(binary, at) {
    this.binary = binary;
    this.at = at;
  }

  number() {
    let value = 0;
    for (let shift = 0, isLast = false; !isLast; shift += 7) {
      value += (this.binary[this.at] & 0x7f) * 2 ** shift;
      isLast = !(this.binary[this.at++] & 0x80);
    }
    return value;
  }

  /** @returns {number} the length of a name or a list of bytes, which it passes */
  skipBytes() {
    const length = this.number();
    this.at += length;
    return length;
  }

  /**
   * @template T
   * @param {(cursor: Cursor) => T} readItem
   */
  list(readItem) {
    return Array.from({ length: this.number() }, () => readItem(this));
  }
}

/**
 * @param {Uint8Array} binary
 * @returns {{id: number, start: number, end: number}[]} where the content of each lies
 */
export function sectionsOf(binary) {
  const sections = [];
  for (const cursor = new Cursor(binary, 8); cursor.at < binary.length; ) {
    const [id, size] = [cursor.number(), cursor.skipBytes()];
    sections.push({ id, start: cursor.at - size, end: cursor.at });
  }
  return sections;
}

/**
 * @param {Uint8Array} binary
 * @returns {number} the offset from which its debugging information counts
 */
export function codeStart(binary) {
  return sectionsOf(binary).find(({ id }) => id === Section.code)?.start ?? 0;
}

/**
 * @param {number} value
 * @returns {number[]} in five bytes, as the linker writes what it fills in
 */
export function padded(value) {
  return [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
}
