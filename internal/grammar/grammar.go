// Package grammar gives the syntax trees of C++ and Python, by the editor's grammars. Those are scripts: the searcher
// imports them, and package machine interprets them. They don't expand macros, and mark what they can't read as Error.
package grammar

import (
	"errors"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/language"
)

// Error is the kind of a node that stands for a mistake.
const Error = "⚠"

// Node is a part of a program. Most keywords and signs are nodes too.
type Node struct {
	Kind       string // as the grammar names it, such as IfStatement
	Start, End int    // in bytes
	Parent     *Node
	Children   []*Node
}

// Parser calls treeOf in web/grammar/trees.js.
type Parser func(id language.ID, ascii string) (string, error)

// Parse returns the root. Any language but Python is read as C++.
func (p Parser) Parse(id language.ID, code string) (*Node, error) {
	// Offsets are then the same in both languages, and the grammar of C++ knows only Latin letters in names.
	ascii := []byte(code)
	for i, b := range ascii {
		if b >= utf8.RuneSelf {
			ascii[i] = 'x'
		}
	}
	flat, err := p(id, string(ascii))
	if err != nil {
		return nil, err
	}
	return unflatten(flat)
}

func unflatten(flat string) (*Node, error) {
	var open []*Node // by depth
	for line := range strings.Lines(flat) {
		fields := strings.SplitN(strings.TrimSuffix(line, "\n"), " ", 4)
		depth, _ := strconv.Atoi(fields[0])
		node := &Node{Kind: fields[3]}
		node.Start, _ = strconv.Atoi(fields[1])
		node.End, _ = strconv.Atoi(fields[2])
		if depth > 0 {
			node.Parent = open[depth-1]
			node.Parent.Children = append(node.Parent.Children, node)
		}
		open = append(open[:depth], node)
	}
	if len(open) == 0 {
		return nil, errors.New("the grammar gave no tree")
	}
	return open[0], nil
}

// Text returns the node's part of the code that was parsed.
func (n *Node) Text(code string) string { return code[n.Start:n.End] }

// Is reports whether the node is of one of the kinds. It may be nil.
func (n *Node) Is(kinds ...string) bool { return n != nil && slices.Contains(kinds, n.Kind) }

// Child returns the first that is of one of the kinds, or nil.
func (n *Node) Child(kinds ...string) *Node {
	for _, child := range n.Children {
		if child.Is(kinds...) {
			return child
		}
	}
	return nil
}

// Around returns the nearest ancestor that is of one of the kinds, or nil.
func (n *Node) Around(kinds ...string) *Node {
	around := n.Parent
	for around != nil && !around.Is(kinds...) {
		around = around.Parent
	}
	return around
}

// Sibling returns the node so many places after this one, or nil.
func (n *Node) Sibling(places int) *Node {
	at := slices.Index(n.Parent.Children, n) + places
	if at < 0 || at >= len(n.Parent.Children) {
		return nil
	}
	return n.Parent.Children[at]
}

// HasError reports whether the node or any below it stands for a mistake.
func (n *Node) HasError() bool {
	for part := range n.All() {
		if part.Is(Error) {
			return true
		}
	}
	return false
}

// All yields the node and all below it, in the order of their starts.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if !yield(n) {
		return false
	}
	for _, child := range n.Children {
		if !child.walk(yield) {
			return false
		}
	}
	return true
}

// LineAt returns the number, from 1, of the line that has a byte.
func LineAt(code string, offset int) int { return 1 + strings.Count(code[:offset], "\n") }
