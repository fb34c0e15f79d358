package site

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
)

// Making the kit takes some 20 seconds, so it is kept between builds.
const kitCache = "build/kit"

// writeKit follows kit.js. Its arguments are Clang's script and the folder to fill.
const writeKit = `
{
	const { writeFileSync } = await import("node:fs");
	const { pathToFileURL } = await import("node:url");
	const [script, folder] = process.argv.slice(2);
	const kit = await globalThis.makeKit(await import(pathToFileURL(script)));
	for (const [name, content] of Object.entries(kit)) writeFileSync(folder + "/" + name, content);
}`

// kitFiles gives the paths of the precompiled header and of the objects that every C++ program is linked with.
func (s *site) kitFiles() ([]string, error) {
	maker, err := s.bundle(filepath.Join(s.Web, "judge", "cpp", "kit.js"))
	if err != nil {
		return nil, err
	}
	// The assets so far are the runtimes, and their names hold their hashes.
	folder := filepath.Join(kitCache, hash(fmt.Append(maker, s.pieces)))
	_, err = os.Stat(folder)
	if errors.Is(err, fs.ErrNotExist) {
		err = s.makeKit(maker, folder)
	}
	if err != nil {
		return nil, err
	}
	return filepath.Glob(filepath.Join(folder, "*"))
}

func (s *site) makeKit(maker []byte, folder string) error {
	// An interrupted build must not leave half a kit under the final name.
	unfinished := filepath.Join(kitCache, "unfinished")
	if err := errors.Join(os.RemoveAll(kitCache), os.MkdirAll(unfinished, 0o755)); err != nil {
		return err
	}
	node := exec.Command("node", "--input-type=module", "-", filepath.Join(s.Modules, clang, "bundle.js"), unfinished)
	node.Stdin = bytes.NewReader(append(maker, writeKit...))
	if said, err := node.CombinedOutput(); err != nil {
		return fmt.Errorf("precompiling the C++ headers with node: %w\n%s", err, said)
	}
	return os.Rename(unfinished, folder)
}
