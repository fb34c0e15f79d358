package site

import (
	"os"
	"path"
	"path/filepath"
	"strings"
)

// Files here are left out of the service worker's install; web/judge/downloads.js fetches them on first use.
const runtimeFolder = "runtimes/"

const (
	clang   = "@yowasp/clang/gen/"
	shim    = "@bjorn3/browser_wasi_shim"
	pyodide = "pyodide/"
)

// The files of each language, within node_modules.
var runtimes = map[string][]string{
	"cpp": {
		clang + "llvm.core.wasm", clang + "llvm.core2.wasm", clang + "llvm.core3.wasm", clang + "llvm.core4.wasm",
		clang + "llvm-resources.tar", clang + "bundle.js",
	},
	"python": {
		pyodide + "pyodide.asm.wasm", pyodide + "python_stdlib.zip", pyodide + "pyodide-lock.json",
		pyodide + "pyodide.asm.mjs", pyodide + "pyodide.mjs",
	},
}

// The compiler imports this from the site. A sandbox gets its scripts as files.
const clangImport, clangScript = "@yowasp/clang", "bundle.js"

type runtimeFile struct {
	Path string `json:"path"`
	Size int    `json:"size"`
}

// addRuntimes publishes the compilers, if npm has installed them.
func (s *site) addRuntimes() error {
	s.runtimes = map[string]map[string]runtimeFile{}
	if !s.hasPackages {
		return nil
	}
	for language, files := range runtimes {
		s.runtimes[language] = map[string]runtimeFile{}
		for _, file := range files {
			added, err := s.addRuntimeFile(filepath.Join(s.Modules, file))
			if err != nil {
				return err
			}
			s.runtimes[language][path.Base(file)] = added
		}
	}
	wasi, err := s.bundle(filepath.Join(s.Modules, shim, "dist", "index.js"))
	s.runtimes["cpp"]["wasi.js"] = s.addRuntimeAsset("wasi.js", wasi)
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
	return s.addRuntimeAsset(name, content), nil
}

func (s *site) addRuntimeAsset(name string, content []byte) runtimeFile {
	s.addAsset(runtimeFolder, name, content)
	return runtimeFile{Path: s.hashed[name], Size: len(content)}
}

const packSuffix = ".pack"
