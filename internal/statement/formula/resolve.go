package formula

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
)

// Symbols returns those of an expression, in order.
func Symbols(e syntax.Expr) []Symbol {
	switch e := e.(type) {
	case *syntax.Name:
		return []Symbol{SymbolOf(e)}
	case *syntax.Negation:
		return Symbols(e.Of)
	case *syntax.Brackets:
		return Symbols(e.Of)
	case *syntax.Binary:
		return append(Symbols(e.Left), Symbols(e.Right)...)
	case *syntax.Call:
		var all []Symbol
		for _, arg := range e.Args {
			all = append(all, Symbols(arg)...)
		}
		return all
	}
	return nil
}

// IsConstant reports whether an expression has no symbols.
func IsConstant(e syntax.Expr) bool { return len(Symbols(e)) == 0 }

// Meaning gives what stands for a symbol in the format, or nil.
type Meaning func(Symbol) syntax.Expr

// Resolve writes an expression for the format, or returns nil if it can't, as for a nil one. An unknown run of letters
// is tried as a product, as HW is. Every quotient is rounded down, unless it was in ⌈ ⌉.
func Resolve(e syntax.Expr, meaning Meaning) syntax.Expr {
	switch e := e.(type) {
	case *syntax.Number:
		return e
	case *syntax.Name:
		return meaning.product(SymbolOf(e))
	case *syntax.Negation:
		if of := Resolve(e.Of, meaning); of != nil {
			return &syntax.Negation{Of: of}
		}
	case *syntax.Brackets:
		if of := Resolve(e.Of, meaning); of != nil {
			return &syntax.Brackets{Open: e.Open, Of: of}
		}
	case *syntax.Binary:
		mantissa, isNumber := e.Left.(*syntax.Number)
		if isNumber && e.Op == "*" && strings.Contains(mantissa.Text, ".") {
			if exponent := pattern.Find(`^10\^(\d+)$`, syntax.ExprString(e.Right)); exponent != "" {
				return &syntax.Number{Text: mantissa.Text + "e" + exponent} // an integer, though 1.5 is none
			}
		}
		left, right := Resolve(e.Left, meaning), Resolve(e.Right, meaning)
		_, wasName := e.Left.(*syntax.Name)
		if product, isProduct := left.(*syntax.Binary); isProduct && wasName && e.Op == "^" { // nm^2
			return binary(product.Left, "*", binary(product.Right, "^", right))
		}
		return binary(left, e.Op, right)
	case *syntax.Call:
		return meaning.call(e)
	}
	return nil
}

func binary(left syntax.Expr, op string, right syntax.Expr) syntax.Expr {
	if left == nil || right == nil {
		return nil
	}
	return &syntax.Binary{Left: left, Op: op, Right: right}
}

func (meaning Meaning) product(s Symbol) syntax.Expr {
	if e := meaning(s); e != nil {
		return e
	}
	_, size := utf8.DecodeLastRuneInString(s.Base)
	at := len(s.Base) - size
	if at == 0 || at > 3 {
		return nil
	}
	last := meaning(Symbol{Base: s.Base[at:], Subscripts: s.Subscripts})
	return binary(meaning.product(Symbol{Base: s.Base[:at]}), "*", last)
}

func (meaning Meaning) call(c *syntax.Call) syntax.Expr {
	args := make([]syntax.Expr, len(c.Args))
	for i, arg := range c.Args {
		args[i] = Resolve(arg, meaning)
	}
	if slices.Contains(args, nil) {
		return nil
	}
	switch c.Function {
	case Tuple, Set, Range:
		return nil
	case "sum":
		args = args[:1]
	case Floor:
		return args[0]
	case Ceil:
		quotient, isBinary := args[0].(*syntax.Binary)
		if !isBinary || quotient.Op != "/" {
			return nil
		}
		return binary(binary(binary(quotient.Left, "+", quotient.Right), "-", syntax.Int(1)), "/", quotient.Right)
	}
	return &syntax.Call{Function: c.Function, Args: args}
}
