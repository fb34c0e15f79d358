// What is compiled once for all programs, and kept between visits.

export const KIT_FILES = /** @type {const} */ (["all.pch", "meter.o", "shadow.o", "integers.o", "guards.o"]);
