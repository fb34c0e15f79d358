// Joins what the user has chosen or dropped for the library. app/internal/searcher/library.go takes it apart.

/** @typedef {[path: string, file: File]} Found */

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Found[]>}
 */
async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((done, fail) => /** @type {FileSystemFileEntry} */ (entry).file(done, fail));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  /** @type {Found[]} */
  let found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} some of them at each call */
    const entries = await new Promise((done, fail) => reader.readEntries(done, fail));
    if (entries.length === 0) return found;
    found = found.concat(...(await Promise.all(entries.filter(({ name }) => name[0] !== ".").map(filesIn))));
  }
}

/**
 * A dropped folder can be looked into only if that starts while the event is under way.
 * @param {Event} event a chooser's change, or a drop
 * @returns {Promise<File[]>} one file of each one's path, size and bytes; none if nothing was chosen
 */
export async function chosenFiles(event) {
  event.preventDefault();
  event.stopPropagation();
  const { dataTransfer } = /** @type {DragEvent} */ (event);
  const input = /** @type {HTMLInputElement} */ (event.target);
  const files = [...((dataTransfer ?? input).files ?? [])];
  const entries = [...(dataTransfer?.items ?? [])].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!dataTransfer) input.value = ""; // so that the same can be chosen again
  /** @type {Found[]} */
  const chosen = files.map((file) => [file.webkitRelativePath || file.name, file]);
  // If a folder can't be read, the page will say that of the folder itself.
  const found = entries.length > 0 ? (await Promise.all(entries.map(filesIn)).catch(() => [chosen])).flat() : chosen;
  const parts = found.flatMap(([path, file]) => (path.includes("/.") ? [] : [`${path}\0${file.size}\0`, file]));
  return chosen.slice(0, 1).map(([path]) => new File(parts, path.split("/")[0]));
}
