package ui

import (
	"cmp"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// samplesToShow are the statement's own, or else the problem's. Of a long one, they have the beginning.
func (v ownView) samplesToShow(hidesAnswerTo func(text.Text) bool) (samples []solver.Sample, hidesAny bool) {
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
	var prose []app.UI
	for _, block := range m.Statement.Blocks {
		if !block.IsNote || !hidesAnAnswer {
			prose = append(prose, blockView(block))
		}
	}
	switch {
	case !m.HasStatement() || m.Statement.Fault != nil && hidesAnAnswer:
		prose = []app.UI{app.H3().Text(v.Say("The input's format")), app.Pre().TabIndex(0).Text(m.Text(sheet.Format))}
	case m.Statement.Fault != nil:
		prose = []app.UI{paragraph("as-typed", beginning(v.Lang, m.Fields[sheet.Statement].Text(), longText))}
	case m.Statement.Sheet == nil:
		prose = []app.UI{paragraph("quiet", v.Say("Loading…"))}
	}
	limits := m.Limits()
	terms := v.Say("The judge allows {0} and {1}.", v.Duration(limits.Time), v.Memory(limits.Memory))
	if files := strings.TrimSpace(limits.InputFile + " " + limits.OutputFile); files != "" {
		terms += " " + v.Say("Its files: {0}.", files)
	}
	title := cmp.Or(m.Text(sheet.Title), v.Say("Untitled"))
	return statementCard(v.Lang, title, prose, samples, paragraph("quiet", terms)).
		Open(isHomework).Class(classIf(!isHomework && !m.HasStatement(), "only-printed"))
}

func blockView(block searching.Block) app.UI {
	switch block.Kind {
	case searching.Heading:
		return app.H3().Body(withFormulas(block.Text)...)
	case searching.Verbatim:
		return app.Pre().TabIndex(0).Text(block.Text)
	case searching.Table:
		var rows []app.UI
		for line := range strings.Lines(block.Text) {
			var cells []app.UI
			for cell := range strings.SplitSeq(line, "\t") {
				cells = append(cells, app.Td().Body(withFormulas(cell)...))
			}
			rows = append(rows, app.Tr().Body(cells...))
		}
		return div("wide", app.Table().Body(app.TBody().Body(rows...))).TabIndex(0)
	default:
		return app.P().Class(string(block.Kind)).Body(withFormulas(block.Text)...)
	}
}

// withFormulas sets a text that has $TeX$ and `code`. web/formula.js draws the formulas.
func withFormulas(marked string) (parts []app.UI) {
	const dollar = "\x00" // stands for an escaped one meanwhile
	rest := strings.ReplaceAll(marked, `\$`, dollar)
	plain := func(s string) string { return strings.ReplaceAll(s, dollar, "$") }
	for {
		start := strings.IndexAny(rest, "$`")
		if start < 0 {
			break
		}
		inner, after, isClosed := strings.Cut(rest[start+1:], rest[start:start+1])
		if !isClosed {
			break
		}
		var part app.UI = app.Code().Text(plain(inner))
		if rest[start] == '$' {
			part = app.Elem("upsolve-formula").DataSet("tex", strings.ReplaceAll(inner, dollar, `\$`))
		}
		parts, rest = append(parts, app.Text(plain(rest[:start])), part), after
	}
	return append(parts, app.Text(plain(rest)))
}

// door is the card that the page opens on. A statement has its samples' answers, so homework hides the box.
func (v ownView) door(page *frame.Machine, hidesBox bool) app.UI {
	f, asksTrust := v.m.Fields[sheet.Statement], page.IsOwn() && !v.m.IsTrusted() && !isAnsweringHomework(page)
	area := textArea(v.Lang, f, "").Aria("describedby", "statement-status").
		Placeholder(v.Say("Copy the whole problem from the judge's page, with its samples, and paste it here."))
	box := v.part(f, v.Say("The statement"), area, fileButtons(v.Lang, f, "statement-file"),
		app.Div().ID("statement-status").Role("status").Aria("busy", v.m.IsReading).Body(v.readingStatus()...))
	return app.Section().ID("own").Class("card").Hidden(!page.IsOwn() || hidesBox && !asksTrust).Body(
		app.Div().Hidden(hidesBox).Body(box),
		when(asksTrust, v.trust),
	)
}

func (v ownView) readingStatus() (said []app.UI) {
	m := v.m
	switch {
	case m.IsReading:
		return []app.UI{paragraph("quiet", v.Say("Reading the statement…"))}
	case m.Statement.Fault != nil:
		reason := wording.Sentence(v.Pick(m.Statement.Fault.Said))
		return []app.UI{paragraph("message bad", reason+" "+v.Say("The text is kept, and nothing else has changed."))}
	case m.Statement.Sheet == nil:
		return nil
	case m.Left != nil:
		said = append(said, paragraph("message note", v.Say("This is another statement, so it starts a new problem. "+
			"{0} is kept, with its reference, among your problems.", v.Quote(v.titleOf(*m.Left)))))
	}
	_, samples := m.SamplesHeld()
	outcome, tone := v.Say("Read, with {0} {0|sample|samples}.", samples), "good"
	warn := func(isSo bool, warning string) {
		if isSo {
			outcome, tone = outcome+" "+warning, "warning"
		}
	}
	unread := len(sheet.Unread(m.Text(sheet.Format)))
	warn(m.HasNoFormat(), v.Say("The input's format wasn't understood: write it below."))
	warn(sheet.HasGuess(m.Text(sheet.Format)), v.Say("Some of the format is a guess."))
	warn(unread > 0, v.Say("Sentences not understood: {0}.", unread))
	warn(m.IsCorrected(), v.Say("Your corrections stay in force."))
	return append(said, app.P().Class("message "+tone).Body(app.Text(outcome+" "),
		button("to-summary", v.Say("See what was read"), func() { reveal("summary") }).Class("to-line")))
}
