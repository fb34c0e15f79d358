package site

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/language"
)

// Files here are left out of the service worker's install; web/judge/downloads.js fetches them on first use.
const runtimeFolder = "runtimes/"

const (
	clang   = "@yowasp/clang/gen/"
	shim    = "@bjorn3/browser_wasi_shim"
	pyodide = "pyodide/"
)

// The files of each language, within node_modules.
var runtimes = map[language.ID][]string{
	language.Cpp: {
		clang + "llvm.core.wasm", clang + "llvm.core2.wasm", clang + "llvm.core3.wasm", clang + "llvm.core4.wasm",
		clang + "llvm-resources.tar", clang + "bundle.js",
	},
	language.Python: {
		pyodide + "pyodide.asm.wasm", pyodide + "python_stdlib.zip", pyodide + "pyodide-lock.json",
		pyodide + "pyodide.asm.mjs", pyodide + "pyodide.mjs",
	},
}

func runtimeFiles() []string { return slices.Concat(runtimes[language.Cpp], runtimes[language.Python]) }

// shimScript is bundled from a package, and goes with C++.
const shimScript = "wasi.js"

// packSuffix marks a gzipped file. IIS refuses an extension that it doesn't know, and some hosts would unpack a .gz on the way.
const packSuffix = ".bin"

// addRuntimes publishes the compilers, if npm has installed them.
func (s *site) addRuntimes() error {
	if !s.hasPackages {
		return nil
	}
	for _, id := range []language.ID{language.Cpp, language.Python} {
		for _, file := range runtimes[id] {
			if err := s.addRuntimeFile(id, filepath.Join(s.Modules, file)); err != nil {
				return err
			}
		}
	}
	kit, err := s.kitFiles()
	for _, file := range kit {
		err = errors.Join(err, s.addRuntimeFile(language.Cpp, file))
	}
	if err != nil {
		return err
	}
	wasi, err := s.bundle(filepath.Join(s.Modules, shim, "dist", "index.js"))
	s.addAsset(runtimeFolder, shimScript, wasi)
	s.downloads[language.Cpp] = append(s.downloads[language.Cpp], shimScript)
	return err
}

func (s *site) addRuntimeFile(id language.ID, file string) error {
	name := filepath.Base(file)
	content, err := os.ReadFile(file)
	if err == nil && path.Ext(runtimeAsset(name)) == packSuffix {
		content, err = bestGzip.compress(content)
	}
	s.addAsset(runtimeFolder, runtimeAsset(name), content)
	s.downloads[id] = append(s.downloads[id], name)
	return err
}

func runtimeAsset(file string) string {
	// Not every host knows that .mjs is a script.
	name := strings.Replace(file, ".mjs", ".js", 1)
	if path.Ext(name) != ".js" {
		name += packSuffix
	}
	return name
}

// runtimeManifest is the value of "build:runtimes".
func (s *site) runtimeManifest() string {
	object := func(files []string) string {
		var members []string
		for _, file := range files {
			members = append(members, fmt.Sprintf("%q: %s", file, s.piecesOf(runtimeAsset(file))))
		}
		return "{" + strings.Join(members, ",") + "}"
	}
	return fmt.Sprintf("{%q: %s, %q: %s}",
		language.Cpp, object(s.downloads[language.Cpp]),
		language.Python, object(s.downloads[language.Python]))
}
