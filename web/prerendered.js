// The page until the Go program takes it over. app/internal/browser/early.go reads what is left here.
import { LONG } from "./box/edits.js";
import { language, preference } from "./preferences.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

const input = () => /** @type {HTMLTextAreaElement & {longText?: string}} */ (element("input"));

const shownPage = () => /** @type {HTMLElement} */ (document.body.firstElementChild);

/** @returns {{problem: string | undefined, typed: string} | undefined} nothing while the box has its sample */
export function typedInput() {
  const { longText, value, defaultValue } = input();
  if (longText === undefined && value === defaultValue) return undefined;
  return { problem: shownPage().dataset.problem, typed: longText ?? value };
}

/** @param {string} [problem] by default, the address's or else the last one used */
export function showPrerendered(problem) {
  const lang = language();
  const wanted = problem ?? new URLSearchParams(location.hash.slice(1)).get("p") ?? preference("problem");
  const templates = [...document.querySelectorAll("template")].filter((template) => template.lang === lang);
  const template = templates.find(({ dataset }) => dataset.problem === wanted) ?? templates[0];
  const shown = shownPage();
  const isRight = shown.lang === lang && shown.dataset.problem === template.dataset.problem;
  if (!isRight && !typedInput()) shown.replaceWith(template.content.cloneNode(true));
}

/**
 * A long text is kept out of the text area, which it would freeze.
 * @param {string} text
 */
export function restoreInput(text) {
  const isLong = text.length > LONG;
  Object.assign(input(), isLong ? { longText: text, value: text.slice(0, 2000), readOnly: true } : { value: text });
}

/** @returns {() => void} the function that hands the page over */
export function keepEarlyInput() {
  const early = new AbortController();
  /** @param {ClipboardEvent} event */
  const keepLongPaste = (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (event.target !== input() || text.length <= LONG) return;
    event.preventDefault();
    restoreInput(text);
  };
  addEventListener("hashchange", () => showPrerendered(), { signal: early.signal });
  addEventListener("paste", keepLongPaste, { signal: early.signal });
  return () => early.abort();
}

/** @param {(() => void) | undefined} retry nothing to take the failure away */
export function showFailure(retry) {
  element("failure").hidden = !retry;
  element("progress").hidden = Boolean(retry);
  element("retry").onclick = retry ?? null;
}
