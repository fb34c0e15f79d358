// Small settings. Storage may be blocked or full; they then last until the page closes.

/** @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @param {boolean} [ofTab] whether the setting is this tab's own
 * @returns {string}
 */
export function preference(name, ofTab) {
  try {
    return unsaved.get(name) ?? (ofTab ? sessionStorage : localStorage).getItem(`upsolve.v1.${name}`) ?? "";
  } catch {
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 * @param {boolean} [ofTab]
 */
export function setPreference(name, value, ofTab) {
  try {
    (ofTab ? sessionStorage : localStorage).setItem(`upsolve.v1.${name}`, value);
    unsaved.delete(name);
  } catch {
    if (!ofTab) unsaved.set(name, value);
  }
}

/** @returns {string} the language chosen here before, or else the browser's first that the page has */
export function language() {
  const wanted = [preference("language"), ...navigator.languages].map((tag) => tag.split("-")[0]);
  return wanted.find((code) => code === "en" || code === "ru") ?? "en";
}
