package folder

import (
	"errors"
	"io/fs"
	"path"
	"slices"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// The names that other tools and habits give to a problem's parts.
const (
	anyCode      = `\.(c|cc|cpp|cxx|py|java|go|pas|dpr|kt|rs|cs|js|rb|exe|jar)$`
	likeFormat   = `^(input[ _-]?)?format[ _(-][^.]*$|^input[ _-]?format$|^format\.(md|rtf|docx?|toml)$`
	likeSettings = `^(problem|settings|config|limits)\b.*\.(to?ml|ya?ml|json|xml|ini|cfg|conf)$` +
		`|^(settings|config|limits)$`
	// Where Polygon, Kattis and others keep a checker.
	checkerFolder = `^(files|src|check|checkers?)$|` + kattisFolder
	kattisFolder  = `^output_validators?(/|$)`
)

var likeProgram = map[sheet.Role]string{
	sheet.Reference: `^(ref|reference|brute|bruteforce|naive|slow|stupid|correct|model|jury)([\W_\d].*)?` + anyCode,
	sheet.Checker:   `^(chk|check|\w*checker)([\W_\d].*)?` + anyCode,
	sheet.Generator: `^(gen|generate|generator|testgen)([\W_\d].*)?` + anyCode,

	sheet.Interactor: `^(interact|interacter|\w*interactor)([\W_\d].*)?` + anyCode,
}

// What a checker's code does. One of the old kind has no arguments, and opens files of fixed names.
const (
	takesArguments = `testlib|argv|argparse|\bargs\s*\[|os\.Args|main\s*\(\s*int|env::args|(?i:paramstr|testlib)`
	readsFiles     = takesArguments + `|(?i:open\s*\(|fstream\s+\w|FileReader|\bFile\s*\()`
)

// isCheckerThat reports whether a source file does that, and starts no programs: a student's script that
// runs and compares solutions is often named as a checker is.
func (d Dir) isCheckerThat(does, file string) bool {
	const startsPrograms = `subprocess|\b(system|popen)\s*\(|ProcessBuilder|os/exec|process::Command|Process\.Start`
	content, _ := fs.ReadFile(d.FS, file) // one that can't be read is named in a warning
	code := string(ints.Decode(content))
	return strings.Contains(code, "testlib") || pattern.Matches(does, code) && !pattern.Matches(startsPrograms, code)
}

// checkerNamedCheck finds a checker under Polygon's name for it.
func (d Dir) checkerNamedCheck() (problem.Program, error) {
	sources, _ := d.sourcesNamed("check")
	sources = slices.DeleteFunc(sources, func(file string) bool { return !d.isCheckerThat(takesArguments, file) })
	if len(sources) == 0 {
		return problem.Program{}, d.needNoUnusedChecker()
	}
	return d.firstOf(sources)
}

// needNoUnusedChecker is for a problem that has no checker in use. To compare words where the problem has
// several right answers would blame right solutions.
func (d Dir) needNoUnusedChecker() error {
	for _, depth := range []string{"*", "*/*", "output_validator*/*/*"} {
		files, _ := fs.Glob(d.FS, depth) // only a malformed pattern fails
		if i := slices.IndexFunc(files, d.looksLikeChecker); i >= 0 {
			return errors.New(d.Lang.Say("{0} looks like a checker, and without it right answers could be refused. "+
				"Put its source code in the problem's folder as checker{1}; if it is no checker, move it out",
				d.pathOf(files[i]), d.extensions()))
		}
	}
	return nil
}

func (d Dir) looksLikeChecker(file string) bool {
	folder, name := strings.ToLower(path.Dir(file)), plainName(path.Base(file))
	isNamedSo := pattern.Matches(likeProgram[sheet.Checker], name) ||
		pattern.Matches(kattisFolder, folder) && pattern.Matches(anyCode, name)
	switch {
	case !isNamedSo || folder != "." && !pattern.Matches(checkerFolder, folder):
		return false
	case language.OfFile(file) != nil && !givesWay(file): // readsFiles knows only these languages
		return d.isCheckerThat(readsFiles, file)
	case path.Ext(name) == ".exe": // its source, if that is here, tells what it is
		sources, _ := d.sourcesNamed(strings.TrimSuffix(name, ".exe"))
		return len(sources) == 0
	default:
		return true
	}
}

// warnOfLookalikes names the files that may have been meant as a part. To guess that they are would change verdicts.
func (d Dir) warnOfLookalikes(parts *problem.Parts) {
	filesLike := func(names string) []string {
		return d.filesWhere(func(file string) bool { return pattern.Matches(names, plainName(file)) })
	}
	for _, file := range filesLike(likeSettings) {
		if !isNamed(file, SettingsFile) {
			d.warn(d.Lang.Say("{0} isn't used: settings are read from problem.toml", d.pathOf(file)))
		}
	}
	suggest := func(file, name string) {
		d.warn(d.Lang.Say("{0} isn't used; to use it, name it {1}", d.pathOf(file), name))
	}
	for _, file := range filesLike(likeFormat) {
		if parts.FormatFile.Content == nil {
			suggest(file, FormatFile)
		}
	}
	for _, role := range sheet.Programs {
		for _, file := range filesLike(likeProgram[role]) {
			switch l := language.OfFile(file); {
			case parts.Program(role).Content != nil:
			case l != nil:
				suggest(file, l.FileName(string(role)))
			default:
				d.warn(d.cannotBuild(file, string(role)))
			}
		}
	}
}
