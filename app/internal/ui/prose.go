package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol/searching"
)

// prose is the text of an own problem's statement. As a component, it isn't built anew after each event.
type prose struct {
	app.Compo
	Blocks     []searching.Block
	HidesNotes bool
}

func (p *prose) Render() app.UI {
	var shown []app.UI
	room := 5 * longText // no real statement is longer, and megabytes of formulas would stop the page
	for _, block := range p.Blocks {
		if room -= len(block.Text); room < 0 {
			return app.Div().Body(append(shown, paragraph("", "…"))...)
		}
		if !block.IsNote || !p.HidesNotes {
			shown = append(shown, blockView(block))
		}
	}
	return app.Div().Body(shown...)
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
