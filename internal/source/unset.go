package source

import (
	"slices"

	"upsolve/internal/pattern"
)

// Variable is a name, and the line that declares it.
type Variable struct {
	Name string
	Line int
}

// WithFilledLocals gives a large value to each local number of C or C++ that seems to be used before it has one.
// A compiler's own rubbish is negative, so a maximum that starts from it comes out right.
func WithFilledLocals(code string) (filled string, variables []Variable) {
	// This compiles only in a function. So a global stays at 0, even if #ifdef or a macro makes it look local.
	const large = " = ({ 987654321; })"
	tokens, isUnset := paddedTokens(code), map[int]bool{}
	var isOfStatements []bool // for each open brace
	for i := padding; i < len(tokens)-padding; i++ {
		isLocal := len(isOfStatements) > 0 && isOfStatements[len(isOfStatements)-1]
		switch before := tokens[i-1].text; {
		case tokens[i].text == "{":
			isBlock := before == ")" || isLocal && slices.Contains([]string{"else", "do", ";", "{", "}"}, before)
			isOfStatements = append(isOfStatements, isBlock)
		case tokens[i].text == "}":
			isOfStatements = isOfStatements[:max(len(isOfStatements)-1, 0)]
		case isLocal && (before == ";" || before == "{" || before == "}") && isNumberType(tokens[i].text):
			for _, name := range withoutValues(tokens, i) {
				if isUsedFirst(tokens, name) {
					isUnset[name] = true
					variables = append(variables, Variable{tokens[name].text, lineAt(code, tokens[name])})
				}
			}
		}
	}
	return rewritten(code, tokens, func(i int) string {
		if isUnset[i] {
			return tokens[i].text + large
		}
		return tokens[i].text
	}), variables
}

func isNumberType(word string) bool {
	return pattern.Matches(`^(int|long|unsigned|double|float|ll|ld|ull|LL|i64|(std::)?(size_t|u?int(32|64)_t))$`, word)
}

// withoutValues returns the plain names of a declaration that have no initialiser.
func withoutValues(tokens []token, i int) (names []int) {
	for isNumberType(tokens[i].text) {
		i++
	}
	for first := i; i < len(tokens)-padding && tokens[i].text != ";"; i = closing(tokens, i) + 1 {
		if tokens[i].text == "{" && tokens[i-1].text == ")" { // a function
			break
		}
		isFirst, next := i == first || tokens[i-1].text == ",", tokens[i+1].text
		if isFirst && isName(tokens[i].text) && (next == "," || next == ";") {
			names = append(names, i)
		}
	}
	return names
}

// isUsedFirst reports whether the next mention of a variable needs its value, as far as the text tells.
func isUsedFirst(tokens []token, declared int) bool {
	name := tokens[declared].text
	isMention := func(t token) bool { return t.text == name }
	at := slices.IndexFunc(tokens[declared+1:], isMention)
	if at < 0 {
		return false
	}
	at += declared + 1
	before, after := tokens[at-1].text, tokens[at+1].text
	switch {
	case before == "&" && tokens[at-2].text != "&", before == ">" && tokens[at-2].text == ">", isNumberType(before):
		return false
	case after == "=" && tokens[at+2].text != "=":
		rest := tokens[at+1:]
		end := slices.IndexFunc(rest, func(t token) bool { return t.text == ";" })
		return slices.ContainsFunc(rest[:max(end, 0)], isMention)
	case (before == "(" || before == ",") && (after == ")" || after == ","): // a function may set it
		for at > padding && tokens[at].text != "(" {
			at = opening(tokens, at) - 1
		}
		return pattern.Matches(`(?i)(max|min|gcd|^if|^while)$`, tokens[at-1].text)
	default:
		return true
	}
}
