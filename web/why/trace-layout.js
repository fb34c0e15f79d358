// Chooses how a value is laid out: on one line, as cells, as a table, or as rows of other values.

/** @import { FullValue, Value } from "./trace-types.js" */

/**
 * @typedef {{label: string, value: FullValue} | null} Slot null stands for items that are cut
 *
 * @typedef {object} Table
 * @property {(number | null)[]} columns
 * @property {({label: string, isChanged: boolean, cells: (FullValue | "cut" | "absent")[]} | null)[]} rows
 */

const LONGEST_CELL = 24;
const LONGEST_MAP_ON_LINE = 60;
const BRACKETS = { list: "[]", tuple: "()", struct: "()", set: "{}", map: "{}" };

/** @type {(value: Value) => FullValue} */
export const full = (value) => (typeof value === "string" ? { kind: "plain", text: value } : value);

/** @type {(value: Value) => boolean} */
export const hasChange = (value) => Boolean(full(value).isChanged || full(value).items?.some(hasChange));

/** @param {FullValue} value */
export const bracketsOf = ({ kind }) => (kind && kind !== "plain" && kind !== "text" ? BRACKETS[kind] : undefined);

/**
 * @param {FullValue} value
 * @returns {string}
 */
export function textOf(value) {
  const brackets = bracketsOf(value);
  if (value.kind === "text") return JSON.stringify(value.text ?? "") + (value.len ? "…" : "");
  if (!brackets) return value.kind ? (value.text ?? "") : "?";
  const items = slotsOf(value).map((slot) => (slot ? prefixOf(value, slot) + textOf(slot.value) : "…"));
  return (value.type ?? "") + brackets[0] + items.join(", ") + brackets[1];
}

/** @type {(whole: FullValue, slot: NonNullable<Slot>) => string} on one line, indices go without saying */
export const prefixOf = (whole, { label }) => (whole.keys ? `${label}: ` : "");

/**
 * @param {FullValue} value
 * @returns {Slot[]}
 */
export function slotsOf({ kind, items = [], keys, at, len = 0 }) {
  /** @type {Slot[]} */
  const slots = [];
  let next = 0;
  for (const [i, item] of items.entries()) {
    const index = at?.[i] ?? i;
    if (index > next) slots.push(null);
    const label = keys?.[i] === undefined ? String(index) : textOf(full(keys[i]));
    slots.push({ label: kind === "set" ? "" : label, value: full(item) });
    next = index + 1;
  }
  return next < len ? [...slots, null] : slots;
}

/** @type {(value: FullValue) => boolean} */
function fitsCell(value) {
  const isFlat = value.kind === "tuple" || value.kind === "struct";
  return value.kind === "plain" || ((isFlat || !bracketsOf(value)) && textOf(value).length <= LONGEST_CELL);
}

/**
 * @param {FullValue} value
 * @returns {"line" | "cells" | "table" | "rows"}
 */
export function layoutOf(value) {
  const items = (value.items ?? []).map(full);
  if (items.length === 0 || fitsCell(value)) return "line";
  if (value.kind === "map" && textOf(value).length <= LONGEST_MAP_ON_LINE) return "line"; // cells look like an array's
  const isSequence = value.kind === "list" || value.kind === "tuple";
  const widths = new Set(items.map((item) => (item.kind === "text" ? item.text?.length : 0)));
  const isGrid = isSequence && items.length > 1 && widths.size === 1 && Number([...widths][0]) > 1;
  if (items.every(fitsCell) && !isGrid) return "cells";
  const isRow = (/** @type {FullValue} */ row) => row.kind === "list" && (row.items ?? []).map(full).every(fitsCell);
  return isSequence && items.every(isRow) && items.some((row) => row.items) ? "table" : "rows";
}

/**
 * A row has a label already, and a short value is clearer without more of them.
 * @param {FullValue} value
 */
export function layoutInRow(value) {
  const layout = layoutOf(value);
  return layout === "cells" && !value.at && textOf(value).length <= LONGEST_CELL ? "line" : layout;
}

/**
 * Rows may differ in length, and in which of their cells are in sight.
 * @param {FullValue} value
 * @returns {Table}
 */
export function tableOf(value) {
  const slots = slotsOf(value);
  const indicesOf = (/** @type {FullValue} */ row) => row.at ?? [...(row.items ?? []).keys()];
  const sizeOf = (/** @type {FullValue} */ row) => row.len ?? row.items?.length ?? 0;
  const shown = slots.flatMap((slot) => (slot ? [slot.value] : []));
  const indices = [...new Set(shown.flatMap(indicesOf))].sort((a, b) => a - b);
  const columns = indices.flatMap((index, i) => (index > (indices[i - 1] ?? -1) + 1 ? [null, index] : [index]));
  if (Math.max(...shown.map(sizeOf)) > indices[indices.length - 1] + 1) columns.push(null);
  const rows = slots.map((slot) => {
    if (!slot) return null;
    const row = slot.value;
    const byIndex = new Map(indicesOf(row).map((index, i) => [index, full(row.items?.[i] ?? {})]));
    const cells = columns.map((column, i) => {
      const index = column ?? (columns[i - 1] ?? -1) + 1;
      return byIndex.get(index) ?? (index < sizeOf(row) ? "cut" : "absent");
    });
    return { label: slot.label, isChanged: Boolean(row.isChanged), cells };
  });
  return { columns, rows };
}
