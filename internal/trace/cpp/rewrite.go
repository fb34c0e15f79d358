package cpp

import (
	"fmt"
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/source"
	"upsolve/internal/trace/wire"
)

// rewriter walks the tree in the order of the code, and notes what to add.
type rewriter struct {
	*program
	left      restraint
	edits     []edit
	variables int                      // so far; it numbers their objects
	structs   map[string]*grammar.Node // by name
	untraced  []*grammar.Node          // functions that are in use, and have no steps
	function  *function                // that is being rewritten
	hasMain   bool
}

type edit struct {
	start, end int
	text       string
}

// rewrite also returns how many lines stand before the user's first.
func rewrite(p *program, left restraint) (code string, offset int, err error) {
	r := &rewriter{program: p, left: left, structs: map[string]*grammar.Node{}}
	r.outerItems(p.Root)
	if !r.hasMain {
		return "", 0, fmt.Errorf("%w: its function main can't be read", wire.ErrUntraceable)
	}
	if r.followsHeap() {
		r.renameAllocations()
	}
	header := r.header()
	return header + r.edited() + "\n\n" + runtimeFile("ending.h"), strings.Count(header, "\n"), nil
}

func (r *rewriter) add(at int, format string, args ...any) {
	r.replace(at, at, fmt.Sprintf(format, args...))
}

func (r *rewriter) replace(start, end int, text string) {
	r.edits = append(r.edits, edit{start, end, " " + text + " " + source.LineEndsOf(r.code[start:end])})
}

func (r *rewriter) edited() string {
	slices.SortStableFunc(r.edits, func(a, b edit) int { return a.start - b.start })
	var text strings.Builder
	copied := 0
	for _, e := range r.edits {
		text.WriteString(r.code[copied:max(copied, e.start)] + e.text)
		copied = max(copied, e.end)
	}
	return text.String() + r.code[copied:]
}

func (r *rewriter) isLeft(n *grammar.Node) bool { return r.left.lines[r.lineAt(n.Start)] }

// outerItems rewrites what stands outside all functions and structs.
func (r *rewriter) outerItems(n *grammar.Node) {
	for _, item := range n.Children {
		switch {
		case item.Is("FunctionDefinition"):
			r.functionDefinition(item, nil)
		case item.Is(structKinds...):
			r.structure(item)
		case item.Is("Declaration"):
			r.globals(item)
		default:
			r.outerItems(item)
		}
	}
}
