// Gives a compiled program its standard streams and its folder, as WASI's file descriptors.

/** @import { Streams } from "../streams.js" */
/** @import { Test } from "../messages.js" */

/**
 * @param {typeof import("@bjorn3/browser_wasi_shim")} shim
 * @param {Streams} streams
 * @param {Test["folder"]} files
 */
export function descriptorsFor({ ConsoleStdout, Directory, File, OpenFile, PreopenDirectory }, streams, files = {}) {
  const stdin = new OpenFile(new File(streams.readAll()));
  const stdout = new ConsoleStdout((bytes) => streams.write(bytes));
  const folder = new PreopenDirectory(".", new Map([["dev", new Directory([["stdin", stdin.file]])]]));
  for (const [name, content] of Object.entries(files)) folder.dir.contents.set(name, new File(content));
  // As a terminal, standard output would be flushed at every line.
  stdout.fd_fdstat_get = () => stdin.fd_fdstat_get();
  /** @type {string[]} */
  const opened = [];
  const hasSoughtInput = () => opened.length > 0 && stdin.file_pos === 0n && !opened.includes("dev/stdin");
  const open = folder.path_open.bind(folder);
  folder.path_open = (flags, path, ...rest) => {
    opened.push(path);
    streams.tell({ triedFiles: hasSoughtInput() });
    return open(flags, path, ...rest);
  };
  const read = stdin.fd_read.bind(stdin);
  stdin.fd_read = (size) => {
    if (hasSoughtInput()) streams.tell({ triedFiles: false });
    return read(size);
  };
  return {
    fds: [stdin, stdout, new ConsoleStdout((bytes) => streams.writeError(bytes)), folder],
    hasSoughtInput,
    hasFiledOutput: () => folder.dir.contents.size > 1 && streams.isSilent,
  };
}
