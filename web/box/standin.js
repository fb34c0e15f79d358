// Scripts know a box by its text area's id. While the text lives elsewhere, the text area stands in
// for it: its value and selection are the surface's, and it passes the focus on.
import { LONG } from "./edits.js";

/** @import { Report, Surface } from "./surfaces.js" */

const BEGINNING = 1000;
const NATIVE = HTMLTextAreaElement.prototype;

export class StandIn {
  #area;
  #surface;
  #mirrored = "";
  #members;
  #life = new AbortController();

  /**
   * @param {HTMLTextAreaElement} area
   * @param {Surface} surface
   * @param {Report} report
   */
  constructor(area, surface, report) {
    this.#area = area;
    this.#surface = surface;
    this.#members = this.#describeMembers();
    for (const [name, member] of Object.entries(this.#members)) {
      Object.defineProperty(area, name, { ...member, configurable: true });
    }
    this.mirror(surface.text());

    const tell = () => {
      const native = Reflect.get(NATIVE, "value", area);
      if (native !== this.#mirrored) area.value = native;
      report(surface.text(), true);
    };
    area.addEventListener("input", tell, { signal: this.#life.signal });
    // Until the editor comes, it is what the user sees, and is read-only.
    const followClick = () => area.readOnly && surface.select(this.#nativeSelection());
    area.addEventListener("click", followClick, { signal: this.#life.signal });
    area.addEventListener("focus", () => this.#passFocusOn(), { signal: this.#life.signal });
  }

  /** @returns {PropertyDescriptorMap} */
  #describeMembers() {
    const surface = this.#surface;
    /**
     * @param {number} from
     * @param {number} to
     */
    const select = (from, to) => {
      const end = Math.min(to, surface.text().length);
      surface.select({ from: Math.min(from, end), to: end });
    };
    /** @param {string} insert */
    const replaceAll = (insert) => {
      surface.apply({ from: 0, to: surface.text().length, insert });
      this.mirror(surface.text());
    };
    return {
      value: { get: () => surface.text(), set: replaceAll },
      selectionStart: {
        get: () => surface.selection().from,
        set: (from) => select(from, Math.max(from, surface.selection().to)),
      },
      selectionEnd: { get: () => surface.selection().to, set: (to) => select(surface.selection().from, to) },
      setSelectionRange: { value: select },
      select: { value: () => select(0, Infinity) },
    };
  }

  /**
   * Tools such as Playwright run apart from the page's scripts, and see only the element's own value.
   * @param {string} text
   */
  mirror(text) {
    Reflect.set(NATIVE, "value", text.length > LONG ? text.slice(0, BEGINNING) : text, this.#area);
    this.#mirrored = Reflect.get(NATIVE, "value", this.#area);
    NATIVE.setSelectionRange.call(this.#area, 0, 0);
  }

  #nativeSelection() {
    return {
      from: Reflect.get(NATIVE, "selectionStart", this.#area),
      to: Reflect.get(NATIVE, "selectionEnd", this.#area),
    };
  }

  #passFocusOn() {
    // Such a tool selects in the element itself, and then gives it the focus.
    const { from, to } = this.#nativeSelection();
    if (from < to) {
      this.#area.setSelectionRange(from, to === this.#mirrored.length ? Infinity : to);
      NATIVE.setSelectionRange.call(this.#area, 0, 0);
    }
    this.#surface.focus();
  }

  remove() {
    this.#life.abort();
    for (const name of Object.keys(this.#members)) Reflect.deleteProperty(this.#area, name);
  }
}
