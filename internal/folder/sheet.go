package folder

import (
	"errors"
	"slices"
	"strings"

	"upsolve/internal/format"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/ints"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// Sheet reads the folder for the page, and refuses what the page would judge otherwise than the command line does.
func (d Dir) Sheet() (sheet.Sheet, error) {
	parts, err := d.parts()
	if err != nil {
		return nil, err
	}
	for _, role := range sheet.Programs {
		if err := d.needRunnableInPage(*parts.Program(role)); err != nil {
			return nil, err
		}
	}
	err = d.ReadTests(&parts)
	if err != nil {
		return nil, err
	}
	if len(parts.Tests) > sheet.MaxSamples {
		return nil, errors.New(d.Lang.Say("there are {0} tests, and the page takes at most {1}",
			len(parts.Tests), sheet.MaxSamples))
	}
	if line := ints.UnreadableLine(parts.Statement.Content); line > 0 {
		d.warn(d.Lang.NotUTF8(parts.Statement.Path, line))
	}
	whole := parts.Sheet()
	if whole.HasLongCode() {
		return nil, errors.New(d.Lang.Say("the format or a program is longer than {0} MiB", sheet.MaxCodeBytes>>20))
	}
	return whole, nil
}

// Solution reads the program of a name, for the page.
func (d Dir) Solution(name string) (code []byte, id language.ID, err error) {
	program, err := d.program(name)
	if program.Language == nil {
		return nil, "", err
	}
	return ints.Decode(program.Content), program.Language.ID, errors.Join(err, d.needRunnableInPage(program))
}

func (d Dir) needRunnableInPage(program problem.Program) error {
	switch line := source.UnreadableLine(program.Content, program.Language); {
	case program.Content == nil:
		return nil
	case !program.Language.RunsInPage():
		return errors.New(d.Lang.Say("the page runs only C++ and Python, and not {0}", program.Path))
	case line > 0:
		return errors.New(d.Lang.NotUTF8(program.Path, line))
	default:
		return nil
	}
}

// FilesOf gives the folder of a sheet whose settings can be read.
func FilesOf(s sheet.Sheet) ([]sheet.Part, error) {
	limits, _ := s.Limits()
	settings, err := settingsText(s.Get(sheet.Title), limits)
	files := []sheet.Part{{Name: SettingsFile, Text: string(settings)}}
	add := func(file, part string) {
		if text := s.Get(part); text != "" {
			files = append(files, sheet.Part{Name: file, Text: text})
		}
	}
	add(StatementFile, sheet.Statement)
	add(FormatFile, sheet.Format)
	for _, role := range append(slices.Clone(sheet.Programs), sheet.Solution) {
		if l := language.FindInPage(language.ID(s.Get(role.Language()))); l != nil {
			add(l.FileName(string(role)), string(role))
		}
	}
	addLines := func(file, text string) { // a box needs no break after its last line, but a test does
		if text != "" {
			files = append(files, sheet.Part{Name: file, Text: strings.TrimSuffix(text, "\n") + "\n"})
		}
	}
	layout, _ := format.Compile([]byte(s.Get(sheet.Format))) // nil if it has a mistake
	for number := range sheet.MaxSamples {
		input, answer := sheet.SampleNames(number + 1)
		addLines(input+".in", withoutStrayBlanks(s.Get(input), layout))
		addLines(input+".out", s.Get(answer))
	}
	return files, err
}

// withoutStrayBlanks drops the spaces and empty lines that a paste leaves at the ends, if the format reads the sample.
func withoutStrayBlanks(sample string, layout *model.Format) string {
	if sample == "" || layout == nil {
		return sample
	}
	in, err := read.Read(read.WithBlankLines(layout, []byte(sample)), []byte(sample))
	if err != nil {
		return sample
	}
	return string(in.AsGiven([]byte(sample)))
}
