package python

import (
	"strings"

	"upsolve/internal/why/mutant"
)

// ownsLines reports whether no other statement shares a statement's lines.
func (e *editor) ownsLines(n *node) bool {
	return !n.Parent.Is("StatementGroup") && mutant.LineStart(e.code, n.Start)+len(e.indentation(n)) == n.Start
}

func (e *editor) indentation(n *node) string { return mutant.Indentation(e.code, n.Start) }

// lines returns a statement's, without the last one's end.
func (e *editor) lines(n *node) span {
	return span{mutant.LineStart(e.code, n.Start), mutant.LineEnd(e.code, n.End)}
}

// indented returns a statement's lines, with another indentation for the first.
func (e *editor) indented(n *node, indentation string) string {
	at := e.lines(n)
	lines := strings.Split(e.code[at.start:at.end], "\n")
	for i, line := range lines {
		if rest, isIndented := strings.CutPrefix(line, e.indentation(n)); isIndented && strings.TrimSpace(line) != "" {
			lines[i] = indentation + rest
		}
	}
	return strings.Join(lines, "\n")
}

// reindented puts a run of statements at another depth.
func (e *editor) reindented(statements []*node, indentation string) (changes []mutant.Change) {
	for _, n := range statements {
		at := e.lines(n)
		changes = append(changes, mutant.Change{Start: at.start, End: at.end, Text: e.indented(n, indentation)})
	}
	return changes
}

// removed takes out a statement's lines.
func (e *editor) removed(n *node) mutant.Change {
	at := e.lines(n)
	if at.end < len(e.code) {
		return mutant.Change{Start: at.start, End: at.end + 1}
	}
	return mutant.Change{Start: max(0, at.start-1), End: at.end}
}

// linesAfter and linesBefore put whole lines next to a statement's.
func (e *editor) linesAfter(n *node, lines string) mutant.Change {
	return inserted(e.lines(n).end, "\n"+lines)
}

func (e *editor) linesBefore(n *node, lines string) mutant.Change {
	return inserted(e.lines(n).start, lines+"\n")
}

// insertAfter adds a simple statement.
func (e *editor) insertAfter(kind mutant.Kind, oddness int, n *node, statement string) {
	line := e.lineAt(n.End - 1)
	if e.ownsLines(n) {
		e.addAt(line, kind, oddness, e.linesAfter(n, e.indentation(n)+statement))
	} else {
		e.addAt(line, kind, oddness, inserted(n.End, "; "+statement))
	}
}

// step returns what the program indents a block by.
func (e *editor) step() string {
	for line := range strings.Lines(e.code) {
		if indentation := mutant.Indentation(line, 0); indentation != "" && strings.TrimSpace(line) != "" {
			return indentation
		}
	}
	return "    "
}

func statementsIn(block *node) []*node { return childrenThat(block, isStatement) }

// neighbour returns the statement so many places after n in its block, or nil.
func neighbour(n *node, places int) *node {
	if other := n.Sibling(places); other != nil && isStatement(other) {
		return other
	}
	return nil
}

func isAloneInBlock(n *node) bool { return n.Parent.Is("Body") && len(statementsIn(n.Parent)) == 1 }
