package formula

import (
	"slices"
	"strings"
	"unicode"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
)

// Symbol is a name with its subscripts: A_{i,j} and A[i][j] have the base "A" and the subscripts "i" and "j".
// In a list, the base may also be Dots or an integer.
type Symbol struct {
	Base       string
	Subscripts []string // without spaces, such as "N-1" and "K_i"; Expr reads them
	IsJoined   bool     // nothing parts it from the symbol before it, as with the letters of a word
}

// IsDots reports whether the symbol is an ellipsis.
func (s Symbol) IsDots() bool { return s.Base == Dots }

// IsNumber reports whether the symbol is an integer.
func (s Symbol) IsNumber() bool { return strings.Trim(s.Base, "-0123456789") == "" }

// String is the same however the symbol was written: "A", "x_1" or "A_i,j".
func (s Symbol) String() string {
	if len(s.Subscripts) == 0 {
		return s.Base
	}
	return s.Base + "_" + strings.Join(s.Subscripts, ",")
}

// Name returns a name for the format, with all the subscripts: "x1" for x_1. It is never a reserved word.
func (s Symbol) Name() string {
	name := replace(strings.ReplaceAll(s.String(), "'", "p"), `[^\pL\d]`, "")
	if slices.Contains([]string{"repeat", "is", "sum", "min", "max", "abs", "len", "index"}, name) {
		return name + "_"
	}
	return name
}

// Apart takes a subscript of two characters as two subscripts, as in a_{11}, a_{1N} and a_{ij}.
func (s Symbol) Apart() Symbol {
	if len(s.Subscripts) == 1 && pattern.Matches(`^[A-Za-z\d]{2}$`, s.Subscripts[0]) {
		s.Subscripts = strings.Split(s.Subscripts[0], "")
	}
	return s
}

// SymbolOf returns the symbol behind a name from Expr or Chains.
func SymbolOf(name *syntax.Name) Symbol {
	p := parser{text: []rune(name.Subscript)}
	return Symbol{Base: name.Text, Subscripts: p.subscripts()}
}

// Node returns the symbol as Expr would.
func (s Symbol) Node() *syntax.Name {
	if len(s.Subscripts) == 0 {
		return syntax.Ident(s.Base)
	}
	return &syntax.Name{Text: s.Base, Subscript: "_{" + strings.Join(s.Subscripts, ",") + "}"}
}

// List reads symbols, integers and dots, with spaces, commas or nothing between them, and perhaps brackets around.
// It returns nil for any other formula.
func List(tex string) []Symbol {
	p := newParser(tex)
	var list []Symbol
	for {
		start := p.at
		for strings.ContainsRune(",(){}[]", p.peek()) {
			p.at++
		}
		var s Symbol
		isJoined := len(list) > 0 && p.at == start
		switch next := p.peek(); {
		case next == 0:
			return list
		case p.take('…'):
			s.Base = Dots
		case unicode.IsLetter(next):
			s = p.symbol()
		case unicode.IsDigit(next) || next == '-' && !isJoined:
			p.at++
			s.Base = string(next) + p.run(unicode.IsDigit)
			if s.Base == "-" || unicode.IsLetter(p.here()) {
				return nil
			}
		default:
			return nil
		}
		// The space after \dots only ends the command.
		s.IsJoined = isJoined || len(list) > 1 && list[len(list)-1].IsDots() && list[len(list)-1].IsJoined
		list = append(list, s)
	}
}

func (p *parser) symbol() Symbol {
	base := p.run(unicode.IsLetter)
	if end := p.at; p.run(unicode.IsDigit) != "" {
		base += string(p.text[end:p.at])
	}
	base += p.run(isPrime)
	subscripts := p.subscripts()
	return Symbol{Base: base + p.run(isPrime), Subscripts: subscripts}
}

func isPrime(r rune) bool { return r == '\'' }

func (p *parser) subscripts() []string {
	var all []string
	for {
		start := p.at
		switch {
		case p.take('_'):
			all = append(all, splitAtCommas(p.script())...)
		case p.at == start && p.here() == '[':
			all = append(all, splitAtCommas(p.enclosed('[', ']'))...)
		default:
			p.at = start
			return all
		}
	}
}

// script reads what follows _ or ^. Unlike TeX it takes a whole number or word, as people mean by 10^18 and a_max.
func (p *parser) script() string {
	next := p.peek()
	start := p.at
	switch {
	case next == '{':
		return p.enclosed('{', '}')
	case next == '(':
		return p.enclosed('(', ')')
	case next == '-':
		p.at++
		return "-" + p.run(unicode.IsDigit)
	case unicode.IsDigit(next):
		return p.run(unicode.IsDigit)
	}
	word := p.run(unicode.IsLetter)
	if word != "" && p.here() == '_' { // A_iB_i
		p.at = start + 1
		return string(next)
	}
	return word
}

func splitAtCommas(text string) []string {
	// A space parts two subscripts too, as in A_{i\ j}.
	text = strings.ReplaceAll(replace(text, `([\pL\d]) +(\pL|\d\b)`, "$1,$2"), " ", "")
	text = replace(text, `_\{(\w)\}`, "_$1")
	var parts []string
	depth, start := 0, 0
	for i, r := range text + "," {
		switch {
		case strings.ContainsRune("{([", r):
			depth++
		case strings.ContainsRune("})]", r):
			depth--
		case r == ',' && depth == 0:
			parts = append(parts, replace(text[start:i], `^\{([^{}]*)\}$`, "$1"))
			start = i + 1
		}
	}
	return parts
}
