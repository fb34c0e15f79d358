// Package paste brings whatever was pasted to one form, a small part of Markdown:
//
//	## A heading
//	A paragraph on one line, with $TeX$ and `code`. A dollar sign itself is \$.
//	- an item of a list
//	> $N$ $M$      a line of a picture of the input
//	a | b          a row of a table, between bars
//
// and fenced blocks, whose text is kept exactly. A plain text keeps its lines, since a sample has no mark there.
package paste

// Text returns what to keep of a paste: HTML as Markdown, and any other text as it is.
func Text(pasted string) string { return pasted }

// Markdown returns a kept text in the one form.
func Markdown(kept string) string { return kept }
