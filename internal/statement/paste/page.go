package paste

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"upsolve/internal/pattern"
)

// clipboardHeader is what Windows puts before the HTML in its clipboard.
const clipboardHeader = `^Version:[\d.]+\s+(?:(?:Start|End|Source)\w+:.*\s+)+`

// furniture is what a page has beside its statement.
var furniture = []string{
	"head", "title", "style", "noscript", "template", "iframe", "object", "svg", "canvas", "video", "audio",
	"nav", "footer", "button", "select", "textarea", "input", "dialog", "rt", "rp",
	".btn", ".btn-copy", ".div-btn-copy", ".input-output-copier", ".copy-button", ".sidebar", "#sidebar", ".nav",
	".MathJax_Preview", "#MathJax_Message", ".problem_source", ".problem_links", ".problem_tags_toggle",
	".book-bookmark", ".book-close", "#edit-and-submit-tab", "#submissions-tab", "#submit", ".submit_box",
}

func isHTML(text string) bool {
	text = strings.TrimLeft(text, "\ufeff \t\r\n")
	if pattern.Matches(clipboardHeader, text) {
		return true
	}
	// Firefox's copy begins where the selection does, with any tag or with none.
	const opening = `^(?i)<(?:!doctype|!--|\?xml|[a-z][a-z\d-]*[\s/>])`
	const judgesClass = `<(?:div|span|mjx-container) class="(?:MathJax|katex|tex-span|section-title)`
	const markdown = "(?m)^(?:#{1,6} \\pL|```)" // which may begin with a tag too
	if !pattern.Matches(opening, text) && !pattern.Matches(judgesClass, text) {
		return false
	}
	mayBeMarkdown := strings.Contains(text, "\n#") || strings.Contains(text, "\n```")
	return !mayBeMarkdown || pattern.Matches(`(?i)<(?:html|meta)\b`, text) ||
		!pattern.Matches(markdown, replace(text, `(?is)<pre.*?</pre>`, ""))
}

// fromHTML returns the statement of a page, or of a part of one, as Markdown.
// But an editor's copy is only a plain text in wrapping, and that is returned as it was.
func fromHTML(text string) (statement string, isPlain bool) {
	text = replace(strings.TrimLeft(text, "\ufeff \t\r\n"), clipboardHeader, "")
	page := parsed(text)
	if wrapping := plainWrapping(page); wrapping != nil {
		return verbatim(wrapping, true), true
	}
	// Samples that are typed as paragraphs have no empty lines between them.
	return strings.Join(each(split(markdownOf(page)), func(p part) string {
		if p.isProse || fenceOf(p.text[:min(len(p.text), 3)]) != "" {
			return p.text
		}
		return strings.ReplaceAll(p.text, "\n\n", "\n")
	}), ""), false
}

// parsed returns a pruned tree. HTML that is nested more deeply than any real page gives only its text.
func parsed(text string) *html.Node {
	page, err := html.Parse(strings.NewReader(text))
	if err != nil {
		page = &html.Node{Type: html.DocumentNode}
		page.AppendChild(&html.Node{Type: html.TextNode, Data: html.UnescapeString(replace(text, `<[^<>]*>`, " "))})
	}
	prune(page, first(page, ".lang-en") != nil)
	return page
}

func markdownOf(page *html.Node) string {
	w := writer{source: &source{dollar: "$"}}
	if hasFormula(page) && !hasTriple(page) {
		w.dollar = `\$`
	}
	for _, part := range statementParts(page) {
		w.block(part)
	}
	return w.markdown() + "\n"
}

// plainWrapping returns the element that has all of a page's text and keeps its spaces, if there is one.
func plainWrapping(n *html.Node) *html.Node {
	keepsSpaces := is(n, "pre") || pattern.Matches(`white-space(?:-collapse)?: ?pre`, attribute(n, "style"))
	if keepsSpaces && !hasFormula(n) && first(n, "p", "table", "sup", "sub", "h1", "h2", "h3") == nil {
		return n
	}
	filled := slices.DeleteFunc(slices.Collect(n.ChildNodes()), func(child *html.Node) bool {
		return child.FirstChild == nil && (child.Type != html.TextNode || strings.TrimSpace(child.Data) == "")
	})
	if len(filled) != 1 {
		return nil
	}
	return plainWrapping(filled[0])
}

// prune removes what is hidden or is no part of a statement, and puts each formula's TeX in its place.
func prune(n *html.Node, hasEnglish bool) {
	for _, child := range slices.Collect(n.ChildNodes()) {
		tex, isFormula := renderedTeX(child)
		switch {
		case isFormula:
			element := &html.Node{Type: html.ElementNode, Data: formulaTag}
			element.AppendChild(&html.Node{Type: html.TextNode, Data: tex})
			n.InsertBefore(element, child)
			n.RemoveChild(child)
		case is(child, ".lang-en"):
			prune(child, hasEnglish)
		case isHidden(child), is(child, furniture...), is(child, "script"), hasEnglish && is(child, ".lang-ja"):
			n.RemoveChild(child)
		default:
			prune(child, hasEnglish)
		}
	}
}

func isHidden(n *html.Node) bool {
	return slices.ContainsFunc(n.Attr, func(a html.Attribute) bool {
		return a.Key == "hidden" || a.Key == "style" &&
			(strings.Contains(a.Val, "display: none") || strings.Contains(a.Val, "display:none"))
	})
}

// statementParts returns the elements that a known judge keeps its statement in, or else the whole page.
func statementParts(page *html.Node) []*html.Node {
	if atCoder := first(page, "#task-statement"); atCoder != nil {
		return []*html.Node{atCoder.Parent} // the title and the limits stand before it
	}
	// Informatics has the class of Codeforces too, but its title and limits stand outside.
	parts := outermost(page, ".problem-statement", ".problem_content")
	if len(parts) > 0 && first(parts[0], ".header", ".problem_title", "h1") != nil {
		return parts
	}
	return []*html.Node{page}
}
