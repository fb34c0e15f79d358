// What the parts of the trace's viewer build their elements and phrases with.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children a string stays text
 */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** @type {(template: string, ...numbers: number[]) => string} */
export const fill = (template, ...numbers) => template.replace(/\{(\d)\}/g, (_, index) => String(numbers[index]));
