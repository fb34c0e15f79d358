package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
)

// languageHelp is the format language on one screen. docs/format.md has all of it.
type languageHelp struct {
	app.Compo
	Lang wording.Lang
}

func (h *languageHelp) Render() app.UI {
	l := h.Lang
	var rows []app.UI
	for _, row := range [][2]string{
		{"n k", l.Say("a line with two numbers")},
		{"a[n]", l.Say("a line with n numbers")},
		{"repeat n-1\n  u v", l.Say("the indented lines, n−1 times; also for several cases")},
		{"one of\n  1 i x\n  \"get\" i", l.Say("one of several kinds of line")},
		{"1 <= k <= n <= 10^5\n0 <= a, b <= 10^9", l.Say("bounds; every number needs both")},
		{"sum(n) <= 2*10^5", l.Say("a total; also min, max")},
		{"1 <= p <= index(p)", l.Say("a position, from 1: these are parents")},
		{"s: [a-z]{1,100}\nrow: [.#]{w}", l.Say("words; their length is len(s)")},
		{"a is distinct", l.Say("or sorted, increasing, permutation")},
		{"u v is tree", l.Say("or simple, connected")},
		{"# …", l.Say("a comment, on a line of its own")},
	} {
		rows = append(rows, app.Tr().Body(app.Td().Body(app.Code().Text(row[0])), app.Td().Text(row[1])))
	}
	return fold("format-help", l.Say("How to write a format"), app.Table().Body(app.TBody().Body(rows...)))
}
