// Package site writes the static site. It runs in the project's root, after make has compiled the
// three wasm files into build/.
package site

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"upsolve/internal/language"
)

// Build says where the site comes from and where it goes.
type Build struct {
	Web, Modules, Out string
	Zip               string // if set, an archive to write in place of Out
	Compress          bool
	Quick             bool // the compressed copies are larger, and take next to no time
}

// site is the files to write, by their paths.
type site struct {
	Build
	files       map[string][]byte
	hasPackages bool                     // npm has installed the editor and the runtimes
	pieces      map[string][]string      // an asset's published names, by its own; most have one
	bundled     map[string]bool          // the packages that went into scripts
	downloads   map[language.ID][]string // the names by which each runtime asks for its files
}

// Write builds the site, in place of the one that was there.
func (b Build) Write() error {
	s := site{
		Build: b, files: map[string][]byte{}, pieces: map[string][]string{}, bundled: map[string]bool{},
		downloads: map[language.ID][]string{},
	}
	_, err := os.Stat(filepath.Join(b.Modules, clang))
	s.hasPackages = !errors.Is(err, fs.ErrNotExist)
	for _, add := range []func() error{s.addRuntimes, s.addAssets, s.addLicences, s.addPages, s.addServiceWorker} {
		if err := add(); err != nil {
			return err
		}
	}
	if b.Zip != "" {
		return s.writeZip(b.Zip)
	}
	if b.Compress {
		if err := s.addCompressedCopies(); err != nil {
			return err
		}
	}
	return s.writeTo(b.Out)
}

func (s *site) addAssets() error {
	for _, name := range []string{"app.wasm", "worker.wasm", "searcher.wasm"} {
		module, err := os.ReadFile(filepath.Join("build", name))
		if err != nil {
			return err
		}
		s.addAsset("", name, joinData(module))
	}
	for _, source := range []string{filepath.Join(s.Web, "support.js"), filepath.Join(s.Web, "icon.svg")} {
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		s.addAsset("", filepath.Base(source), content)
	}
	support, err := minified("wasm_exec.js")
	if err != nil {
		return err
	}
	s.addAsset("", "wasm_exec.js", support)
	_, err = s.addScript(filepath.Join(s.Web, "loader.js"))
	return errors.Join(err, s.addStyles())
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:8])
}

func joinFiles(pattern string) (joined []byte, err error) {
	names, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	if len(names) == 0 {
		return nil, fmt.Errorf("no file matches %s", pattern)
	}
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		joined = append(joined, content...)
	}
	return joined, nil
}
