// The interpreter's files. A program may write only to a few folders, which are emptied before each run.
// This works on the nodes of Emscripten's file system, since looking up paths takes longer than a small test.
import { Flood } from "./streams.js";

/** @typedef {any} FileSystem Emscripten's, whose declared type leaves out its insides */
/** @typedef {{read(most: number): Uint8Array}} Pipe */

export const FOLDER = "/solution";
const WRITABLE = [FOLDER, "/tmp", "/home"];
const [WRITING, FILE, OPEN_FOLDER] = [0o222, 0o100666, 0o40777];
const [EFBIG, ESPIPE] = [22, 70];

/**
 * Makes a node and all below it read-only for good: without `setattr`, chmod fails.
 * @param {FileSystem} FS
 * @param {FileSystem} node
 */
function seal(FS, node) {
  if (FS.isDir(node.mode) || FS.isFile(node.mode)) node.mode &= ~WRITING;
  node.node_ops = { ...node.node_ops, setattr: undefined };
  if (FS.isDir(node.mode)) for (const child of Object.values(node.contents)) seal(FS, child);
}

/**
 * @param {FileSystem} FS
 * @param {string} path
 * @param {(bytes: Uint8Array) => void} write
 */
function makeOutput(FS, path, write) {
  const device = FS.makedev(FS.createDevice.major++, 0);
  FS.registerDevice(device, {
    /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
    write(_, heap, start, length) {
      try {
        write(new Uint8Array(heap.buffer, start, length));
        return length;
      } catch (error) {
        throw error instanceof Flood ? new FS.ErrnoError(EFBIG) : error; // Python gets an OSError
      }
    },
  });
  FS.unlink(path);
  return FS.mkdev(path, device);
}

/**
 * @param {FileSystem} FS
 * @param {Pipe} pipe
 */
const readingFrom = (FS, pipe) => ({
  pipe,
  /** @type {(stream: unknown, heap: Int8Array, start: number, length: number) => number} */
  read(_, heap, start, length) {
    const bytes = pipe.read(length);
    heap.set(bytes, start);
    return bytes.length;
  },
  llseek() {
    throw new FS.ErrnoError(ESPIPE);
  },
});

/**
 * @param {FileSystem} FS
 * @param {number} fd
 */
export const isPipe = (FS, fd) => Boolean(FS.streams[fd]?.stream_ops.pipe);

/**
 * @param {FileSystem} FS
 * @param {Record<"stdout" | "stderr", (bytes: Uint8Array) => void>} writers
 * @returns {(files: Record<string, Uint8Array>, pipe?: Pipe) => () => boolean} leaves a program these files, of which
 *   .input is its standard input unless there is a pipe, and nothing of the run before. Its result tells if that
 *   input has been read
 */
export function makeFolders(FS, writers) {
  FS.mkdir(FOLDER);
  FS.unlink("/dev/stdin");
  FS.symlink(`${FOLDER}/.input`, "/dev/stdin");
  const outputs = [makeOutput(FS, "/dev/stdout", writers.stdout), makeOutput(FS, "/dev/stderr", writers.stderr)];
  seal(FS, FS.root);
  // As mounts, they can't be removed or renamed.
  const roots = WRITABLE.map((folder) => FS.mount(FS.filesystems.MEMFS, {}, folder));
  FS.ignorePermissions = false;
  // A hash table of all nodes. A new one goes in front of its chain, so the chains in this copy stay as they are.
  const nameTable = FS.nameTable.slice();

  return (files, pipe) => {
    for (const stream of FS.streams) if (stream) FS.close(stream);
    Object.assign(FS, { nameTable: nameTable.slice(), currentPath: FOLDER });
    for (const root of roots) Object.assign(root, { contents: {}, mode: OPEN_FOLDER, atime: 0, mtime: 0, ctime: 0 });
    for (const [name, bytes] of Object.entries(files)) {
      const file = FS.filesystems.MEMFS.createNode(roots[0], name, FILE, 0);
      Object.assign(file, { contents: bytes.slice(), usedBytes: bytes.length });
    }
    const input = roots[0].contents[".input"];
    const { read } = input.stream_ops;
    let isRead = false;
    /** @param {unknown[]} args */
    const noting = (...args) => {
      isRead = true;
      return read(...args);
    };
    input.stream_ops = { ...input.stream_ops, read: noting, ...(pipe && readingFrom(FS, pipe)) };
    FS.open(input, "r");
    for (const output of outputs) FS.open(output, "w");
    return () => isRead;
  };
}
