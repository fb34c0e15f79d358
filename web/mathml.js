// Turns a stranger's TeX into MathML.
import temml from "temml";

const LONGEST = 5000;
const REFUSED = [
  // A macro can double its argument at each step, which no limit on the number of steps holds back.
  /\\([egx]?def|let|futurelet|(re)?newcommand|providecommand)(?![a-z])/i,
  // Temml builds the arguments of these twice, so nesting them takes for ever too.
  /\\(cancelto|(math)?llap|equilibrium(Left|Right)|ce)(?![a-z])/i,
  // These would give an element an id, or make a link.
  /\\(label|(eq)?ref)(?![a-z])/i,
];

/** @param {string} tex */
export const isDrawable = (tex) => tex.length <= LONGEST && !REFUSED.some((command) => command.test(tex));

/**
 * Leaves the TeX in the element if it can't be drawn.
 * @param {string} tex
 * @param {HTMLElement} element
 */
export function draw(tex, element) {
  if (!isDrawable(tex)) return;
  try {
    temml.render(tex, element, { trust: false, throwOnError: true, maxExpand: 1000, maxSize: [10, 100] });
  } catch {
    element.textContent = tex;
  }
}
