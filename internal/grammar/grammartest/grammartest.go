// Package grammartest gives tests the grammars.
package grammartest

import (
	"errors"
	"testing"

	"upsolve/internal/grammar"
	"upsolve/internal/grammar/machine"
	"upsolve/internal/need"
)

// Parser ends the test if the grammars weren't bundled.
func Parser(t testing.TB) grammar.Parser {
	t.Helper()
	parser, err := machine.Parser()
	if errors.Is(err, machine.ErrNotBuilt) {
		need.File(t, "internal/grammar/machine/built/trees.js", "make grammars")
	}
	if err != nil {
		t.Fatal(err)
	}
	return parser
}
