// Gives a compiled program its standard streams and its folder, as WASI's file descriptors.
import { Bytes } from "../../bytes.js";
import { Flood, isOutputFile } from "../streams.js";

/** @import { Streams } from "../streams.js" */
/** @import { Test } from "../messages.js" */

/**
 * @param {{file_pos: bigint}} file
 * @param {import("../dialogue/side.js").Side} side
 * @param {number} refusal to seek
 */
const asPipe = (file, side, refusal) => ({
  isPipe: true,
  fd_seek: () => ({ ret: refusal, offset: 0n }),
  /** @param {number} size */
  fd_read(size) {
    file.file_pos = 1n; // it has been read
    return { ret: 0, data: side.read(size) };
  },
});

/**
 * @param {typeof import("@bjorn3/browser_wasi_shim")} shim
 * @param {Streams} streams
 * @param {Test} test
 * @param {number} maxOutput
 */
export function descriptorsFor(shim, streams, test, maxOutput) {
  const { ConsoleStdout, Directory, File, OpenFile, PreopenDirectory } = shim;
  const stdin = new OpenFile(new File(streams.readAll()));
  const stdout = new ConsoleStdout((bytes) => streams.write(bytes));
  const folder = new PreopenDirectory(".", new Map([["dev", new Directory([["stdin", stdin.file]])]]));
  for (const [name, content] of Object.entries(test.folder ?? {})) folder.dir.contents.set(name, new File(content));
  const stderr = new ConsoleStdout((bytes) => streams.writeError(bytes));
  // As a terminal, standard output would be flushed at every line, and testlib would colour its verdicts.
  stdout.fd_fdstat_get = () => stdin.fd_fdstat_get();
  stderr.fd_fdstat_get = stdout.fd_fdstat_get;
  /** @type {string[]} */
  const opened = [];
  const hasSoughtInput = () => opened.length > 0 && stdin.file_pos === 0n && !opened.includes("dev/stdin");
  const open = folder.path_open.bind(folder);
  // The shim's own file would copy all its bytes at each write.
  const filed = new Bytes();
  const outputFile = new ConsoleStdout((bytes) => {
    filed.add(bytes);
    if (filed.size > maxOutput) throw new Flood("too much output");
  });
  outputFile.fd_fdstat_get = stdout.fd_fdstat_get;
  folder.path_open = (flags, path, how, ...rest) => {
    opened.push(path);
    streams.tell({ triedFiles: hasSoughtInput() });
    if (streams.side && path === "dev/stdin") return { ret: 0, fd_obj: stdin };
    const result = open(flags, path, how, ...rest);
    if (!result.fd_obj || !(how & shim.wasi.OFLAGS_CREAT) || !isOutputFile(test, path.replace("./", ""))) return result;
    if (how & shim.wasi.OFLAGS_TRUNC) filed.remove(0, filed.size);
    return { ...result, fd_obj: outputFile };
  };
  if (streams.side) Object.assign(stdin, asPipe(stdin, streams.side, shim.wasi.ERRNO_SPIPE));
  const read = stdin.fd_read.bind(stdin);
  stdin.fd_read = (size) => {
    if (hasSoughtInput()) streams.tell({ triedFiles: false });
    return read(size);
  };
  return {
    fds: [stdin, stdout, stderr, folder],
    hasSoughtInput,
    hasFiledOutput: () => folder.dir.contents.size > 1 && streams.isSilent,
    left: () => ({
      hasReadInput: stdin.file_pos > 0n,
      names: [...folder.dir.contents.keys()].filter((name) => name !== "dev"),
      output: filed.copy(),
    }),
  };
}
