package main

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/folder"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/statement"
)

// startFromStatement refuses a folder that has settings already: they might lack one that the statement implies.
func startFromStatement(d *folder.Dir, path string) error {
	settings, err := d.File(folder.SettingsFile)
	if err = cmp.Or(err, needAbsent(settings.Path)); err != nil {
		return err
	}
	text, err := readText(path)
	if err != nil {
		return err
	}
	if line := ints.UnreadableLine(text); line > 0 {
		return exit{status: exitBadInput, message: lang.NotUTF8(path, line)}
	}
	read, err := statement.Read(text, lang)
	if mistake, isRefused := errors.AsType[*syntax.Mistake](err); isRefused {
		return exit{status: exitBadInput, message: lang.Say("{0}: {1}. Nothing was written", path, mistake.In(lang))}
	} else if err != nil {
		return err
	}
	files, err := filesOfStatement(d, path, read.Sheet)
	if err == nil {
		err = writeStarters(d.Path, files)
	}
	if err == nil {
		sayWhatWasRead(d.Path, read.Sheet, files)
	}
	return err
}

// filesOfStatement leaves out what the folder has already: the statement itself, and samples from "oj download".
func filesOfStatement(d *folder.Dir, path string, read sheet.Sheet) (files []newFile, err error) {
	whole, err := folder.FilesOf(read)
	present, _ := d.Tests(new(problem.Parts)) // the first judging will say what is wrong with them
	isSame := func(a, b []byte) bool {
		return slices.Equal(strings.Fields(string(ints.Decode(a))), strings.Fields(string(b)))
	}
	sample, number := "", 0
	for _, part := range whole {
		file := newFile{part.Name, []byte(part.Text)}
		extension := filepath.Ext(part.Name)
		if extension == ".in" {
			sample, number = freeSampleName(d.Path, number+1)
			if slices.ContainsFunc(present, func(t folder.Test) bool { return isSame(t.Input, file.content) }) {
				sample = ""
			}
		}
		isOfSample := extension == ".in" || extension == ".out"
		switch {
		case isOfSample && sample != "":
			files = append(files, newFile{sample + extension, file.content})
		case !isOfSample && !isSameFile(path, filepath.Join(d.Path, file.name)):
			files = append(files, file)
		}
	}
	if read.Get(sheet.Format) == "" {
		files = append(files, newFile{folder.FormatFile, []byte(starterFormat())})
	}
	return files, err
}

func sayWhatWasRead(dir string, read sheet.Sheet, files []newFile) {
	settings := files[slices.IndexFunc(files, func(f newFile) bool { return f.name == folder.SettingsFile })]
	block(lang.Say("the settings:"), string(settings.content))
	format, path := read.Get(sheet.Format), filepath.Join(dir, folder.FormatFile)
	if format != "" {
		block(lang.Say("the format:"), withoutRemarks(format))
	}
	if unread := sheet.Unread(format); len(unread) > 0 {
		block(lang.Say("not understood, so a failing input must be checked against it:"), strings.Join(unread, "\n"))
	}
	var steps []string
	switch {
	case read.Get(sheet.Interactive) == sheet.Yes:
		note(lang.Say("the problem is interactive. Its samples are dialogues, so they aren't saved as tests."))
		sayWhatIsNext(dir, sheet.Interactor,
			lang.Say("describe the hidden input, which only the judge knows, in {0}", path))
		return
	case format == "":
		steps = append(steps, lang.Say("describe the input in {0}", path))
	case sheet.HasGuess(format):
		steps = append(steps, lang.Say("check the layout and the bounds in {0} against the statement", path))
	}
	needed := sheet.Reference
	if read.Get(sheet.SeveralAnswers) == sheet.Yes {
		needed = sheet.Checker
	}
	sayWhatIsNext(dir, needed, steps...)
}
