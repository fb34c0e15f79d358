// Draws the variables of a traced run.
import { element, fill } from "./drawing.js";
import {
  bracketsOf,
  full,
  hasChange,
  layoutInRow,
  layoutOf,
  prefixOf,
  slotsOf,
  tableOf,
  textOf,
} from "./trace-layout.js";

/** @import { Variable } from "./trace-state.js" */
/** @import { FullValue, Words } from "./trace-types.js" */

/**
 * @param {Map<string, Variable>} variables
 * @param {Words} words
 */
export function variablesView(variables, words) {
  const entries = [...variables].map(([name, { value, isFresh }]) => {
    const drawn = new Drawing(words, isFresh).value(full(value));
    const entry = element("div", "trace-variable", element("dt", "", name), element("dd", "", ...drawn));
    entry.classList.toggle("trace-wide", layoutOf(full(value)) !== "line");
    entry.dataset.name = name;
    entry.toggleAttribute("data-changed", isFresh && hasChange(value));
    return entry;
  });
  return element("dl", "trace-variables", ...entries);
}

class Drawing {
  /**
   * @param {Words} words
   * @param {boolean} hasMarks
   */
  constructor(words, hasMarks) {
    this.words = words;
    this.hasMarks = hasMarks;
  }

  /**
   * @param {FullValue} value
   * @returns {HTMLElement[]}
   */
  value(value, layout = layoutOf(value)) {
    const size = value.len ? fill(this.words.size, value.len) : "";
    const remark = [layout === "line" ? "" : (value.type ?? ""), size].filter(Boolean).join(", ");
    const drawn = layout === "line" ? this.line(value) : this.marked(this[layout](value), value);
    return remark ? [drawn, element("span", "quiet", remark)] : [drawn];
  }

  /**
   * @template {HTMLElement} E
   * @param {E} drawn
   * @param {{isChanged?: boolean}} value
   */
  marked(drawn, { isChanged }) {
    if (!this.hasMarks || !isChanged) return drawn;
    drawn.classList.add("trace-changed");
    drawn.append(element("span", "unseen", ` (${this.words.changed})`));
    return drawn;
  }

  /**
   * @param {FullValue} value
   * @returns {HTMLElement}
   */
  line(value) {
    const brackets = bracketsOf(value);
    if (!value.kind) return this.marked(element("span", "trace-unset", this.words.unset), value);
    if (!brackets) return this.marked(element("code", "", textOf(value)), value);
    const items = slotsOf(value).flatMap((slot, i) => [
      i > 0 ? ", " : "",
      ...(slot ? [prefixOf(value, slot), this.cell(slot.value)] : ["…"]),
    ]);
    return this.marked(element("code", "", (value.type ?? "") + brackets[0], ...items, brackets[1]), value);
  }

  /** @param {FullValue} value */
  cell(value) {
    if (value.kind) return this.line(value);
    const mark = element("code", { className: "trace-unset", title: this.words.unset }, "?");
    return this.marked(mark, value);
  }

  /** @param {FullValue} value */
  cells(value) {
    const cells = slotsOf(value).map((slot) => {
      if (!slot) return element("li", "trace-cut", "…");
      const label = slot.label ? [element("span", "trace-label", slot.label, element("span", "unseen", ": "))] : [];
      return element("li", "", ...label, this.cell(slot.value));
    });
    return element("div", "", element("ul", `trace-cells trace-${value.kind}`, ...cells));
  }

  /** @param {FullValue} value */
  rows(value) {
    const rows = slotsOf(value).flatMap((slot) => [
      element("dt", "trace-label", slot ? slot.label : "…"),
      element("dd", "", ...(slot ? this.value(slot.value, layoutInRow(slot.value)) : [])),
    ]);
    return element("div", "", element("dl", "trace-rows", ...rows));
  }

  /** @param {FullValue} value */
  table(value) {
    const { columns, rows } = tableOf(value);
    /** @type {(scope: string, text: string) => HTMLElement} */
    const header = (scope, text) => element("th", { className: "trace-label", scope }, text);
    const head = element("tr", "", element("td", ""), ...columns.map((index) => header("col", `${index ?? "…"}`)));
    const body = rows.map((row) => {
      if (!row) return element("tr", "", header("row", "…"));
      const cells = row.cells.map((cell) => {
        if (typeof cell === "string") return element("td", "trace-cut", cell === "cut" ? "…" : "");
        return element("td", "", this.cell(cell));
      });
      return element("tr", "", this.marked(header("row", row.label), row), ...cells);
    });
    return element("div", "trace-table", element("table", "", element("tbody", "", head, ...body)));
  }
}
