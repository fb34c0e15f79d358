package folder

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"upsolve/internal/format"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/ints"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
)

// Test is a fixed test, and the file of its input.
type Test struct {
	problem.Test
	Path string
}

// ReadTests adds the fixed tests to a problem's other parts.
func (d Dir) ReadTests(parts *problem.Parts) error {
	tests, err := d.Tests(parts)
	parts.Tests = nil
	for _, test := range tests {
		parts.Tests = append(parts.Tests, test.Test)
	}
	return err
}

// Tests reads the fixed tests, in the folder and all below it, and warns of what only looks like one.
func (d Dir) Tests(parts *problem.Parts) (tests []Test, err error) {
	files, hasPrograms, err := d.walk(parts.Settings)
	if err != nil {
		return nil, err
	}
	files, err = d.readTrusted(files, hasPrograms)
	if err != nil {
		return nil, err
	}
	answersTo, strays := pair(files)
	obeysFormat := formatCheck(parts)
	var doubtful []string
	for _, f := range files {
		if f.kind == answer {
			continue
		}
		// A fixed test is taken to be valid, so an input that may be a scratch file must prove that it is.
		if f.kind < extendedInput && len(answersTo[f]) == 0 && !obeysFormat(f.content) {
			doubtful = append(doubtful, f.path)
			continue
		}
		test := problem.Test{Name: f.testName(), Input: f.content, Answer: d.answerAmong(f, answersTo[f])}
		tests = append(tests, Test{test, f.path})
	}
	if len(doubtful) > 0 {
		d.warn(d.Lang.Say("not read, as neither an answer nor a checked format shows it to be a test "+
			"(if it is, name it NAME.in): {0}", d.list(doubtful)))
	}
	if len(strays) > 0 {
		d.warn(d.Lang.Say("not read, as it is not clear which input it answers: {0}", d.list(strays)))
	}
	return tests, nil
}

// AnswerTo returns the answer that lies beside an input at the folder's top, or nil.
func (d Dir) AnswerTo(file string) ([]byte, error) {
	input := testFileAt(file)
	input.kind = exactInput // the user has said so
	files := []*testFile{input}
	for _, other := range d.filesWhere(func(other string) bool { return other != file && !isHidden(other) }) {
		if f := testFileAt(other); f.key == input.key && (f.kind == answer || f.kind >= markedInput) {
			files = append(files, f)
		}
	}
	files, err := d.readTrusted(files, map[string]bool{".": true})
	answersTo, _ := pair(files)
	return d.answerAmong(input, answersTo[input]), err
}

// list names the first few files.
func (d Dir) list(files []string) string {
	const most = 10
	var paths []string
	for _, file := range files[:min(most, len(files))] {
		paths = append(paths, d.pathOf(file))
	}
	if len(files) > most {
		return d.Lang.Say("{0} and {1} more", strings.Join(paths, ", "), len(files)-most)
	}
	return strings.Join(paths, ", ")
}

// walk lists the files that look like a test's, in order, and the folders that have source code.
func (d Dir) walk(settings problem.Settings) (files []*testFile, hasPrograms map[string]bool, err error) {
	hasPrograms = map[string]bool{".": true}
	isJudges := func(name string) bool {
		return strings.EqualFold(name, settings.InputFile) || strings.EqualFold(name, settings.OutputFile)
	}
	err = fs.WalkDir(d.FS, ".", func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || file == ".":
			return err
		case isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case isHidden(entry.Name()) || entry.IsDir():
		case isJudges(file): // left by a run
		case language.OfFile(file) != nil && !givesWay(file):
			hasPrograms[path.Dir(file)] = true
		case language.OfFile(file) != nil || pattern.Matches(anyCode, plainName(file)):
			if !pattern.Matches(testsFolder, plainName(file)) { // archives keep those among their tests
				hasPrograms[path.Dir(file)] = true
			}
		default:
			files = append(files, testFileAt(file))
		}
		return nil
	})
	files = slices.DeleteFunc(files, func(f *testFile) bool { return f.kind == noTest })
	for _, f := range files {
		if hasPrograms[path.Dir(f.path)] && isJudges(path.Base(f.path)) {
			f.kind = unknownPart // so it is named, and not read
		}
	}
	slices.SortStableFunc(files, func(a, b *testFile) int {
		return strings.Compare(inNumberOrder(a.testName()), inNumberOrder(b.testName()))
	})
	return files, hasPrograms, err
}

