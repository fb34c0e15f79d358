package statement

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/wording"
)

// text writes the format: the layout, the facts, the guesses and the unread sentences, with blank lines between.
func (d *draft) text(lang wording.Lang) string {
	written := func(lines []syntax.Line) string { return (&syntax.File{Lines: lines}).String() }
	remark := func(text string) string { return lang.Pick(sheet.GuessMark) + text + "\n" }
	parts := []string{written(d.Layout), written(linesOf(d.facts))}
	if d.guessed != nil {
		parts[0] = remark(lang.Say("the layout, from the samples. Check it, and delete this comment.")) + parts[0]
	}
	if len(d.guesses) > 0 {
		advice := lang.Say("the lines below, from the samples. Correct them, and delete this comment.")
		parts = append(parts, remark(advice)+written(d.guesses))
	}
	parts = append(parts, d.unreadLines(syntax.MaxBytes-len(strings.Join(parts, "\n")), lang))
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// unreadLines writes each unread sentence once, in the statement's order, within so many bytes.
func (d *draft) unreadLines(room int, lang wording.Lang) string {
	const longest, spare = 500, 2000 // the user needs room to add lines
	var text strings.Builder
	isWritten := map[string]bool{}
	byPlace := func(a, b document.Sentence) int { return cmp.Compare(a.Block, b.Block) }
	for _, sentence := range slices.SortedStableFunc(slices.Values(d.unread), byPlace) {
		letters := []rune(strings.Join(strings.Fields(sentence.Text), " "))
		if len(letters) > longest {
			letters = append(letters[:longest], '…')
		}
		line := sheet.UnreadMark + string(letters) + "\n"
		if text.Len()+len(line) > room-spare {
			return text.String() + sheet.UnreadMark + lang.Say("the rest of the statement") + "\n"
		}
		if !isWritten[line] {
			text.WriteString(line)
		}
		isWritten[line] = true
	}
	return text.String()
}

// summary gives the format's lines with their sentences. Neighbours from one sentence stand together.
func (d *draft) summary() (lines []Line) {
	add := func(text, sentence string) {
		if last := len(lines) - 1; last >= 0 && lines[last].Sentence == sentence {
			lines[last].Text += "\n" + text
		} else {
			lines = append(lines, Line{Part: sheet.Format, Text: text, Sentence: sentence})
		}
	}
	sentence := ""
	syntax.Walk(d.Layout, func(l syntax.Line, depth int) {
		sentence = cmp.Or(d.Sources[l].Text, sentence)
		add(strings.Repeat("  ", depth)+l.String(), sentence)
	})
	for _, f := range d.facts {
		add(f.Line.String(), f.Sentence.Text)
	}
	for _, l := range d.guesses {
		add(l.String(), "")
	}
	return lines
}
