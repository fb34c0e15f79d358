// Some boxes are folded away, in <details>, where they can't take the keyboard.

/** @param {Element} element */
export function unfold(element) {
  for (let fold = element.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null) {
    fold.open = true;
  }
}

/** @param {string} id of the element to show, and to give the keyboard */
export function reveal(id) {
  const element = /** @type {HTMLElement} */ (document.getElementById(id));
  unfold(element);
  element.scrollIntoView({ block: element.offsetHeight < innerHeight ? "center" : "start" });
  element.focus({ preventScroll: true });
}
