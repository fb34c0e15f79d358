package read

import (
	"bytes"
	"unicode/utf8"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/solver"
)

// Validate is Read for a judge's test, which must also be laid out exactly. Its error is a *Mistake.
func Validate(f *model.Format, data []byte) error {
	in, err := Read(f, data)
	if err != nil {
		return err
	}
	offset := 0
	for expected := range bytes.Lines(in.Text) {
		rest := data[offset:]
		if bytes.HasPrefix(rest, expected) {
			offset += len(expected)
		} else if len(expected) > 1 { // the line of an empty array may be left out
			for i := 0; i < len(rest) && rest[i] == expected[i]; i++ {
				offset++
			}
			return misplaced(data, offset)
		}
	}
	if offset < len(data) {
		return misplaced(data, offset)
	}
	return nil
}

func misplaced(data []byte, offset int) *syntax.Mistake {
	line, _ := ints.Locate(data, offset)
	return syntax.MistakeAt(line, layoutCause(data, offset))
}

func layoutCause(data []byte, offset int) solver.Phrase {
	switch r, _ := utf8.DecodeRune(data[offset:]); {
	case offset == len(data):
		return both.Say("the last line has no line break")
	case offset == 0 && (r == 0xFEFF || r == utf8.RuneError):
		return both.Say("the file starts with a byte-order mark")
	case r == '\r':
		return both.Say("the line ends with a carriage return, as on Windows")
	case r == '\n':
		return both.Say("an extra empty line")
	case r == ' ':
		return both.Say("an extra space")
	case r == '\t':
		return both.Say("a tab, where only one space may part values")
	default:
		return both.Say("an invisible character, {0}", syntax.Shown(string(r)))
	}
}
