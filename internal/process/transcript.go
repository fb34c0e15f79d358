package process

import (
	"bytes"
	"strings"

	"upsolve/internal/judge"
)

// transcript keeps the first and the last lines of a dialogue.
type transcript struct {
	judge.Transcript
	isOpen bool // the last line has no line break yet
}

func (t *transcript) add(isOfSolution bool, text []byte) {
	for part := range bytes.Lines(text) {
		if !t.isOpen || t.Lines[len(t.Lines)-1].IsOfSolution != isOfSolution {
			t.startLine(isOfSolution)
		}
		line := &t.Lines[len(t.Lines)-1]
		part, isEnded := bytes.CutSuffix(part, []byte("\n"))
		room := judge.MaxLineBytes - len(line.Text)
		line.Text += string(part[:min(len(part), room)])
		line.IsCut, t.isOpen = line.IsCut || len(part) > room, !isEnded
	}
}

func (t *transcript) startLine(isOfSolution bool) {
	if len(t.Lines) >= 4*judge.TranscriptEnds { // so that lines are seldom moved
		t.cut()
	}
	t.Lines = append(t.Lines, judge.Line{IsOfSolution: isOfSolution})
}

func (t *transcript) cut() {
	const ends = judge.TranscriptEnds
	if excess := len(t.Lines) - 2*ends; excess > 0 {
		t.Lines, t.Cut = append(t.Lines[:ends], t.Lines[ends+excess:]...), t.Cut+excess
	}
}

func (t *transcript) finish() judge.Transcript {
	t.cut()
	for i := range t.Lines {
		t.Lines[i].Text = strings.TrimSuffix(t.Lines[i].Text, "\r")
	}
	return t.Transcript
}
