// Brings what a link is about onto the screen. The page is still growing then, so it does so at each change of size,
// until the user takes over.

const SETTLING_MS = 10_000;

let stop = () => {};
for (const type of ["wheel", "pointerdown", "keydown", "hashchange"]) {
  addEventListener(type, () => stop(), { capture: true, passive: true });
}

/** @param {string} ids with spaces between them; if there is no room for all of them, the last wins */
export function scrollTo(ids) {
  stop();
  const observer = new ResizeObserver(() => {
    for (const id of ids.split(" ")) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  });
  observer.observe(document.body);
  stop = () => observer.disconnect();
  setTimeout(stop, SETTLING_MS);
}
