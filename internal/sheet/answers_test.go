package sheet

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
)

func TestEachAnswerToADoubtIsASetting(t *testing.T) {
	for kind, want := range map[judge.DoubtKind][]string{
		judge.LetterCase:    {"ignore_case = true", "ignore_case = false"},
		judge.Precision:     {"tolerance = 1e-3", "tolerance = 0"},
		judge.System:        {`system = "linux"`, `system = "windows"`},
		judge.Interpreter:   {`python = "pypy"`, `python = "cpython"`},
		judge.GuessedFormat: nil,
	} {
		var lines []string
		for _, answer := range Answers(judge.Doubt{Kind: kind, Digits: 3}) {
			lines = append(lines, answer.Line)
			limits := Defaults
			isRead := limits.Set(answer.Setting, answer.Value)
			if !isRead || limits == Defaults {
				t.Errorf("%+v sets nothing", answer)
			}
		}
		if !slices.Equal(lines, want) {
			t.Errorf("%s: %q", kind, lines)
		}
	}
}
