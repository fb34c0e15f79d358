package cpp

import (
	"slices"
	"strings"
)

// hints returns words to add before some tokens, by index, with which the grammar reads declarations that it would
// miss. It takes `set<int> s{1};` for two comparisons or a function, and knows no `int a = 0, b = 0;` in a struct.
func hints(tokens tokenList) map[int]string {
	before := map[int]string{}
	var isStruct []bool // of each open brace
	for i, t := range tokens {
		isField := len(isStruct) > 0 && isStruct[len(isStruct)-1]
		previous := tokens.at(i - 1)
		switch {
		case t.Is("{"):
			isStruct = append(isStruct, opensStruct(tokens, i))
		case t.Is("}"):
			isStruct = isStruct[:max(0, len(isStruct)-1)]
		case t.Is(";") && isField && endsMethod(tokens, i-1):
			before[i] = "int x"
		case previous.Is("", ";", "{", "}") || previous.Is(":") && isField ||
			previous.Is("(") && tokens.at(i-2).Is("for"):
			hintDeclaration(tokens, i, isField, before)
		}
	}
	return before
}

func hintDeclaration(tokens tokenList, start int, isField bool, before map[int]string) {
	name := typeEnd(tokens, start)
	if name == 0 || tokens[name].Is("operator") {
		return
	}
	if tokens[name-1].Is(">", ">>") && tokens[name].IsWord() {
		before[start] = "volatile"
	}
	hasValue := false
	for i := name; i < len(tokens) && !tokens[i].Is(";", "operator") && tokens[i].nesting() >= 0; i++ {
		t, end := tokens[i], i
		if t.nesting() > 0 {
			end = tokens.closer(i)
		}
		switch {
		case t.Is("<"):
			end = max(i, templateEnd(tokens, i))
		case t.Is(","):
			if isField && hasValue {
				before[i] = "; int x"
			}
			hasValue = false
		case hasValue:
		case t.Is(":"), t.Is("(") && (isField || !tokens.at(end+1).Is(",")): // a range, or a function
			return
		case t.Is("{"):
			before[i], hasValue = "=", true
		default:
			hasValue = t.Is("=")
		}
		i = end
	}
}

var otherKeywords = strings.Fields(`else case goto new delete throw using typedef template struct class union enum
	namespace friend operator`)

// typeEnd returns the index after the type that a declaration starts with, or 0 if the tokens are no declaration.
func typeEnd(tokens tokenList, i int) int {
	for tokens.at(i).Is("static", "const", "constexpr", "inline", "mutable") {
		i++
	}
	isName := func(t Token) bool {
		return t.IsWord() && signs[t.Text] == "" && !t.Is(statementWords...) && !t.Is(otherKeywords...)
	}
	for isName(tokens.at(i)) {
		i++
		if tokens.at(i).Is("<") {
			i = max(i, templateEnd(tokens, i)+1)
		}
		switch next := tokens.at(i); {
		case next.Is("::"):
			i++
		case next.Is(typeWords...):
		case isName(next), next.Is("*", "&") && isName(tokens.at(i+1)):
			return i
		default:
			return 0
		}
	}
	return 0
}

func opensStruct(tokens tokenList, open int) bool {
	for _, t := range slices.Backward(tokens[:open]) {
		if t.Is(";", "{", "}", ")", "=", "struct", "class") {
			return t.Is("struct", "class")
		}
	}
	return false
}

// endsMethod reports whether a token among a struct's members is the last of a function's body.
func endsMethod(tokens tokenList, end int) bool {
	depth := 0
	for i := end; i > 0 && tokens[end].Is("}"); i-- {
		depth += tokens[i].nesting()
		if depth == 0 {
			return tokens[i-1].Is(")", "const", "noexcept", "override", "}")
		}
	}
	return false
}
