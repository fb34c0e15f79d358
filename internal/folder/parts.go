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

// parts reads all but the fixed tests, which most commands don't need.
func (d Dir) parts() (parts problem.Parts, err error) {
	parts.Settings, err = d.Settings()
	if err != nil {
		return parts, err
	}
	for _, role := range sheet.Programs {
		*parts.Program(role), err = d.program(string(role))
		if err != nil {
			return parts, err
		}
	}
	if parts.Checker.Content == nil {
		parts.Checker = d.checkerNamedCheck()
	}
	parts.FormatFile, err = d.File(FormatFile)
	d.warnOfLookalikes(&parts)
	return parts, err
}

// filesWhere lists some of the files at the folder's top. One that can't be read has none.
func (d Dir) filesWhere(isWanted func(file string) bool) (files []string) {
	entries, _ := fs.ReadDir(d.FS, ".")
	for _, entry := range entries {
		if !entry.IsDir() && isWanted(entry.Name()) {
			files = append(files, entry.Name())
		}
	}
	return files
}

// File reads FormatFile or SettingsFile, however Windows has saved it. It has no content if there is none.
// Of several, the exact name counts, unless that has only comments, as a starter has.
func (d Dir) File(name string) (problem.File, error) {
	files := d.filesWhere(func(file string) bool { return file != name && isNamed(file, name) })
	files = append(d.filesWhere(func(file string) bool { return file == name }), files...)
	chosen, isChosen := problem.File{Path: d.pathOf(name)}, false
	for _, file := range files {
		content, err := fs.ReadFile(d.FS, file)
		if err != nil {
			return chosen, err
		}
		saysSomething := pattern.Matches(`(?m)^[^\S\n]*[^#\s]`, string(ints.Decode(content)))
		switch {
		case isChosen && saysSomething:
			d.warnOfTwin(file, chosen.Path)
		case saysSomething || chosen.Content == nil:
			chosen, isChosen = problem.File{Path: d.pathOf(file), Content: content}, saysSomething
		}
	}
	return chosen, nil
}

func (d Dir) warnOfTwin(file, usedPath string) {
	d.warn(d.Lang.Say("{0} isn't used, since there is {1}", d.pathOf(file), usedPath))
}

// program has no content if the folder has none of that name. One that can't be built is an error:
// to go on without a checker would give false verdicts.
func (d Dir) program(name string) (problem.Program, error) {
	sources, others := d.sourcesNamed(name)
	switch {
	case len(sources) > 1 && !isText(sources[1]):
		return problem.Program{}, errors.New(d.Lang.Say("keep only one of {0}", d.pathOf(strings.Join(sources, ", "))))
	case len(sources) > 0:
		return d.firstOf(sources)
	case len(others) > 0:
		return problem.Program{}, errors.New(d.Lang.Say("{0} can't be built: it must be source code, named {1}{2}",
			d.pathOf(others[0]), name, d.extensions()))
	default:
		return problem.Program{}, nil
	}
}

func isText(file string) bool { return strings.EqualFold(path.Ext(file), ".txt") }

// sourcesNamed returns the source files of that name, any with an added ".txt" last, and its other files.
func (d Dir) sourcesNamed(name string) (sources, others []string) {
	var texts []string
	hasName := func(file string) bool { return strings.HasPrefix(plainName(file)+".", name+".") }
	for _, file := range d.filesWhere(hasName) {
		switch extension := path.Ext(plainName(file)); {
		case extension == ".in" || extension == ".ans" || extension == ".out":
		case language.OfFile(file) == nil || name+extension != plainName(file):
			others = append(others, file)
		case isText(file):
			texts = append(texts, file)
		default:
			sources = append(sources, file)
		}
	}
	return append(sources, texts...), others
}

func (d Dir) firstOf(sources []string) (problem.Program, error) {
	code, err := fs.ReadFile(d.FS, sources[0])
	source := problem.File{Path: d.pathOf(sources[0]), Content: code}
	for _, other := range sources[1:] {
		d.warnOfTwin(other, source.Path)
	}
	return problem.Program{File: source, Language: language.OfFile(sources[0])}, err
}

// checkerNamedCheck finds a checker under Polygon's name for it. A student's script that runs and compares
// programs often has that name too, but a checker takes arguments and starts nothing.
func (d Dir) checkerNamedCheck() problem.Program {
	const takesArguments = `testlib|argv|argparse|\bargs\s*\[|os\.Args|main\s*\(\s*int`
	const startsPrograms = `subprocess|\b(system|popen)\s*\(|ProcessBuilder|os/exec`
	sources, _ := d.sourcesNamed("check")
	sources = slices.DeleteFunc(sources, func(file string) bool {
		content, _ := fs.ReadFile(d.FS, file) // one that can't be read is named among the lookalikes
		code := string(ints.Decode(content))
		return !pattern.Matches(takesArguments, code) || pattern.Matches(startsPrograms, code)
	})
	if len(sources) == 0 {
		return problem.Program{}
	}
	checker, _ := d.firstOf(sources)
	return checker
}

// The names that other tools and habits give to a problem's parts.
const (
	anyCode      = `\.(c|cc|cpp|cxx|py|java|go|pas|dpr|kt|rs|cs|js|rb|exe|jar)$`
	likeFormat   = `^(input[ _-]?)?format[ _(-][^.]*$|^input[ _-]?format$|^format\.(md|rtf|docx?|toml)$`
	likeSettings = `^(problem|settings|config|limits)\b.*\.(to?ml|ya?ml|json|xml|ini|cfg|conf)$` +
		`|^(settings|config|limits)$`
)

var likeProgram = map[sheet.Role]string{
	sheet.Reference: `^(ref|reference|brute|bruteforce|naive|slow|stupid|correct|model|jury)([\W_\d].*)?` + anyCode,
	sheet.Checker:   `^(chk|check|checker)([\W_\d].*)?` + anyCode,
	sheet.Generator: `^(gen|generate|generator|testgen)([\W_\d].*)?` + anyCode,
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
				d.warn(d.Lang.Say("{0} can't be built: it must be source code, named {1}{2}",
					d.pathOf(file), string(role), d.extensions()))
			}
		}
	}
}
