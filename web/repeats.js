// A double click, a double tap or a held key presses a button once. The first press may put another button under
// the pointer or the focus, or turn the same one to another problem, and the second would then do what nobody asked for.

const BUTTONS = "button, .button";
// These are meant to be pressed many times in a row.
const REPEATABLE = ".player button, #generator-form button, [aria-expanded]";

// Not every browser counts taps as it does clicks.
const DOUBLE_TAP_MS = 400;
const DOUBLE_TAP_PIXELS = 24;

/** @type {(event: Event) => Element | null} */
const buttonOf = ({ target }) => (target instanceof Element ? target.closest(BUTTONS) : null);

/** @type {Element | null} the button that a series of presses began on */
let first = null;
/** @type {PointerEvent | undefined} */
let lastTouch;
let isSecondTap = false;

/** @param {Event} event one that follows the first of its series */
function dropUnlessRepeatable(event) {
  if (first?.matches(REPEATABLE) && buttonOf(event) === first) return;
  event.preventDefault();
  event.stopPropagation();
}

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const before = lastTouch;
  lastTouch = event.pointerType === "touch" ? event : undefined;
  isSecondTap =
    before !== undefined &&
    event.timeStamp - before.timeStamp < DOUBLE_TAP_MS &&
    Math.hypot(event.x - before.x, event.y - before.y) < DOUBLE_TAP_PIXELS;
}

/** @param {MouseEvent} event */
function onMouse(event) {
  if (event.detail === 0) return; // from a key or a script
  if (event.detail === 1 && !isSecondTap) first = buttonOf(event);
  else if (buttonOf(event)) dropUnlessRepeatable(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (event.key !== "Enter" && event.key !== " ") return;
  if (!event.repeat) first = buttonOf(event);
  // Wherever the focus has gone: after Clear or Bring back, the key would type into the box.
  else if (first) dropUnlessRepeatable(event);
}

addEventListener("pointerdown", onPointerDown, true);
addEventListener("mousedown", onMouse, true);
addEventListener("click", onMouse, true);
addEventListener("keydown", onKeyDown, true);
