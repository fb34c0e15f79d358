package paste

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"upsolve/internal/pattern"
)

// fromMathML returns TeX. A clipboard has only MathML: browsers don't copy the hidden source of a formula.
func fromMathML(n *html.Node) string {
	var children []*html.Node
	for child := range n.ChildNodes() {
		if is(child, "annotation") && strings.Contains(attribute(child, "encoding"), "tex") {
			return content(child)
		}
		if child.Type == html.ElementNode && !is(child, "annotation", "annotation-xml") {
			children = append(children, child)
		}
	}
	if is(n, "mi", "mn", "mo", "mtext", "ms") {
		return mathToken(n)
	}
	if letters, isWord := spelled(children); isWord {
		return `\mathrm` + group(letters)
	}
	parts := each(children, fromMathML)
	part := func(i int) string { return append(parts, "", "", "")[i] }
	switch n.Data {
	case "msub", "munder":
		return part(0) + "_" + group(part(1))
	case "msup", "mover":
		if squeeze(part(1)) == "'" {
			return part(0) + "'"
		}
		return part(0) + "^" + group(part(1))
	case "msubsup", "munderover":
		return part(0) + "_" + group(part(1)) + "^" + group(part(2))
	case "mfrac":
		if strings.HasPrefix(attribute(n, "linethickness"), "0") {
			return group(part(0) + ` \atop ` + part(1))
		}
		return `\frac` + group(part(0)) + group(part(1))
	case "mroot":
		return `\sqrt[` + part(1) + "]" + group(part(0))
	case "msqrt":
		return `\sqrt` + group(strings.Join(parts, ""))
	case "mfenced":
		return "(" + strings.Join(parts, ",") + ")"
	case "mtable":
		return `\begin{matrix}` + strings.Join(parts, ` \\ `) + `\end{matrix}`
	case "mtr":
		return strings.Join(parts, " & ")
	case "mspace":
		if attribute(n, "width") != "0em" {
			return `\,`
		}
	case "mphantom":
		return ""
	}
	return strings.Join(parts, "")
}

// spelled returns the word that a row of upright letters makes, as \mathrm gives it.
func spelled(row []*html.Node) (letters string, isWord bool) {
	isOther := func(n *html.Node) bool { return !is(n, "mi") || attribute(n, "mathvariant") != "normal" }
	if len(row) < 2 || slices.ContainsFunc(row, isOther) {
		return "", false
	}
	letters = strings.Join(each(row, content), "")
	return letters, pattern.Matches(`^[A-Za-z]+$`, letters)
}

func mathToken(n *html.Node) string {
	text := plainLetters(content(n))
	escaped := replaceEach(text, `\`, `\backslash `, "{", `\{`, "}", `\}`, "_", `\_`)
	switch word := squeeze(text); {
	case strings.Trim(text, "\u2009\u200a\u2005\u2006") == "" && text != "":
		return `\,`
	case word == "":
		return `\ `
	case attribute(n, "mathvariant") == "monospace":
		return `\texttt` + group(symbolsAsTeX(escaped))
	case pattern.Matches(`^(?:`+functions+`)$`, word):
		return function(word)
	case is(n, "mtext", "ms"):
		return `\text{` + symbolsAsTeX(escaped) + "}"
	case pattern.Matches(`^[A-Za-z]{2,}$`, word):
		return `\mathrm` + group(word)
	}
	return symbolsAsTeX(escaped)
}
