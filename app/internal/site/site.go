// Package site writes the static site. It runs in the project's root, after make has compiled the
// two wasm files into build/.
package site

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/hosting"
)

// Build says where the site comes from and where it goes.
type Build struct {
	Web, Modules, Out string
	Zip               string // if set, an archive to write in place of Out
	Compress          bool
}

// site is the files to write, by their paths.
type site struct {
	files       map[string][]byte
	hashed      map[string]string // an asset's published name, by its own
	hasRuntimes bool
}

// Write builds the site, in place of the one that was there.
func (b Build) Write() error {
	s := site{files: map[string][]byte{}, hashed: map[string]string{}}
	if err := s.addRuntimes(b.Web, b.Modules); err != nil {
		return err
	}
	if err := s.addAssets(b.Web); err != nil {
		return err
	}
	if err := s.addPages(b.Web); err != nil {
		return err
	}
	if err := s.addServiceWorker(b.Web); err != nil {
		return err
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

// bootModules are what loader.js imports. The page asks for them all at once, to save round trips.
var bootModules = []string{"solver.js", "preferences.js", "storage.js", "offline.js", "bridge.js", "boot.js"}

func (s *site) addAssets(web string) error {
	// A file comes after those that it names, because its hash covers their hashed names.
	sources := []string{"build/app.wasm", "build/worker.wasm", "wasm_exec.js", filepath.Join(web, "bytes.js")}
	for _, name := range judgeScripts {
		sources = append(sources, filepath.Join(web, "judge", name))
	}
	for _, name := range slices.Concat([]string{"icon.svg", "worker.js"}, bootModules, []string{"loader.js"}) {
		sources = append(sources, filepath.Join(web, name))
	}
	for _, source := range sources {
		content, err := os.ReadFile(source)
		if err != nil {
			return err
		}
		s.addAsset("", filepath.Base(source), content)
	}
	styles, err := joinFiles(filepath.Join(web, "styles", "*.css"))
	s.addAsset("", "style.css", styles)
	return err
}

// addAsset publishes a file under a name that holds its hash, so that versions never mix.
func (s *site) addAsset(folder, name string, content []byte) {
	extension := path.Ext(name)
	if extension == ".js" {
		for plain, hashed := range s.hashed {
			content = bytes.ReplaceAll(content, []byte(`"./`+plain+`"`), []byte(`"./`+strings.TrimPrefix(hashed, folder)+`"`))
		}
	}
	s.hashed[name] = folder + strings.TrimSuffix(name, extension) + "." + hash(content) + extension
	s.files[hosting.HashedFolder+s.hashed[name]] = content
}

func hash(content []byte) string {
	sum := sha256.Sum256(content)
	return fmt.Sprintf("%x", sum[:8])
}

func joinFiles(patterns ...string) ([]byte, error) {
	var names []string
	for _, pattern := range patterns {
		matches, _ := filepath.Glob(pattern) // a bad pattern matches nothing
		if len(matches) == 0 {
			return nil, fmt.Errorf("no file matches %s", pattern)
		}
		names = append(names, matches...)
	}
	var joined []byte
	for _, name := range names {
		content, err := os.ReadFile(name)
		if err != nil {
			return nil, err
		}
		joined = append(joined, content...)
	}
	return joined, nil
}
