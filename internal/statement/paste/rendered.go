package paste

import (
	"strings"

	"golang.org/x/net/html"

	"upsolve/internal/pattern"
)

// formulaTag names the element that prune leaves for a formula. No parsed tag has a space.
const formulaTag = "a formula"

// renderedTeX returns the TeX of an element that shows a formula, and whether it is one.
func renderedTeX(n *html.Node) (tex string, isFormula bool) {
	switch {
	case isTeXScript(n):
		return content(n), true
	case is(n, "math"):
		return fromMathML(n), true
	case is(n, ".MathJax", ".MathJax_CHTML", ".MathJax_SVG", ".MathJax_PHTML", ".katex", "mjx-container"):
		return frameTeX(n), true
	case is(n, "span", "div") && is(n, ".math") && n.FirstChild == n.LastChild && isBareTeX(n.FirstChild):
		return content(n), true
	case is(n, "img") && is(n, ".tex-formula", ".tex", ".latex", ".math"):
		if alt := strings.Trim(attribute(n, "alt"), "$ "); alt != "" {
			return alt, true
		}
		return lostTeX, true
	}
	return "", false
}

// isBareTeX reports whether a node is a formula's source with no marks round it, as CSES has before it is drawn.
func isBareTeX(n *html.Node) bool {
	return n != nil && n.Type == html.TextNode && !pattern.Matches(`^\s*(?:\$|\\[(\[])`, n.Data)
}

func isTeXScript(n *html.Node) bool {
	return is(n, "script") && strings.HasPrefix(attribute(n, "type"), "math/tex")
}

// frameTeX returns the TeX of what MathJax or KaTeX drew, or nothing if the script with its source follows.
func frameTeX(frame *html.Node) string {
	if isTeXScript(frame.NextSibling) || frame.NextSibling == nil && isTeXScript(frame.Parent.NextSibling) {
		return ""
	}
	if math := first(frame, "math"); math != nil {
		return fromMathML(math)
	}
	described, err := html.Parse(strings.NewReader(attribute(frame, "data-mathml")))
	if err == nil && first(described, "math") != nil {
		return fromMathML(first(described, "math"))
	}
	return lostTeX
}
