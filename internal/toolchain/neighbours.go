package toolchain

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// helpersFolder, in the scratch folder, has copies of the files that the source may import. So no tool reads
// an unrelated neighbour, or leaves anything in the user's folder.
const helpersFolder = "upsolve-helpers"

// copyHelpers copies the sources below root whose folders and names are words of the code, or of another
// that is copied. place gives a copy's path in helpersFolder.
func (b *builder) copyHelpers(root string, place func(path, code string) string) error {
	words := map[string]bool{".": true, "__init__": true}
	learn := func(code string) {
		for _, word := range pattern.Compiled(`[\pL\w$]+`).FindAllString(code, -1) {
			words[word] = true
		}
	}
	learn(b.source.Code)
	folder, l := os.DirFS(root), b.source.Language
	isSeen := map[string]bool{}
	visit := func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return nil //nolint:nilerr // the tool names what it misses
		}
		stem, isSource := strings.CutSuffix(entry.Name(), l.Extensions[0])
		if entry.IsDir() && path != "." && !words[stem] {
			return fs.SkipDir
		}
		if !isSource || !words[stem] || isSeen[path] || filepath.Join(root, path) == b.original {
			return nil
		}
		isSeen[path] = true
		file, err := fs.ReadFile(folder, path)
		if err != nil {
			return nil //nolint:nilerr // as above
		}
		code, line := decode(file, l)
		if line > 0 {
			b.unreadableHelper = cmp.Or(b.unreadableHelper, &EncodingError{Path: path, Line: line})
			return nil
		}
		learn(code)
		b.helpers = append(b.helpers, filepath.FromSlash(place(path, code)))
		name := filepath.Join(helpersFolder, place(path, code))
		return errors.Join(os.MkdirAll(filepath.Dir(b.path(name)), 0o700), b.write(name, code))
	}
	for known := 0; known < len(words); {
		known = len(words)
		if err := fs.WalkDir(folder, ".", visit); err != nil {
			return err
		}
	}
	return nil
}

// explainCrash also names the helper, if the program stopped in one.
func (b *builder) explainCrash(r *judge.Result) {
	b.source.Crash(r)
	b.source.Cause(r)
	b.source.Helper(r, b.helpers)
	unreadable := b.unreadableHelper
	if r.Limit == judge.MissingLibrary && unreadable != nil &&
		unreadable.Path == b.source.Language.FileName(strings.ReplaceAll(r.Detail, ".", "/")) {
		r.Limit, r.Detail = judge.Encoding, unreadable.Path
	}
}
