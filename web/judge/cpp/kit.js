// What is compiled once for all programs, and kept between visits. In order: the header serves the later ones.

export const KIT_FILES = /** @type {const} */ ([
  "all.pch",
  "meter.o",
  "shadow.o",
  "integers.o",
  "guards.o",
  "support.o",
]);
