// Saves a figure of the page as an SVG file, which has to look right without the page's styles.

const SVG = "http://www.w3.org/2000/svg";
const LOOKS = `fill stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin paint-order opacity
  font-family font-size font-weight text-anchor`.split(/\s+/);
const MARGIN = 12;
const HEADING = 44;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {string} [text]
 */
function element(tag, attributes, text = "") {
  const made = document.createElementNS(SVG, tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.textContent = text;
  return made;
}

/**
 * @param {Element} shown
 * @param {number} x
 * @param {number} y
 * @param {string} anchor
 */
function textOf(shown, x, y, anchor) {
  const { color, fontFamily, fontSize, fontWeight } = getComputedStyle(shown);
  const looks = { fill: color, "font-family": fontFamily, "font-size": fontSize, "font-weight": fontWeight };
  return element("text", { x, y, "text-anchor": anchor, ...looks }, shown.textContent ?? "");
}

/** @param {SVGSVGElement} svg */
function copyOfDrawing(svg) {
  const copy = /** @type {Element} */ (svg.firstElementChild?.cloneNode(true));
  const originals = svg.querySelectorAll("*");
  for (const [i, shape] of [copy, ...Array.from(copy.querySelectorAll("*"))].entries()) {
    const looks = getComputedStyle(originals[i]);
    for (const name of LOOKS) shape.setAttribute(name, looks.getPropertyValue(name));
    shape.removeAttribute("class");
  }
  const { width, height } = svg.viewBox.baseVal;
  return { shapes: [copy], width, height };
}

/** @param {HTMLTableElement} table */
function copyOfTable(table) {
  const whole = table.getBoundingClientRect();
  const shapes = Array.from(table.querySelectorAll("th, td")).flatMap((cell) => {
    const [{ left, top, width, height }, looks] = [cell.getBoundingClientRect(), getComputedStyle(cell)];
    const [x, y] = [left - whole.left, top - whole.top];
    const label = textOf(cell, x + width / 2, y + height / 2 + 4, "middle");
    if (looks.borderTopStyle === "none") return [label];
    const fill = cell.classList.contains("filled") ? looks.backgroundColor : "none";
    return [element("rect", { x, y, width, height, fill, stroke: looks.borderTopColor }), label];
  });
  return { shapes, width: whole.width, height: whole.height };
}

/**
 * @param {HTMLElement} figure
 * @returns {string} in the colours that the page has now, on a background of its own
 */
export function pictureFile(figure) {
  const drawing = figure.querySelector("svg");
  const table = /** @type {HTMLTableElement} */ (figure.querySelector("table"));
  const { shapes, ...size } = drawing ? copyOfDrawing(drawing) : copyOfTable(table);
  const captions = Array.from(figure.querySelectorAll("figcaption h3, figcaption p"));
  const letterWidth = 8; // enough for any font that may stand in for the page's
  const width =
    Math.max(size.width, ...captions.map((line) => letterWidth * (line.textContent?.length ?? 0))) + 2 * MARGIN;
  const height = size.height + HEADING + 2 * MARGIN;

  const file = element("svg", { viewBox: `0 0 ${width} ${height}`, width, height });
  const content = element("g", { transform: `translate(${MARGIN} ${MARGIN + HEADING})` });
  content.append(...shapes);
  file.append(
    element("rect", { width, height, fill: getComputedStyle(figure.closest(".card") ?? figure).backgroundColor }),
    ...captions.map((line, i) => textOf(line, MARGIN, MARGIN + 14 + 20 * i, "start")),
    content,
  );
  return new XMLSerializer().serializeToString(file);
}

/** @param {HTMLElement} figure */
export function pictureName(figure) {
  const words = figure.querySelector("h3")?.textContent?.match(/[\p{L}\d]+/gu) ?? ["picture"];
  return `${words.join("-").toLowerCase()}.svg`;
}
