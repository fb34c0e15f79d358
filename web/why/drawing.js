// What the panel and the trace's viewer build their elements and phrases with.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Partial<HTMLElementTagNameMap[Tag]>} properties or only the class
 * @param {(Node | string)[]} children a string stays text
 */
export function element(tag, properties = "", ...children) {
  const made = document.createElement(tag);
  if (typeof properties !== "string") Object.assign(made, properties);
  else if (properties) made.className = properties;
  made.append(...children);
  return made;
}

/** @type {(node: Node, text: string) => void} leaves a text that is the same, or a screen reader would say it again */
export function write(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @type {(template: string, ...numbers: number[]) => string} */
export const fill = (template, ...numbers) => template.replace(/\{(\d)\}/g, (_, index) => String(numbers[index]));
