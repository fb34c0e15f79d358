// Where things lie in a program's memory. The stack comes first, so that its overflow traps instead
// of overwriting the globals.

/** As at a judge, the stack may take the whole memory limit. */
export const STACK = 256 << 20;

/** The checked build's stack ends here, where its shadow begins: see shadow.cpp. The globals follow at STACK. */
export const SHADOW = 128 << 20;

/** What the shadow says of the room beyond the heap, to tell it from an array's margin: see heap.js. */
export const SPARE_MARK = -2;
