// What is compiled once for all programs. Node runs this when the site is built: see app/internal/site/kit.go.
import * as clang from "./clang.js";
import exceptionsSource from "./exceptions.cpp";
import guardsSource from "./guards.cpp";
import iostreamSource from "./iostream.cpp";
import { SHADOW } from "./layout.js";
import meterSource from "./meter.cpp";
import optimisedSource from "./optimised.cpp";
import printingSource from "./printing.cpp";
import shadowSource from "./shadow.cpp";

/** In order: the header serves the later ones. */
const RECIPES = {
  "all.pch": () =>
    clang.buildOurs("-x c++-header -fpch-instantiate-templates -Xclang -fno-pch-timestamp include/all.h"),
  "meter.o": () => clang.buildOurs("-c meter.cpp", { "meter.cpp": meterSource }),
  "shadow.o": () => clang.buildOurs(`-DSHADOW=${SHADOW} -c shadow.cpp`, { "shadow.cpp": shadowSource }),
  "optimised.o": () => clang.buildOurs("-c optimised.cpp", { "optimised.cpp": optimisedSource }),
  "iostream.o": () => clang.buildOurs("-fno-access-control -c iostream.cpp", { "iostream.cpp": iostreamSource }),
  "guards.o": () => clang.buildWithHeader(guardsSource),
  "support.o": () => clang.buildWithHeader(exceptionsSource + printingSource),
};

/** @param {typeof import("@yowasp/clang")} tools */
async function makeKit(tools) {
  /** @type {clang.Kit} */
  const kit = {};
  await clang.use(tools, kit);
  for (const [name, make] of Object.entries(RECIPES)) {
    const { built, errors } = await make();
    if (!built) throw new Error(`${name}: ${errors}`);
    kit[name] = built;
  }
  return kit;
}

Object.assign(globalThis, { makeKit });
