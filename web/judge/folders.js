// The interpreter's files. A program may write only to a few folders, which are emptied after each run.

/** @typedef {import("pyodide").PyodideAPI["FS"]} FileSystem */

export const FOLDER = "/solution";
const WRITABLE = [FOLDER, "/tmp", "/home"];
const [READ_ONLY, OPEN_TO_ALL] = [0o555, 0o777];

/**
 * @param {FileSystem} FS
 * @param {string} folder
 * @param {(path: string, mode: number) => void} visit gets all that is in it, and a folder after its contents
 */
function walk(FS, folder, visit) {
  for (const name of FS.readdir(folder)) {
    const path = `${folder}/${name}`;
    if (name === "." || name === ".." || path === "//proc") continue;
    const { mode } = FS.lstat(path);
    if (FS.isDir(mode)) walk(FS, path, visit);
    visit(path, mode);
  }
}

/** @param {FileSystem} FS */
export function makeFolders(FS) {
  FS.mkdir(FOLDER);
  FS.unlink("/dev/stdin");
  FS.symlink(`${FOLDER}/.input`, "/dev/stdin");
  walk(FS, "/", (path, mode) => (FS.isDir(mode) || FS.isFile(mode)) && FS.chmod(path, READ_ONLY));
  FS.chmod("/", READ_ONLY);
  // As mounts, they can't be removed or renamed.
  for (const folder of WRITABLE) FS.mount(FS.filesystems.MEMFS, {}, folder);
}

/**
 * Leaves a program these files and new standard streams, and nothing of the run before.
 * @param {FileSystem} FS
 * @param {Record<string, string | Uint8Array>} files
 */
export function setUpFolders(FS, files) {
  for (const stream of Reflect.get(FS, "streams")) if (stream) FS.close(stream);
  Object.assign(FS, { ignorePermissions: true });
  FS.chdir(FOLDER);
  for (const folder of WRITABLE) {
    walk(FS, folder, (path, mode) => (FS.isDir(mode) ? FS.rmdir(path) : FS.unlink(path)));
    FS.chmod(folder, OPEN_TO_ALL);
  }
  Object.assign(FS, { ignorePermissions: false });
  for (const [name, content] of Object.entries(files)) FS.writeFile(name, content);
  FS.open(".input", "r");
  FS.open("/dev/stdout", "w");
  FS.open("/dev/stderr", "w");
}
