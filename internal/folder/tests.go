package folder

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/problem"
)

// A NAME.out beside a NAME.ans is somebody's output.
var answerExtensions = []string{".ans", ".out"}

func isTestFile(path string) bool {
	return filepath.Ext(path) == ".in" || slices.Contains(answerExtensions, filepath.Ext(path))
}

// ReadTests reads the fixed tests, in the folder and all below it.
func (f *Folder) ReadTests() error {
	root := os.DirFS(f.Dir)
	err := fs.WalkDir(root, ".", func(path string, entry fs.DirEntry, err error) error {
		isHidden := err == nil && path != "." && strings.HasPrefix(entry.Name(), ".")
		switch name, isInput := strings.CutSuffix(path, ".in"); {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || isHidden || !isInput || entry.IsDir():
			return err
		case path == f.InputFile: // left by a run of the user's own, with whatever that wrote
			return nil
		default:
			return f.readTest(name)
		}
	})
	// So that 2 comes before 10.
	slices.SortStableFunc(f.Tests, func(a, b problem.Test) int {
		return cmp.Or(cmp.Compare(strings.TrimRight(a.Name, "0123456789"), strings.TrimRight(b.Name, "0123456789")), cmp.Compare(len(a.Name), len(b.Name)))
	})
	return err
}

func (f *Folder) readTest(name string) (err error) {
	test, path := problem.Test{Name: name}, filepath.Join(f.Dir, name)
	if test.Input, err = os.ReadFile(path + ".in"); err != nil {
		return err
	}
	for _, extension := range answerExtensions {
		answer, err := os.ReadFile(path + extension)
		if err == nil {
			test.Answer = append([]byte{}, ints.Decode(answer)...)
			break
		}
		if !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	f.Tests = append(f.Tests, test)
	return nil
}
