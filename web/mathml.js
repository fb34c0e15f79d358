// Turns a stranger's TeX into MathML.
import temml from "temml";

const LONGEST = 5000;
// A macro can double its argument at each step, which no limit on the number of steps holds back.
// A label would give an element an id, and a reference would be a link.
const REFUSED = /\\([egx]?def|let|futurelet|(re)?newcommand|providecommand|label|(eq)?ref)(?![a-z])/i;

/**
 * Leaves the TeX in the element if it can't be drawn.
 * @param {string} tex
 * @param {HTMLElement} element
 */
export function draw(tex, element) {
  if (tex.length > LONGEST || REFUSED.test(tex)) return;
  try {
    temml.render(tex, element, { trust: false, throwOnError: true, maxExpand: 1000, maxSize: [10, 100] });
  } catch {
    element.textContent = tex;
  }
}
