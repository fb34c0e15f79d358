package cpp

import (
	"maps"
	"slices"
	"strings"
)

// Expanded returns the code with those macros replaced that may hide a statement or a declaration. No line moves, and
// the directives stay: the compiler replaces the rest, such as a name for a type.
func Expanded(code string) string {
	tokens, uses, defined := preprocess(Tokens(code))
	chosen := maps.Clone(defined)
	maps.DeleteFunc(chosen, func(_ string, m *Macro) bool { return !m.mayHideCode(defined) || !m.isExact() })
	var text strings.Builder
	copied := 0
	for i := 0; i < len(tokens); i++ {
		macro := uses[i]
		if macro.size == 0 || i+macro.size > len(tokens) {
			continue
		}
		whole := tokens[i : i+macro.size]
		i += macro.size - 1
		start, end := whole[0].Start, whole[len(whole)-1].End
		expansion := chosen.expand(whole)
		if defined.expand(whole).String() != macro.expansion.String() {
			expansion = macro.expansion // a macro of it is defined anew further on
		} else if chosen[whole[0].Text] == nil {
			continue
		}
		if len(Tokens(code[start:end])) == len(whole) { // or there are directives in it
			text.WriteString(code[copied:start] + expansion.inPlaceOf(code, start, end))
			copied = end
		}
	}
	return text.String() + code[copied:]
}

func (m *Macro) mayHideCode(all macros) bool {
	return m.IsFunction || slices.ContainsFunc(m.Body, func(t Token) bool {
		other := all[t.Text]
		return t.Is(";", "}", "else") || t.Is(statementWords...) || other != nil && other.IsFunction
	})
}

// isExact reports whether the compiler would make the same of the expansion as of the macro.
func (m *Macro) isExact() bool {
	return !slices.ContainsFunc(m.Body, func(t Token) bool { return t.Is("#", "__VA_OPT__", m.Name.Text) })
}

// inPlaceOf spells the tokens with as many line ends as a part of the code has. Those from it keep their lines.
func (l tokenList) inPlaceOf(code string, start, end int) string {
	var text strings.Builder
	reach := func(offset int) {
		text.WriteString(strings.Repeat("\n", strings.Count(code[start:offset], "\n")))
		start = offset
	}
	for i, t := range l {
		if start < t.Start && t.Start < end {
			reach(t.Start)
		}
		if i == 0 || l[i-1].End != t.Start { // "text"s is one word
			text.WriteByte(' ')
		}
		text.WriteString(t.Text)
	}
	reach(end)
	return text.String() + " "
}
