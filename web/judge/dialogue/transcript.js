// The first and the last lines of a dialogue, as in internal/judge/dialogue.go.
import { MAX_LINE_BYTES, TRANSCRIPT_ENDS } from "../names.js";

/** @import { Line } from "../messages.js" */

/**
 * @template T
 * @param {T[]} lines
 * @returns {T[]} without those in the middle
 */
export function endsOf(lines) {
  if (lines.length <= 2 * TRANSCRIPT_ENDS) return lines;
  return [...lines.slice(0, TRANSCRIPT_ENDS), ...lines.slice(-TRANSCRIPT_ENDS)];
}

/** @typedef {{isSolution: boolean, sent: import("../../bytes.js").Bytes}} Speaker */

/** Most lines of a long dialogue are dropped, so only their places are noted. */
export class Transcript {
  /** @type {{index: number, speaker: Speaker, start: number, end: number}[]} */
  #places = [];
  count = 0;

  /**
   * @param {Speaker} speaker
   * @param {number} start
   * @param {number} end
   */
  add(speaker, start, end) {
    this.#places.push({ index: this.count++, speaker, start, end });
    if (this.#places.length > 10 * TRANSCRIPT_ENDS) this.#places = endsOf(this.#places);
  }

  /**
   * @param {number} first an index
   * @returns {Line[]}
   */
  linesFrom(first) {
    return endsOf(this.#places)
      .filter(({ index }) => index >= first)
      .map(({ index, speaker, start, end }) => ({
        index,
        isOfSolution: speaker.isSolution,
        text: speaker.sent.data.slice(start, Math.min(end, start + MAX_LINE_BYTES)),
        isCut: end - start > MAX_LINE_BYTES,
      }));
  }
}
