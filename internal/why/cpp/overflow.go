package cpp

import (
	"slices"

	"upsolve/internal/grammar"
	"upsolve/internal/language"
	"upsolve/internal/why/mutant"
)

// Widenings returns the few edits that may mend an overflow of int at a line, which is 0 if it isn't known. They widen
// the line's variables, its arithmetic, and all variables, in that order. Nothing is compiled.
func Widenings(given mutant.Program, line int) ([]mutant.Edit, error) {
	const mostCasts, oddestCast = 2, 8
	p, err := readProgram(given.Parser, given.Code, given.Language == language.C)
	if err != nil || p.mayDoHarm() || p.Macros["int"] != nil {
		return nil, err
	}
	e := newEditor(layOut(p), given)
	w := e.wideningOfInt()
	all := e.narrowDeclarations(w)
	// The line's variables go together, since a wide product that is put into an int is cut without a fault.
	isElsewhere := func(declaration *grammar.Node) bool { return !e.isUsedAt(declaration, line) }
	e.widenTogether(w, 0, slices.DeleteFunc(slices.Clone(all), isElsewhere))
	casts, _ := editsOf(e.layout, given)
	casts = slices.DeleteFunc(casts, func(one edit) bool {
		return one.Kind != mutant.WiderType || one.Line != line || one.Oddness > oddestCast
	})
	e.edits = append(e.edits, casts[:min(len(casts), mostCasts)]...)
	e.widenTogether(w, 0, append(all, e.narrowFunctions(w)...))
	var edits []mutant.Edit
	for _, one := range e.edits {
		isSame := func(known mutant.Edit) bool { return slices.Equal(known.Changes, one.Changes) }
		if !slices.ContainsFunc(edits, isSame) {
			edits = append(edits, one.Edit)
		}
	}
	return edits, nil
}

func (e *editor) isUsedAt(declaration *grammar.Node, line int) bool {
	isThere := func(n *grammar.Node) bool { return e.lineAt(n.Start) == line }
	return slices.ContainsFunc(e.variables, func(v *variable) bool {
		return v.declaration == declaration && (isThere(v.declarator) || slices.ContainsFunc(v.uses, isThere))
	})
}
