// Package paste brings whatever was pasted to one form, a small part of Markdown:
//
//	## A heading
//	A paragraph, with $TeX$ and `code`, neither broken over lines. A dollar sign itself is \$.
//	- an item of a list
//	> $N$ $M$      a line of a picture of the input
//	| a | b |      a row of a table
//
// and fenced blocks, whose text is kept exactly. Those marked input1, output1 and so on are samples.
// A text keeps its lines, since a sample may have no mark there; HTML and TeX give a line for each paragraph.
// Formulas that were typed without dollars are left to [Marker].
package paste

import (
	"strings"

	"upsolve/internal/pattern"
)

// LostFormula stands for a formula that can't be read, such as one that is only a picture.
const LostFormula = "$" + lostTeX + "$"

const lostTeX = `\boxed{?}`

// longestProse is in bytes. No statement has as much beside its samples, so a text with more is not worked on.
const longestProse = 100 << 10

// Text returns what to keep of a paste: HTML as Markdown, and any other text as it is.
func Text(pasted string) string {
	if !isHTML(pasted) {
		return pasted
	}
	text, isPlain := fromHTML(pasted)
	if isPlain {
		return text
	}
	return Markdown(text)
}

// Markdown returns a kept text in the one form.
func Markdown(kept string) string {
	text := replaceEach(strings.TrimPrefix(kept, "\ufeff"), "\r\n", "\n", "\r", "\n", "\x00", "", "\u00a0", " ")
	if isHTML(text) {
		text, _ = fromHTML(text)
	}
	if len(text) <= longestProse && isTeX(text) {
		text = fromTeX(text)
	}
	parts := split(text)
	prose := proseOf(parts)
	if len(prose) > longestProse {
		return text
	}
	mend, hasTriples := unchanged, strings.Count(prose, "$$$") > 1
	if !hasTriples && !hasDollars(prose) {
		mend = copiedBy(prose)
	}
	var out strings.Builder
	for _, p := range parts {
		if p.isProse {
			p.text = tidy(mend(p.text), hasTriples)
		}
		out.WriteString(p.text)
	}
	return out.String()
}

func replace(text, expression, with string) string {
	return pattern.Compiled(expression).ReplaceAllString(text, with)
}

// rewrite replaces each match by what a function makes of it. The match is group 0.
func rewrite(text, expression string, with func(groups []string) string) string {
	var out strings.Builder
	done := 0
	for _, at := range pattern.Compiled(expression).FindAllStringSubmatchIndex(text, -1) {
		groups := make([]string, len(at)/2)
		for i := range groups {
			groups[i] = text[max(at[2*i], 0):max(at[2*i+1], 0)]
		}
		out.WriteString(text[done:at[0]] + with(groups))
		done = at[1]
	}
	return out.String() + text[done:]
}

// replaceEach takes pairs of an old text and a new one, and replaces them in turn.
func replaceEach(text string, pairs ...string) string {
	for i := 0; i < len(pairs); i += 2 {
		text = strings.ReplaceAll(text, pairs[i], pairs[i+1])
	}
	return text
}

// squeeze turns each run of spaces of any kind into one, and trims the ends.
func squeeze(text string) string { return strings.Join(strings.Fields(text), " ") }
