import assert from "node:assert/strict";
import test from "node:test";
import { loadPyodide } from "pyodide";
import { decode, encode } from "../bytes.js";
import { makeFolders } from "./folders.js";

const LITTERING = `import contextlib, os
assert sorted(os.listdir()) == [".input", "given"] and os.stat("/home").st_atime != 5
assert os.open("given", os.O_RDWR) == 3 and os.read(3, 9) == b"clean"
os.write(1, os.read(0, 9))
os.pwrite(3, b"dirty", 0)
for folder in "/solution", "/tmp", "/home", "/", "/lib", "/dev", "/proc", "/proc/self":
    for name in "left", "__proto__":
        assert not os.path.exists(f"{folder}/{name}")
        with contextlib.suppress(PermissionError):
            os.chmod(folder, 0o777)
            os.makedirs(f"{folder}/{name}/deep")
assert os.path.exists("/tmp/left/deep")
os.utime("/home", (5, 5))
os.chdir("/tmp/left")
for path in "/dev/stdout", "/solution/.input", "/solution":
    with contextlib.suppress(PermissionError):
        os.chmod(path, 0)
os.close(1)`;

test("a program finds nothing that the one before has done to the files", async () => {
  const { FS, runPython } = await loadPyodide();
  const printed = [];
  const setUpFolders = makeFolders(FS, { stdout: (bytes) => printed.push(decode(bytes)), stderr: assert.fail });
  const given = encode("clean");
  for (const input of ["1", "22", "333"]) {
    setUpFolders({ ".input": encode(input), given });
    runPython(LITTERING);
  }
  assert.deepEqual(printed, ["1", "22", "333"]);
});
