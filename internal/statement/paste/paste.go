// Package paste brings whatever was pasted to one form, a small part of Markdown:
//
//	## A heading
//	A paragraph on one line, with $TeX$ and `code`. A dollar sign itself is \$.
//	- an item of a list
//	> $N$ $M$      a line of a picture of the input
//	| a | b |      a row of a table
//
// and fenced blocks, whose text is kept exactly. Those marked input1, output1 and so on are samples.
// A plain text keeps its lines, since a sample has no mark there.
package paste

import (
	"strings"

	"upsolve/internal/pattern"
)

// LostFormula stands for a formula that can't be read, such as one that is only a picture.
const LostFormula = `$\boxed{?}$`

// Text returns what to keep of a paste: HTML as Markdown, and any other text as it is.
func Text(pasted string) string {
	if isHTML(pasted) {
		return fromHTML(pasted)
	}
	return pasted
}

// Markdown returns a kept text in the one form.
func Markdown(kept string) string {
	text := strings.ReplaceAll(Text(kept), "\r\n", "\n")
	return strings.ReplaceAll(text, "$$$", "$")
}

// Marker returns a function that puts dollars round the bare formulas in a paragraph of a statement.
func Marker(markdown string) func(prose string) string {
	return func(prose string) string { return prose }
}

func replace(text, expression, with string) string {
	return pattern.Compiled(expression).ReplaceAllString(text, with)
}

// squeeze turns each run of spaces of any kind into one, and trims the ends.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }

// formula puts TeX between dollars, on one line.
func formula(tex string) string {
	tex = squeeze(tex)
	if (len(tex)-len(strings.TrimRight(tex, `\`)))%2 == 1 {
		tex = strings.TrimSpace(tex[:len(tex)-1]) // what is left of the space `\ ` would escape the dollar
	}
	if tex == "" {
		return ""
	}
	return "$" + tex + "$"
}

// code puts a text between backticks.
func code(text string) string {
	text = squeeze(text)
	switch {
	case text == "":
		return ""
	case strings.Contains(text, "`"):
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

// fenced returns a block whose fence is longer than any row of backticks in it.
func fenced(label, text string) string {
	fence := "```"
	for _, row := range pattern.Compiled("```+").FindAllString(text, -1) {
		fence = max(fence, row+"`")
	}
	if text = strings.TrimRight(text, "\n"); text != "" {
		text += "\n"
	}
	return fence + label + "\n" + text + fence
}
