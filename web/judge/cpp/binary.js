// The little of WebAssembly's binary format that the page needs.
import { decode, join } from "../../bytes.js";

export const Section = Object.freeze({
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  memory: 5,
  global: 6,
  export: 7,
  code: 10,
  data: 11,
});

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
    if (this.binary[this.at] < 0x80) return this.binary[this.at++];
    let value = 0;
    for (let shift = 0, isLast = false; !isLast; shift += 7) {
      value += (this.binary[this.at] & 0x7f) * 2 ** shift;
      isLast = !(this.binary[this.at++] & 0x80);
    }
    return value;
  }

  /** @returns {Uint8Array} a name or a list of bytes */
  bytes() {
    const length = this.number();
    this.at += length;
    return this.binary.subarray(this.at - length, this.at);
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
function sectionsOf(binary) {
  const sections = [];
  for (const cursor = new Cursor(binary, 8); cursor.at < binary.length; ) {
    const [id, size] = [cursor.number(), cursor.bytes().length];
    sections.push({ id, start: cursor.at - size, end: cursor.at });
  }
  return sections;
}

/**
 * @param {Uint8Array} binary
 * @param {number} id
 * @returns {Cursor} on the content of that section, which is a list; an empty one if there is no such section
 */
export function sectionIn(binary, id) {
  const section = sectionsOf(binary).find((section) => section.id === id);
  return section ? new Cursor(binary.subarray(0, section.end), section.start) : new Cursor(Uint8Array.of(0), 0);
}

/**
 * @param {Uint8Array} binary
 * @param {number} replaced a section's id
 * @param {Uint8Array} replacement its new content
 */
export function withSection(binary, replaced, replacement) {
  const sections = sectionsOf(binary).flatMap(({ id, start, end }) => {
    const content = id === replaced ? replacement : binary.subarray(start, end);
    return [Uint8Array.of(id, ...padded(content.length)), content];
  });
  return join([binary.subarray(0, 8), ...sections]);
}

/**
 * @param {Uint8Array} binary
 * @param {number} id of a section
 * @param {number[][]} items for the end of its list
 */
export function withItems(binary, id, items) {
  const cursor = sectionIn(binary, id);
  const count = Uint8Array.from(padded(cursor.number() + items.length));
  return withSection(binary, id, join([count, cursor.binary.subarray(cursor.at), Uint8Array.from(items.flat())]));
}

/**
 * @param {Uint8Array} binary
 * @returns {{type: number, parameters: number, taken: Uint8Array, results: Uint8Array, name?: string}[]}
 *   by their indices; an imported one has a name
 */
export function functionsOf(binary) {
  const types = sectionIn(binary, Section.type).list((cursor) => {
    const [_form, taken, results] = [cursor.number(), cursor.bytes(), cursor.bytes()];
    return { parameters: taken.length, taken, results };
  });
  // A program imports only functions.
  const imported = sectionIn(binary, Section.import).list((cursor) => {
    const [_module, name, _kind, type] = [cursor.bytes(), cursor.bytes(), cursor.number(), cursor.number()];
    return { name: decode(name), type };
  });
  const defined = sectionIn(binary, Section.function).list((cursor) => ({ type: cursor.number() }));
  return [...imported, ...defined].map((known) => ({ ...known, ...types[known.type] }));
}

/**
 * @param {Uint8Array} binary
 * @returns {number} the offset from which its debugging information counts
 */
export function codeStart(binary) {
  return sectionIn(binary, Section.code).at;
}

/**
 * @param {number} value
 * @returns {number[]} in five bytes, as the linker writes what it fills in
 */
export function padded(value) {
  return [0, 7, 14, 21, 28].map((shift) => ((value >>> shift) & 0x7f) | (shift < 28 ? 0x80 : 0));
}
