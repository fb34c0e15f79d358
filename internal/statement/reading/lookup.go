package reading

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
)

// Find returns the latest of the names that a symbol stands for, or nil. It tries x_1 as a whole, and then as an
// element of the list x.
func Find(names []*Name, s formula.Symbol) *Name {
	for kept := len(s.Subscripts); kept >= 0; kept-- {
		written := formula.Symbol{Base: s.Base, Subscripts: s.Subscripts[:kept]}.String()
		for _, name := range slices.Backward(names) {
			if slices.Contains(name.Symbols, written) {
				return name
			}
		}
	}
	return nil
}

// Count reads a formula such as "N-1", "2HW" or "K_i" as an expression of the names, or returns nil.
func Count(names []*Name, tex string) syntax.Expr {
	return formula.Resolve(formula.Expr(tex), func(s formula.Symbol) syntax.Expr {
		if name := Find(names, s); name != nil {
			return syntax.Ident(name.Text)
		}
		return nil
	})
}
