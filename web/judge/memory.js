// How much memory a program may have, and what to make of a browser that has less.

// Far enough above the judges' 256 MB to tell how much a program needs, and still no danger to the tab.
export const MAX_MEMORY = 1 << 30;

/** WebAssembly's, in bytes. */
export const PAGE = 1 << 16;

/**
 * Each engine has its own words for a memory or a buffer that it can't make, or can't grow.
 * @param {unknown} error
 */
export function isOutOfMemory(error) {
  return /out of memory|allocation failed|could not allocate|(unable|failed) to grow/i.test(String(error));
}
