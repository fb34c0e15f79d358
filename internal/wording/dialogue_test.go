package wording

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/internal/judge"
)

func TestRowsKeepTheEndsOfADialogueAndCountTheRest(t *testing.T) {
	for _, c := range []struct {
		lines, cut int
		want       string
	}{
		{0, 0, ""},
		{7, 0, ",0|1,2|3,4|5,6"}, // a gap would save nothing
		{9, 0, ",0|1,|… 4 more lines …|,6|7,8"},
		{2 * judge.TranscriptEnds, 1000, ",0|1,|… 1195 more lines …|197,198|199,"},
	} {
		d := &judge.Dialogue{Transcript: judge.Transcript{Cut: c.cut}}
		for i := range c.lines {
			d.Transcript.Lines = append(d.Transcript.Lines, judge.Line{IsOfSolution: i%2 == 1, Text: fmt.Sprint(i)})
		}
		var shown []string
		for _, row := range English.Rows(d, 2, 3) {
			if row.Gap == "" {
				row.Gap = row.Solution.Text + "," + row.Interactor.Text
			}
			shown = append(shown, row.Gap)
		}
		if got := strings.Join(shown, "|"); got != c.want {
			t.Errorf("%d lines: %s", c.lines, got)
		}
	}
}
