package folder

import (
	"cmp"
	"io/fs"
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

// Tests reads the fixed tests, in the folder and all below it. inputFile is the judge's own, which is no test.
func (d Dir) Tests(inputFile string) (tests []problem.Test, err error) {
	err = fs.WalkDir(d.FS, ".", func(path string, entry fs.DirEntry, err error) error {
		isHidden := err == nil && path != "." && strings.HasPrefix(entry.Name(), ".")
		switch name, isInput := strings.CutSuffix(path, ".in"); {
		case isHidden && entry.IsDir():
			return fs.SkipDir
		case err != nil || isHidden || !isInput || entry.IsDir():
			return err
		case path == inputFile: // left by a run of the user's own, with whatever that wrote
			return nil
		default:
			test, err := d.readTest(name)
			tests = append(tests, test)
			return err
		}
	})
	// So that 2 comes before 10.
	stem := func(test problem.Test) string { return strings.TrimRight(test.Name, "0123456789") }
	slices.SortStableFunc(tests, func(a, b problem.Test) int {
		return cmp.Or(cmp.Compare(stem(a), stem(b)), cmp.Compare(len(a.Name), len(b.Name)))
	})
	return tests, err
}

func (d Dir) readTest(name string) (test problem.Test, err error) {
	test.Name = name
	test.Input, err = fs.ReadFile(d.FS, name+".in")
	if err != nil {
		return test, err
	}
	for _, extension := range answerExtensions {
		if answer, err := d.readOptional(name + extension); answer != nil || err != nil {
			test.Answer = append([]byte{}, ints.Decode(answer)...)
			return test, err
		}
	}
	return test, nil
}
