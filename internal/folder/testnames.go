package folder

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"upsolve/internal/filename"
	"upsolve/internal/pattern"
)

// kind is what a file's name says that it is. The inputs go from the least sure to the surest.
type kind int

const (
	noTest      kind = iota
	unknownPart      // of a test, such as tests/1.data or tests.zip
	answer
	bareInput     // 01, test1.txt
	markedInput   // in1.txt, input/1.txt, 001.dat
	extendedInput // T2.IN, 1.in.txt
	exactInput    // 1.in
)

// The words of a path that tell an input from an answer. Some do so only as the extension.
const (
	inputWord       = `^(in|inp|inputs?|вход|ввод)$`
	answerWord      = `^(out|outputs?|ans|answers?|expected|results?|выход|вывод|ответы?)$`
	inputExtension  = `^\.(in|inp|input|dat|i)$`
	answerExtension = `^\.(out|output|ans|answer|expected|exp|a|o|sol|ok|res)$`

	bareName = `^((t|tests?|case|test_?case|sample|example|тест|пример)[ _.-]?\d+` +
		`|\d+|test|sample|example)([_.-]\d+)*$`
	testsFolder  = `(^|/)(tests?|testcases?|testdata|samples?|examples?)/`
	testsArchive = `^(tests?|testcases?|testdata|samples?)\.(zip|rar|7z|tar|tgz|tar\.gz)$`
	// What lies in these was left by somebody's runs, or by tools.
	workFolder = `(^|/)(solutions?|submissions?|build|cmake-build-\w+|debug|release|bin|obj|venv|node_modules)/`
)

// testFile is a file that may belong to a test.
type testFile struct {
	path    string
	kind    kind
	stem    string // the path without an extension that tells its kind
	key     string // the words that an input and its answer share
	content []byte
}

func wordsOf(text string) []string { return pattern.Compiled(`\pL+|\d+`).FindAllString(text, -1) }

// testFileAt reads a file's kind from its path, where the last word that tells it counts.
func testFileAt(file string) *testFile {
	plain := plainName(filename.Shown(file))
	f, extension := &testFile{path: file, stem: plain}, path.Ext(plain)
	folder, name := path.Split(plain)
	isNumberInTests := pattern.Matches(testsFolder, folder) && pattern.Matches(`\d`, name)
	if pattern.Matches(bareName, name) || isNumberInTests {
		f.kind = bareInput
	}
	hasKnownExtension := pattern.Matches(inputExtension+"|"+answerExtension, extension)
	if hasKnownExtension {
		f.stem, name = strings.TrimSuffix(plain, extension), strings.TrimSuffix(name, extension)
	}
	nameWords := slices.DeleteFunc(wordsOf(name), func(word string) bool { return word == "test" || word == "тест" })
	for _, word := range append(wordsOf(folder), nameWords...) {
		switch {
		case pattern.Matches(inputWord, word):
			f.kind = markedInput
		case pattern.Matches(answerWord, word):
			f.kind = answer
		default:
			f.key += word + " "
		}
	}
	switch {
	case path.Ext(file) == ".in":
		f.kind = exactInput
	case extension == ".in":
		f.kind = extendedInput
	case pattern.Matches(inputExtension, extension):
		f.kind = markedInput
	case hasKnownExtension:
		f.kind = answer
	case pattern.Matches(`^(\.\d+)?$`, extension): // no real extension, so the words decide
	case pattern.Matches(testsArchive, name), f.kind != noTest && isNumberInTests && !pattern.Matches(anyCode, name):
		f.kind = unknownPart
	default:
		f.kind = noTest
	}
	return f
}

// closeness ranks the inputs that have an answer's key: by the same stem, then the same folder, then by how sure.
func (f *testFile) closeness(answer *testFile) int {
	const step = int(exactInput) + 1
	switch {
	case strings.TrimSuffix(f.path, path.Ext(f.path)) == strings.TrimSuffix(answer.path, path.Ext(answer.path)):
		return 3*step + int(f.kind)
	case f.stem == answer.stem:
		return 2*step + int(f.kind)
	case path.Dir(f.path) == path.Dir(answer.path):
		return step + int(f.kind)
	default:
		return int(f.kind)
	}
}

// standing ranks an input's answers: those of its own stem first, and NAME.ans before the others.
func (f *testFile) standing(input *testFile) int {
	switch {
	case f.stem != input.stem:
		return 0
	case path.Ext(plainName(f.path)) != ".ans":
		return 1
	default:
		return 2
	}
}

// testName is as reports show it.
func (f *testFile) testName() string { return filename.Shown(strings.TrimSuffix(f.path, ".in")) }

// inNumberOrder pads a name's numbers, so that 2 sorts before 10.
func inNumberOrder(name string) string {
	return pattern.Compiled(`\d+`).ReplaceAllStringFunc(name, func(number string) string {
		return fmt.Sprintf("%020s", number)
	})
}
