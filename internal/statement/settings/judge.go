package settings

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
)

const fileName = `[\w-]+\.[a-zA-Z]+`

func (r *reader) readHeader() {
	for _, s := range r.in(document.Header) {
		name, value, _ := strings.Cut(s.Text, ": ")
		isField := func(part string) bool { return cue.In(part, strings.ToLower(name)) }
		for _, part := range []string{sheet.Time, sheet.Memory} {
			if isField(part) {
				r.set(part, strings.ReplaceAll(value, "$", ""), s)
			}
		}
		file := pattern.Compiled(fileName).FindString(value)
		for _, part := range []string{sheet.InputFile, sheet.OutputFile} {
			if file == "" || !isField(part) {
				continue
			}
			r.set(part, file, s)
			if file != value {
				r.set(sheet.Streams, sheet.Yes, s)
			}
		}
	}
}

// marks returns the lines in which a judge shows itself.
func (r *reader) marks() []sentence {
	marks, input := r.in(document.Header), r.in(document.Input)
	for _, line := range r.doc.Around {
		marks = append(marks, sentenceOf(document.Sentence{Section: document.Header, Text: line}))
	}
	return append(marks, input[:min(len(input), 1)]...)
}

func (r *reader) readSystem() {
	marks := r.marks()
	r.setIf(sheet.System, sheet.Windows, marks, having("acmp"))
	r.setIf(sheet.System, sheet.Linux, marks, having("informatics"))
	r.setIf(sheet.System, sheet.Windows, marks, having("windows"))
	r.setIf(sheet.System, sheet.Linux, marks, having("linux"))
}

// readFiles is for acmp and the like, which name their files in passing, and take the standard streams too.
func (r *reader) readFiles() {
	if r.has(sheet.InputFile) || r.has(sheet.OutputFile) {
		return
	}
	among := slices.Concat(r.in(document.Input, document.Output), r.marks())
	namesFile := func(s sentence) bool {
		return strings.Contains(s.lower, "input.txt") || strings.Contains(s.lower, "output.txt") || s.has("acmp")
	}
	if i := slices.IndexFunc(among, namesFile); i >= 0 {
		r.set(sheet.InputFile, "input.txt", among[i])
		r.set(sheet.OutputFile, "output.txt", among[i])
		r.set(sheet.Streams, sheet.Yes, among[i])
	}
}

func (r *reader) readInteraction() {
	all := r.in(document.Legend, document.Input, document.Output, document.Interaction, document.Notes)
	r.setIf(sheet.Interactive, sheet.Yes, all, having("interactive"))
	r.setIf(sheet.Interactive, sheet.Yes, r.in(document.Interaction), func(sentence) bool {
		return len(r.in(document.Output)) == 0
	})
	r.setIf(sheet.Interactive, sheet.Yes, r.in(document.Interaction, document.Output), having("flush"))
}
