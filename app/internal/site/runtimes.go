package site

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"upsolve/internal/hosting"
)

// Files here are left out of the service worker's install; web/judge/downloads.js fetches them on first use.
const runtimeFolder = "runtimes/"

const (
	clang   = "@yowasp/clang/gen/"
	shim    = "@bjorn3/browser_wasi_shim/"
	pyodide = "pyodide/"
)

// The files of each language, within node_modules. A script comes after those that it imports.
var runtimes = []struct {
	language string
	files    []string
}{
	{"cpp", []string{
		clang + "llvm.core.wasm", clang + "llvm.core2.wasm", clang + "llvm.core3.wasm", clang + "llvm.core4.wasm",
		clang + "llvm-resources.tar", clang + "bundle.js",
		shim + "dist/debug.js", shim + "dist/wasi_defs.js", shim + "dist/fd.js", shim + "dist/fs_mem.js", shim + "dist/wasi.js",
	}},
	{"python", []string{
		pyodide + "pyodide.asm.wasm", pyodide + "python_stdlib.zip", pyodide + "pyodide-lock.json",
		pyodide + "pyodide.asm.mjs", pyodide + "pyodide.mjs",
	}},
}

// judgeScripts are ours, in web/judge. They are small, and part of every install.
var judgeScripts = []string{"shared.js", "headers.js", "limits.js", "repairs.js", "harness.py", "compiler.js", "executor.js", "interpreter.js", "downloads.js", "runner.js"}

type runtimeFile struct {
	Path string `json:"path"`
	Size int    `json:"size"`
}

// addRuntimes publishes the compilers if npm has installed them, and a manifest that is empty if not.
func (s *site) addRuntimes(web, modules string) error {
	manifest := map[string]map[string]runtimeFile{}
	_, err := os.Stat(filepath.Join(modules, clang))
	if s.hasRuntimes = !errors.Is(err, fs.ErrNotExist); s.hasRuntimes {
		for _, runtime := range runtimes {
			manifest[runtime.language] = map[string]runtimeFile{}
			for _, file := range runtime.files {
				if manifest[runtime.language][path.Base(file)], err = s.addRuntimeFile(filepath.Join(modules, file)); err != nil {
					return err
				}
			}
		}
		if s.files["licences.txt"], err = joinFiles(filepath.Join(web, "judge", "notices.txt"), filepath.Join(modules, shim, "LICENSE-*")); err != nil {
			return err
		}
	}
	listing, err := json.Marshal(manifest)
	s.addAsset("", "manifest.js", fmt.Appendf(nil, "export default %s;\n", listing))
	return err
}

func (s *site) addRuntimeFile(source string) (runtimeFile, error) {
	content, err := os.ReadFile(source)
	if err != nil {
		return runtimeFile{}, err
	}
	// Not every host knows that .mjs is a script.
	name := strings.Replace(filepath.Base(source), ".mjs", ".js", 1)
	if path.Ext(name) != ".js" {
		// Gzipped, since hosts refuse files above 25 MiB; and not named .gz, which some would unpack on the way.
		name += packSuffix
		if content, err = compress(content, ".gz"); err != nil {
			return runtimeFile{}, err
		}
	}
	s.addAsset(runtimeFolder, name, content)
	return runtimeFile{Path: s.hashed[name], Size: len(s.files[hosting.HashedFolder+s.hashed[name]])}, nil
}

const packSuffix = ".pack"
