// The page until the Go program takes it over. app/internal/browser/early.go reads what is left here.
import { language, preference } from "./preferences.js";

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

export const input = () => /** @type {import("./box/element.js").BoxElement} */ (element("input"));

const shownPage = () => /** @type {HTMLElement} */ (document.body.firstElementChild);

/** @returns {{problem: string | undefined, typed: string} | undefined} nothing while the box has its sample */
export function typedInput() {
  const { value, defaultValue } = input();
  return value === defaultValue ? undefined : { problem: shownPage().dataset.problem, typed: value };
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

/** @returns {() => void} the function that hands the page over */
export function followAddress() {
  const follow = () => showPrerendered();
  addEventListener("hashchange", follow);
  return () => removeEventListener("hashchange", follow);
}

/** @param {(() => void) | undefined} retry nothing to take the failure away */
export function showFailure(retry) {
  element("failure").hidden = !retry;
  element("progress").hidden = Boolean(retry);
  element("retry").onclick = retry ?? null;
}