// readTrusted reads the inputs and the answers, and warns of the other files.
func (d Dir) readTrusted(files []*testFile, hasPrograms map[string]bool) (_ []*testFile, err error) {
	var unused []string
	inputs := map[string]kind{} // the surest of each stem
	for _, f := range files {
		inputs[f.stem] = max(inputs[f.stem], f.kind)
	}
	files = slices.DeleteFunc(files, func(f *testFile) bool {
		var readErr error
		f.content, readErr = d.readRegular(f)
		switch {
		case f.kind == exactInput:
			err = cmp.Or(err, readErr)
			return false
		case isExecutable(f.content):
			return true
		case readErr != nil && f.kind == answer && inputs[f.stem] == exactInput:
			err = cmp.Or(err, readErr)
		case f.content == nil || bytes.IndexByte(ints.Decode(f.content), 0) >= 0:
		case f.kind == bareInput && inputs[f.stem] > bareInput: // 1.txt beside 1.in may be anything
		case inputs[f.stem] >= extendedInput || !f.isLeftByRun(hasPrograms[path.Dir(f.path)]):
			return false
		}
		unused = append(unused, f.path)
		return true
	})
	if len(unused) > 0 {
		d.warn(d.Lang.Say("not read (if it belongs to a test, name the two files NAME.in and NAME.ans): {0}",
			d.list(unused)))
	}
	return files, err
}

// readRegular gives no content for a file that can't be a test's, such as a pipe.
func (d Dir) readRegular(f *testFile) ([]byte, error) {
	info, err := fs.Stat(d.FS, f.path)
	if err != nil || f.kind == unknownPart || !info.Mode().IsRegular() && f.kind != exactInput {
		return nil, err
	}
	return fs.ReadFile(d.FS, f.path)
}

// isExecutable knows the programs of Linux, Windows and macOS, which may well be named 1 or a.out.
func isExecutable(content []byte) bool {
	return slices.ContainsFunc([]string{"\x7fELF", "MZ\x90\x00", "\xcf\xfa\xed\xfe"}, func(start string) bool {
		return bytes.HasPrefix(content, []byte(start))
	})
}

// isLeftByRun reports whether a file may hold what somebody's program read or printed, as output.txt beside it does.
func (f *testFile) isLeftByRun(isBesidePrograms bool) bool {
	name := plainName(path.Base(f.path))
	isOutput := pattern.Matches(`out|res|выход|вывод`, name) && !pattern.Matches(`\d|sample|example|expected|ans`, name)
	return pattern.Matches(workFolder, f.stem) || f.kind == answer && isOutput && isBesidePrograms
}

// pair gives each answer to the input whose name is closest. The strays have none, or several as close.
func pair(files []*testFile) (answersTo map[*testFile][]*testFile, strays []string) {
	inputs, answersTo := map[string][]*testFile{}, map[*testFile][]*testFile{}
	for _, f := range files {
		if f.kind != answer {
			inputs[f.key] = append(inputs[f.key], f)
		}
	}
	for _, f := range files {
		if f.kind != answer {
			continue
		}
		near := inputs[f.key]
		slices.SortFunc(near, func(a, b *testFile) int { return b.closeness(f) - a.closeness(f) })
		if len(near) == 0 || len(near) > 1 && near[0].closeness(f) == near[1].closeness(f) {
			strays = append(strays, f.path)
		} else {
			answersTo[near[0]] = append(answersTo[near[0]], f)
		}
	}
	for input, answers := range answersTo {
		slices.SortStableFunc(answers, func(a, b *testFile) int { return b.standing(input) - a.standing(input) })
	}
	return answersTo, strays
}

// answerAmong takes the first answer. If another of the same standing differs, one of them is
// somebody's output, and neither is taken.
func (d Dir) answerAmong(input *testFile, answers []*testFile) []byte {
	if len(answers) == 0 {
		return nil
	}
	best := answers[0]
	text := append([]byte{}, ints.Decode(best.content)...)
	for _, other := range answers[1:] {
		switch {
		case slices.EqualFunc(bytes.Fields(text), bytes.Fields(ints.Decode(other.content)), bytes.Equal):
		case other.standing(input) < best.standing(input):
			d.warnOfTwin(other.path, d.pathOf(best.path))
		default:
			d.warn(d.Lang.Say("{0} and {1} differ, so the answer is left to the reference",
				d.pathOf(best.path), d.pathOf(other.path)))
			return nil
		}
	}
	return text
}

// formatCheck tells whether an input surely obeys the format. None does if that is missing, wrong or in doubt.
func formatCheck(parts *problem.Parts) func(input []byte) bool {
	compile := sync.OnceValues(func() (*model.Format, error) { return format.Compile(parts.FormatFile.Content) })
	return func(input []byte) bool {
		if parts.FormatFile.Content == nil || parts.FormatDoubt() != "" {
			return false
		}
		compiled, err := compile()
		if err == nil {
			_, err = read.Read(compiled, input)
		}
		return err == nil
	}
}
