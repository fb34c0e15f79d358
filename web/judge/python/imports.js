// Finds the modules of the user's library that a program imports.

/**
 * Any word on a line with an import counts, so that __import__("name") does too.
 * @param {string} code
 */
const namesIn = (code) => (code.replaceAll("\\\n", "").match(/^.*import.*/gm) ?? []).join().match(/[\p{L}\w]+/gu) ?? [];

/**
 * Every folder that isn't inside a package is as if on sys.path.
 * @param {Map<string, string>} files
 * @returns {Map<string, string>} by name, the path of each module and package, without ".py"
 */
function importable(files) {
  const [ready, folders] = [new Map(), new Map()];
  const depthOf = (/** @type {string} */ path) => path.split("/").length;
  /** @type {Set<string>} names with rivals of one depth. To guess could run other code than the user's */
  const tied = new Set();
  for (const [path, text] of files) {
    const names = path.replace(/\.py$/i, "").split("/");
    for (const [i, name] of names.entries()) {
      const place = names.slice(0, i + 1).join("/");
      const isReady = i + 1 === names.length || files.has(`${place}/__init__.py`);
      const places = isReady ? ready : folders;
      const rival = places.get(name);
      if (!rival || depthOf(place) < depthOf(rival)) {
        places.set(name, place);
        if (isReady) tied.delete(name);
      } else if (isReady && depthOf(place) === depthOf(rival) && files.get(rival + path.slice(place.length)) !== text) {
        tied.add(name);
      }
      if (isReady) break;
    }
  }
  // As in Python, a plain folder gives way to a module or a package.
  return new Map([...folders, ...ready].filter(([name]) => !tied.has(name)));
}

/**
 * @param {string} code
 * @param {Map<string, string>} files the library's, by path
 * @returns {Record<string, string>} sources by their paths from a folder on sys.path
 */
export function modulesFor(code, files) {
  const places = importable(files);
  /** @type {Record<string, string>} */
  const modules = {};
  const names = new Set(namesIn(code));
  for (const name of names) {
    const place = places.get(name);
    for (const [path, text] of place ? files : []) {
      if (path.slice(0, -".py".length) !== place && !path.startsWith(`${place}/`)) continue;
      modules[name + path.slice(place?.length)] = text;
      for (const other of namesIn(text)) names.add(other);
    }
  }
  return modules;
}
