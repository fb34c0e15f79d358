package paste

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

// is reports whether a node is an element that fits one of some selectors: a tag, a .class or an #id.
func is(n *html.Node, selectors ...string) bool {
	if n == nil || n.Type != html.ElementNode {
		return false
	}
	classes, id := attribute(n, "class"), attribute(n, "id")
	return slices.ContainsFunc(selectors, func(selector string) bool {
		switch name := selector[1:]; selector[0] {
		case '.':
			return strings.Contains(classes, name) && slices.Contains(strings.Fields(classes), name)
		case '#':
			return id == name
		}
		return n.Data == selector
	})
}

// outermost returns the elements under a node that fit a selector, without those inside them.
func outermost(n *html.Node, selectors ...string) (found []*html.Node) {
	for child := range n.ChildNodes() {
		if is(child, selectors...) {
			found = append(found, child)
		} else {
			found = append(found, outermost(child, selectors...)...)
		}
	}
	return found
}

// first returns the first element under a node that fits a selector, or nil.
func first(n *html.Node, selectors ...string) *html.Node {
	for inner := range n.Descendants() {
		if is(inner, selectors...) {
			return inner
		}
	}
	return nil
}

// content returns all the text under a node, as its source has it.
func content(n *html.Node) string {
	var text strings.Builder
	for inner := range n.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return text.String()
}
