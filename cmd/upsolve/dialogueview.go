package main

import (
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// dialogueOutputs is what stands under the verdict on a dialogue.
func dialogueOutputs(f *judge.Failure) {
	showDialogue(f.Dialogue)
	if said := lang.InteractorsComment(f.Dialogue); said != "" {
		say("%s", printable(said))
	}
	if f.Verdict.IsOfOutput() && f.Mishap() == "" { // so it is the checker's
		block(lang.Say("The interactor wrote for the checker:"), excerpt(f.Output, 0))
	}
	errorOutput(f)
}

// showDialogue prints a transcript in two columns. A line that is too long for its column goes on below.
func showDialogue(d *judge.Dialogue) {
	const first, last, widest = 20, 26, screenColumns/2 - 3
	rows := lang.Rows(d, first, last)
	if len(rows) == 0 {
		block(lang.Say("The dialogue:"), "")
		return
	}
	left, right := lang.Speakers(d)
	width := utf8.RuneCountInString(left)
	for _, row := range rows {
		width = min(max(width, utf8.RuneCountInString(row.Solution.Text)), widest)
	}
	say("%s\n  %-*s | %s", lang.Say("The dialogue:"), width, left, right)
	for _, row := range rows {
		if row.Gap != "" {
			say("  %s", row.Gap)
			continue
		}
		// A reply starts beside the end of its question.
		question, reply := wrapped(row.Solution.Text, width), wrapped(row.Interactor.Text, screenColumns-width-6)
		reply = append(make([]string, len(question)-1), reply...)
		question = append(question, make([]string, len(reply)-len(question))...)
		for i := range question {
			say("%s", strings.TrimRight(fmt.Sprintf("  %-*s | %s", width, question[i], reply[i]), " "))
		}
	}
}

// wrapped breaks a line between words where it can, and indents all parts but the first.
func wrapped(line string, width int) (parts []string) {
	line = strings.ReplaceAll(printable(line), "\t", " ")
	for utf8.RuneCountInString(line) > width {
		part := string([]rune(line)[:width])
		if space := strings.LastIndexByte(part, ' '); space > len(part)/2 {
			part = part[:space]
		}
		parts, line = append(parts, part), "  "+strings.TrimPrefix(line[len(part):], " ")
	}
	return append(parts, line)
}

// errNoOutput is for a command that needs an output or an answer.
func errNoOutput(p *subject) error {
	return errors.New(lang.Say("an interactive problem has a dialogue in place of an answer. To see one:\n  {0}",
		"upsolve judge "+p.name+" --input INPUT SOLUTION"))
}

type (
	jsonDialogue struct {
		Mishap     judge.Mishap `json:"mishap,omitempty"`
		Message    string       `json:"interactor_message"`
		Transcript []jsonLine   `json:"transcript"`
	}
	// jsonLine is a line, or else the number of those that are left out at its place.
	jsonLine struct {
		From    sheet.Role `json:"from,omitempty"`
		Text    *string    `json:"text,omitempty"`
		IsCut   bool       `json:"is_cut,omitempty"`
		LeftOut int        `json:"left_out,omitempty"`
	}
)

func newJSONDialogue(d *judge.Dialogue) *jsonDialogue {
	if d == nil {
		return nil
	}
	out := &jsonDialogue{Mishap: d.Mishap, Message: d.Comment, Transcript: []jsonLine{}}
	for i, line := range d.Transcript.Lines {
		if i == judge.TranscriptEnds && d.Transcript.Cut > 0 {
			out.Transcript = append(out.Transcript, jsonLine{LeftOut: d.Transcript.Cut})
		}
		from := sheet.Interactor
		if line.IsOfSolution && d.IsOfReference {
			from = sheet.Reference
		} else if line.IsOfSolution {
			from = sheet.Solution
		}
		out.Transcript = append(out.Transcript, jsonLine{From: from, Text: &line.Text, IsCut: line.IsCut})
	}
	return out
}
