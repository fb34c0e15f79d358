package cpp

import (
	"maps"
	"slices"
	"strings"

	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
)

// A pointer is followed only into memory that the tracer knows: an array, a literal, or a block of the heap.

// literals lists the program's strings. The compiler keeps one copy of each, so a pointer to one can be recognised.
func (r *rewriter) literals() string {
	all := map[string]bool{`""`: true}
	for _, t := range r.Tokens {
		if len(t.Text) > 1 && t.Text[0] == '"' && !strings.Contains(t.Text, "\n") {
			all[t.Text] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(all)), ",")
}

func (r *rewriter) followsHeap() bool {
	return !r.left.isModest && !pattern.Matches(`operator\s*(new|delete)`, r.code)
}

// renameAllocations does so only if every block that is freed will be seen to be.
func (r *rewriter) renameAllocations() {
	var calls []syntax.Token
	for i, t := range r.Tokens {
		if !t.Is("malloc", "calloc", "realloc", "free") {
			continue
		}
		before := r.token(i - 1)
		if !r.token(i+1).Is("(") || before.Is(".", "->", "::") || before.IsWord() && !before.Is("return", "else") {
			return
		}
		calls = append(calls, t)
	}
	for _, t := range calls {
		r.replace(t.Start, t.End, "__trace_"+t.Text)
	}
}
