package telling

import (
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/trace"
	"upsolve/internal/wording"
)

// TraceView is a trace with its words, as web/why/trace-types.d.ts describes it.
type TraceView struct {
	Input string                             `json:"input"`
	Start []trace.Change                     `json:"start,omitempty"`
	Steps []stepView                         `json:"steps"`
	Total int                                `json:"total"`
	Wrong int                                `json:"wrong"`
	Crash int                                `json:"crash"`
	Notes map[wording.Lang][]string          `json:"notes"`
	Words map[wording.Lang]map[string]string `json:"words"`
}

type stepView struct {
	Number    int                     `json:"number"`
	Line      int                     `json:"line"`
	Depth     int                     `json:"depth"`
	Calls     []trace.Call            `json:"calls,omitempty"`
	Changes   []trace.Change          `json:"changes,omitempty"`
	Output    []piece                 `json:"output,omitempty"`
	Narration map[wording.Lang]string `json:"narration"`
}

// piece is a part of the output.
type piece struct {
	Text    string `json:"text"`
	IsWrong bool   `json:"isWrong,omitempty"`
}

// longestPiece is in bytes.
const longestPiece = 2000

// shortened leaves out the middle of a long text.
func shortened(text string) string {
	if len(text) <= longestPiece {
		return text
	}
	return strings.ToValidUTF8(text[:longestPiece/2]+" … "+text[len(text)-longestPiece/2:], "")
}

// NewTraceView words a trace in both languages.
func NewTraceView(t *trace.Trace) *TraceView {
	en, ru := wording.English, wording.Russian
	view := &TraceView{
		Input: shortened(strings.TrimRight(string(t.Input), "\r\n")),
		Start: t.Start, Total: t.Total, Wrong: t.Wrong, Crash: t.Crash,
		Notes: map[wording.Lang][]string{en: TraceNotes(en, t), ru: TraceNotes(ru, t)},
		Words: map[wording.Lang]map[string]string{en: viewerWords(en), ru: viewerWords(ru)},
	}
	wrong := t.WrongWord
	for i, step := range t.Steps {
		calls := slices.Clone(step.Calls)
		if call := entered(t, i); call != "" {
			calls[len(calls)-1].Name = call
		}
		view.Steps = append(view.Steps, stepView{
			Number: step.Number + max(0, step.Skipped-1), Line: step.Line, Depth: step.Depth,
			Calls: calls, Changes: step.Changes, Output: piecesOf(step.Output, wrong),
			Narration: map[wording.Lang]string{en: narration(en, t, i), ru: narration(ru, t, i)},
		})
		wrong.Start, wrong.End = wrong.Start-len(step.Output), wrong.End-len(step.Output)
	}
	return view
}

// piecesOf sets apart what an output has of the wrong word.
func piecesOf(output string, wrong judge.Span) []piece {
	start, end := min(max(wrong.Start, 0), len(output)), min(max(wrong.End, 0), len(output))
	pieces := []piece{{output[:start], false}, {output[start:end], true}, {output[end:], false}}
	for i, p := range pieces {
		pieces[i].Text = shortened(p.Text)
	}
	return slices.DeleteFunc(pieces, func(p piece) bool { return p.Text == "" })
}

func viewerWords(l wording.Lang) map[string]string {
	const field = "{0}" // for the viewer to fill
	return map[string]string{
		"back":      l.InContext("trace", "Previous step"),
		"forward":   l.InContext("trace", "Next step"),
		"play":      l.InContext("trace", "Play"),
		"pause":     l.InContext("trace", "Pause"),
		"step":      l.InContext("trace", "Step"),
		"position":  l.InContext("trace", "Step") + " {0} " + l.InContext("trace", "of") + " {1}",
		"toWrong":   l.Say("To the first wrong word"),
		"toCrash":   l.Say("To the crash"),
		"toOutput":  l.Say("To the next output"),
		"toSuspect": l.Say("Next run of line {0}", field),
		"noStep":    l.Say("None of these steps is on line {0}.", field),
		"onlyStep":  l.Say("This is the only step on line {0}.", field),
		"input":     l.Say("The input of this run"),
		"code":      l.Say("Your code. Click a line to go to its next run."),
		"calls":     l.InContext("trace", "Calls"),
		"top":       l.InContext("trace", "the program"),
		"callLine":  l.Say("line {0}", field),
		"moreCalls": l.Say("… and {0} more", field),
		"variables": l.Say("Variables after this step"),
		"globals":   l.InContext("trace", "Global"),
		"none":      l.InContext("trace", "None yet"),
		"output":    l.Say("Output so far"),
		"changed":   l.InContext("trace", "just changed"),
		"unset":     l.InContext("trace", "no value yet"),
		"empty":     l.InContext("trace", "empty"),
		"size":      l.Say("{0} in all", field),
		"wrong":     l.InContext("trace", "the first wrong word"),
	}
}
