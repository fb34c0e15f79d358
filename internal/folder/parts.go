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
		parts.Checker, err = d.checkerNamedCheck()
	}
	if err != nil {
		return parts, err
	}
	parts.Statement, err = d.File(StatementFile)
	if err != nil {
		return parts, err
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

// File reads a file whose name is fixed, however Windows has saved it. It has no content if there is none.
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
	sources = d.withoutUnfinished(sources)
	switch {
	case len(sources) > 1 && !isText(sources[1]) && givesWay(sources[0]) == givesWay(sources[1]):
		return problem.Program{}, errors.New(d.Lang.Say("keep only one of {0}", d.pathOf(strings.Join(sources, ", "))))
	case len(sources) > 0:
		return d.firstOf(sources)
	case len(others) > 0:
		return problem.Program{}, errors.New(d.cannotBuild(others[0], name))
	default:
		return problem.Program{}, nil
	}
}

func isText(file string) bool { return strings.EqualFold(path.Ext(file), ".txt") }

func givesWay(source string) bool { return language.OfFile(source).GivesWay }

// sourcesNamed returns the source files of that name, and its other files. Sources in a language that gives way
// come last, and within each kind those with an added ".txt".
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
	sources = append(sources, texts...)
	last := slices.DeleteFunc(slices.Clone(sources), func(file string) bool { return !givesWay(file) })
	return append(slices.DeleteFunc(sources, givesWay), last...), others
}

func (d Dir) firstOf(sources []string) (problem.Program, error) {
	code, err := fs.ReadFile(d.FS, sources[0])
	source := problem.File{Path: d.pathOf(sources[0]), Content: code}
	for _, other := range sources[1:] {
		d.warnOfTwin(other, source.Path)
	}
	return problem.Program{File: source, Language: language.OfFile(sources[0])}, err
}

func (d Dir) cannotBuild(file, name string) string {
	return d.Lang.Say("{0} can't be built: it must be source code, named {1}{2}", d.pathOf(file), name, d.extensions())
}
