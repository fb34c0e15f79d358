// The precompiled header has more than the code includes. Its templates would be chosen over the code's own
// `long long pow(long long, long long)` in a call with two ints, so such a function is renamed.
import { bare } from "./syntax.js";

const MATH = "pow|sqrt|cbrt|exp2?|log(?:2|10)?|ceil|floor|round|trunc|fabs|hypot|remainder";

/** The functions, and the headers that bring the library's in GCC. */
const FAMILIES = [
  [MATH, String.raw`cmath|math\.h|c?(complex|tgmath)(\.h)?|random|valarray|ext/pb_ds/.*`],
  ["gcd|lcm|midpoint", "(ext/)?numeric|random|execution|ext/rope"],
];

/**
 * @param {string} text
 * @returns {string[]} the functions that the code defines, and whose namesakes in the library it doesn't include
 */
export function ownNamesIn(text) {
  const words = bare(text);
  const included = [...text.matchAll(/#\s*include\s*[<"]([^>"\n]*)/g)]
    .filter(({ index }) => words[index] === "#")
    .map(([, name]) => name);
  return FAMILIES.flatMap(([names, headers]) => {
    const brings = new RegExp(`^(bits/.*|${headers})$`);
    if (included.some((name) => brings.test(name))) return [];
    const definition = new RegExp(
      String.raw`[\w>&*]\s+(${names})\s*\((?:[^()]|\([^()]*\))*\)\s*(?:\{|->|noexcept)`,
      "g",
    );
    return [...new Set([...words.matchAll(definition)].map(([, name]) => name))];
  });
}
