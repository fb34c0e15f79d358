package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// samplesToShow are the statement's own, or else the problem's. Of a long one, they have the beginning.
func (v ownView) samplesToShow(hidesAnswerTo func(text.Text) bool) (samples []solver.Sample, hidesAny bool) {
	if v.m.IsInteractive() { // its examples are dialogues, which stay in the statement's text
		return nil, false
	}
	add := func(input, answer text.Text, isShown bool) {
		if input.Len() == 0 {
			return
		}
		if hidesAnswerTo(input) {
			answer, hidesAny = text.Of("?"), true
		}
		if isShown {
			samples = append(samples,
				solver.Sample{Input: beginning(v.Lang, input, 2000), Answer: beginning(v.Lang, answer, 2000)})
		}
	}
	read := v.m.Statement.Sheet
	for number := 1; number <= sheet.MaxSamples; number++ {
		input, answer := sheet.SampleNames(number)
		add(text.Of(read.Get(input)), text.Of(read.Get(answer)), true)
	}
	hasNone := len(samples) == 0
	for number := 1; number <= v.m.Samples(); number++ {
		add(v.m.SampleText(number), v.m.AnswerText(number), hasNone)
	}
	return samples, hidesAny
}

// statement is the problem as a student reads it. Without a statement, the format has to stand for one.
func (v ownView) statement(isHomework bool, samples []solver.Sample, hidesAnAnswer bool) app.UI {
	m := v.m
	// A sample that wasn't recognised stands among the notes, and may be the homework.
	_, read := m.SamplesHeld()
	mayHoldAnswer := isHomework && read == 0 && !m.IsInteractive()
	var body app.UI = &prose{Blocks: m.Statement.Blocks, HidesNotes: hidesAnAnswer || mayHoldAnswer}
	switch {
	case !m.HasStatement() || m.Statement.Fault != nil && hidesAnAnswer:
		body = app.Div().Body(
			app.H3().Text(v.Say("The input's format")), app.Pre().TabIndex(0).Text(m.Text(sheet.Format)))
	case m.Statement.Fault != nil:
		body = paragraph("as-typed", beginning(v.Lang, m.Fields[sheet.Statement].Text(), longText))
	case m.Statement.Sheet == nil:
		body = paragraph("quiet", v.Say("Loading…"))
	}
	limits := m.Limits()
	terms := v.Say("The judge allows {0} and {1}.", v.Duration(limits.Time), v.Memory(limits.Memory))
	if files := strings.TrimSpace(limits.InputFile + " " + limits.OutputFile); files != "" {
		terms += " " + v.Say("Its files: {0}.", files)
	}
	title := cmp.Or(m.Text(sheet.Title), v.Say("Untitled"))
	return statementCard(v.Lang, title, body, samples, paragraph("quiet", terms)).
		Open(isHomework).Class(classIf(!isHomework && !m.HasStatement(), "only-printed"))
}
