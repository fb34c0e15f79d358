package folder

import (
	"errors"
	"io/fs"
	"slices"

	"upsolve/internal/format"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// PartsWithFormat gives what a skeleton is made from: the format, with the samples' blank lines in it.
func (d Dir) PartsWithFormat() (problem.Parts, error) {
	parts, err := d.parts()
	if err != nil {
		return parts, err
	}
	parts.Format, err = format.Compile(parts.FormatFile.Content)
	if mistake, isMistake := errors.AsType[*syntax.Mistake](err); isMistake {
		return parts, errors.New(d.Lang.Say("a skeleton is made from the format, so mend that first.\n{0}",
			d.withLine(mistake, parts.FormatFile)))
	}
	_ = d.ReadTests(&parts) // the first judging will say what is wrong with them
	var samples [][]byte
	for _, test := range parts.Tests {
		samples = append(samples, test.Input)
	}
	parts.Format = read.WithBlankLines(parts.Format, samples...)
	return parts, nil
}

// withoutUnfinished lets a skeleton give way to a program in another language.
func (d Dir) withoutUnfinished(sources []string) []string {
	finished := slices.DeleteFunc(slices.Clone(sources), func(file string) bool {
		code, _ := fs.ReadFile(d.FS, file) // the error comes again if the file is chosen
		return sheet.UnfinishedLine(string(ints.Decode(code))) > 0
	})
	if len(finished) == 0 {
		return sources[:min(len(sources), 1)]
	}
	return finished
}

func (d Dir) warnOfUnfinished(parts *problem.Parts) {
	for _, role := range sheet.Skeletons {
		program := parts.Program(role)
		if line := sheet.UnfinishedLine(program.Text()); line > 0 {
			d.warn(d.Lang.Say("{0} isn't used until you write your code in place of its line {1}", program.Path, line))
		}
	}
}
