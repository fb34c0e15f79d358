package paste

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

var (
	blockTags = []string{
		"p", "div", "section", "article", "main", "header", "center", "blockquote", "ul", "ol", "dl", "dt", "dd", "hr",
		"details", "summary", "figure", "figcaption", "form", "tr", "td", "th", "caption",
	}
	displays = []string{".MathJax_Display", ".MathJax_SVG_Display", ".MJXc-display", ".katex-display", ".tex-equation"}
	formulas = []string{formulaTag, "var", ".tex-span"}
	titles   = []string{"h1", ".h2", ".problem_title"}
	headings = []string{"h2", "h3", "h4", "h5", "h6", ".section-title", ".problem_subtitle"}
)

// writer turns a pruned tree into Markdown.
type writer struct {
	blocks []string
	line   strings.Builder // of the paragraph under way
	prefix string          // what the next paragraph begins with
	depth  int             // of lists
	*source
}

// source is what all the writers of a page share.
type source struct {
	samples int    // how many were found in tables
	dollar  string // how to write one: it is a mere sign on a page whose formulas are elements
}

func (w *writer) markdown() string {
	w.endParagraph()
	return strings.Join(w.blocks, "\n\n")
}

func (w *writer) endParagraph() {
	if text := squeeze(w.line.String()); text != "" {
		w.blocks = append(w.blocks, w.prefix+text)
		w.prefix = ""
	}
	w.line.Reset()
}

func (w *writer) add(block string) {
	w.endParagraph()
	w.blocks = append(w.blocks, block)
}

func (w *writer) children(n *html.Node) {
	for child := range n.ChildNodes() {
		w.node(child)
	}
}

func (w *writer) block(n *html.Node) {
	w.endParagraph()
	w.children(n)
	w.endParagraph()
}

// oneLine returns what is under a node as one line.
func (w *writer) oneLine(n *html.Node) string {
	inner := writer{source: w.source}
	inner.children(n)
	return squeeze(inner.markdown())
}

// inline writes a formula or code, with the spaces that its element had at its ends.
func (w *writer) inline(text string, mark func(string) string) {
	before := w.line.String()
	if strings.HasPrefix(text, " ") || text != "" && strings.TrimRight(before, "$`") != before {
		w.line.WriteByte(' ')
	}
	w.line.WriteString(mark(text))
	if strings.HasSuffix(text, " ") {
		w.line.WriteByte(' ')
	}
}

func (w *writer) heading(mark string, n *html.Node) {
	if text := w.oneLine(n); text != "" {
		w.add(mark + text)
	}
}

func (w *writer) node(n *html.Node) {
	switch {
	case n.Type == html.TextNode:
		w.line.WriteString(replaceEach(n.Data, "$", w.dollar))
	case is(n, formulas...):
		w.inline(typedTeX(n), formula)
	case is(n, "pre"):
		w.add(w.preformatted(n))
	case is(n, "code", "tt", "kbd", "samp", ".tex-font-style-tt") && !hasFormula(n) && !hasTriple(n):
		w.inline(content(n), code)
	case is(n, "sup") && slices.Contains([]string{"st", "nd", "rd", "th"}, content(n)):
		w.line.WriteString("-" + content(n))
	case is(n, "sub", "sup"):
		w.line.WriteString(typedTeX(n))
	case is(n, "s", "del", "strike", ".tex-font-style-striked"):
	case is(n, "img") && strings.TrimSpace(w.line.String()) != "" && !is(n, ".tex-graphics"):
		w.inline(lostTeX, formula) // within a sentence it is no illustration
	case is(n, "br"):
		w.endParagraph()
	case is(n, ".title") && is(n.Parent, ".input", ".output"):
		w.heading("### ", n)
	case is(n, titles...), is(n, "div") && is(n, ".title"):
		w.heading("# ", n)
	case is(n, headings...):
		w.heading("## ", n)
	case is(n, ".property-title"):
		w.line.WriteString(w.oneLine(n) + ": ")
	case is(n, "li"):
		w.item(n)
	case is(n, "table"):
		w.table(n)
	case is(n, displays...): // its sentence goes on after it
		w.line.WriteString(" " + w.oneLine(n) + " ")
	case is(n, blockTags...):
		w.block(n)
	default:
		w.children(n)
	}
}

func (w *writer) item(n *html.Node) {
	const deepestItem = 4
	w.endParagraph()
	w.prefix = strings.Repeat("  ", min(w.depth, deepestItem)) + "- "
	w.depth++
	w.block(n)
	w.depth--
	w.prefix = ""
}

// preformatted returns a picture of the input if the element has formulas, and else a fenced block.
func (w *writer) preformatted(n *html.Node) string {
	if !hasFormula(n) {
		return fenced("", verbatim(n, true))
	}
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode && !is(inner.Parent, formulaTag) {
			inner.Data = strings.ReplaceAll(inner.Data, "\n", lineEnd)
		}
	}
	return figure(strings.ReplaceAll(w.oneLine(n), lineEnd, "\n"))
}

const lineEnd = "\x00"

// verbatim returns the lines of an element as a browser shows them.
func verbatim(n *html.Node, keepsSpaces bool) string {
	var text strings.Builder
	endLine := func() {
		if text.Len() > 0 && !strings.HasSuffix(text.String(), "\n") {
			text.WriteByte('\n')
		}
	}
	var walk func(n *html.Node, keepsSpaces bool)
	walk = func(n *html.Node, keepsSpaces bool) {
		for child := range n.ChildNodes() {
			switch {
			case child.Type == html.TextNode && keepsSpaces:
				text.WriteString(child.Data)
			case child.Type == html.TextNode:
				text.WriteString(strings.Trim(replace(child.Data, `[ \t\n]+`, " "), " "))
			case is(child, "br"):
				text.WriteByte('\n')
			case is(child, "div", "p", "li", "pre"):
				endLine()
				walk(child, keepsSpaces || is(child, "pre"))
				endLine()
			default:
				walk(child, keepsSpaces)
			}
		}
	}
	walk(n, keepsSpaces)
	return strings.ReplaceAll(text.String(), "\u00a0", " ")
}

// typedTeX returns the TeX of a formula that is typed as TeX, or with the tags for indices and powers.
func typedTeX(n *html.Node) string {
	var tex strings.Builder
	for child := range n.ChildNodes() {
		switch {
		case child.Type != html.TextNode:
			tex.WriteString(typedTeX(child))
		case is(n, formulaTag), is(n, "var") && strings.Contains(child.Data, `\`):
			tex.WriteString(child.Data)
		case is(n, "var"):
			tex.WriteString(symbolsAsTeX(child.Data))
		default:
			tex.WriteString(symbolsAsTeX(replaceEach(child.Data, "{", `\{`, "}", `\}`)))
		}
	}
	switch {
	case is(n, "sub"):
		return "_" + group(tex.String())
	case is(n, "sup"):
		return "^" + group(tex.String())
	}
	return tex.String()
}

func hasFormula(n *html.Node) bool { return first(n, formulas...) != nil }

// hasTriple reports whether an element has a formula of Codeforces that was not rendered.
func hasTriple(n *html.Node) bool { return strings.Count(content(n), "$$$") > 1 }
