package source

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// widePrelude lets an integer that has grown meet one that hasn't, such as the difference of two letters.
const widePrelude = `#include <cstdio>
#include <type_traits>
typedef long long __wide_int;
template <class A, class B> using __wide_mixed = typename std::enable_if<
  std::is_integral<A>::value && std::is_integral<B>::value && !std::is_same<A, B>::value, long long>::type;
namespace std {
template <class A, class B> constexpr __wide_mixed<A, B> min(const A& a, const B& b) { return a < b ? a : b; }
template <class A, class B> constexpr __wide_mixed<A, B> max(const A& a, const B& b) { return a < b ? b : a; }
}
inline long long __wide_value(int value) { return value; }
template <class T> T __wide_value(T value) { return value; }
template <class... T> int __wide_printf(const char* format, T... values) {
  return printf(format, __wide_value(+values)...);
}
`

// WithWideInts gives 64 bits to each int and short of C++, and to each decimal number. Unsigned types stay, since
// they are meant to wrap round. It returns "" if nothing would grow, or if the code packs two numbers into one.
// The result may not compile.
func WithWideInts(code string) string {
	tokens, hasGrown := paddedTokens(code), false
	hasFormats := strings.Contains(code, "printf") || strings.Contains(code, "scanf")
	if slices.ContainsFunc(tokens, func(t token) bool { return t.isMacroName && t.text == "int" }) {
		return ""
	}
	if usesHalves(code) {
		return ""
	}
	wider := rewritten(code, tokens, func(i int) string {
		switch text := tokens[i].text; {
		case isNarrowType(tokens, i):
			hasGrown = true
			return "__wide_int"
		case text == "short" && tokens[i+1].text == "int" && isNarrowType(tokens, i+1):
			return ""
		case text == "printf" || text == "std::printf":
			return "__wide_printf"
		case text == "stoi" || text == "std::stoi" || text == "atoi":
			return strings.TrimSuffix(text, "i") + "ll"
		case text[0] == '"' && hasFormats:
			return pattern.Compiled(`((?:^|[^%])(?:%%)*%[-+*.\d]*)h?([di])`).ReplaceAllString(
				pattern.Compiled(`(%[-+*.\d]*)h?([di])%`).ReplaceAllString(text, "${1}ll$2%"), "${1}ll$2")
		case strings.Trim(text, "0123456789'") == "" && isDigit(text[0]) && !isPureVirtual(tokens, i):
			hasGrown = hasGrown || tokens[i-1].text == "," && text == "0" // the start of an accumulate
			return text + "LL"
		default:
			return text
		}
	})
	if !hasGrown {
		return ""
	}
	return widePrelude + wider
}

// usesHalves reports whether code shifts a variable by 32 bits. It then takes the lower half by putting it in an int.
func usesHalves(code string) bool {
	return pattern.Matches(`(\b[A-Za-z_]\w*|[)\]]) (< <|> >) (= )?32(?i:u?l*)\b`, usedPart(code))
}

// isNarrowType reports whether a token is the last word of a signed type of at most 32 bits that may grow.
func isNarrowType(tokens []token, i int) bool {
	before, after := tokens[i-1].text, tokens[i+1].text
	switch strings.TrimPrefix(tokens[i].text, "std::") {
	case "int", "short", "int32_t", "int16_t":
	default:
		return false
	}
	isOther := func(word string) bool { return word == "unsigned" || word == "signed" || word == "long" }
	isOfMain := after == "main" || before == "(" && tokens[i-2].text == "main"
	isOfPostfix := before == "(" && tokens[i-4].text == "operator" && tokens[i-2].text == tokens[i-3].text &&
		(tokens[i-2].text == "+" || tokens[i-2].text == "-")
	isOfOther := isOther(before) || isOther(after) || after == "int" || before == "short" && isOther(tokens[i-2].text)
	return !isOfMain && !isOfPostfix && !isOfOther
}

func isPureVirtual(tokens []token, i int) bool {
	start := i
	for start > 0 && !slices.Contains([]string{";", "{", "}"}, tokens[start].text) && i-start < longestDeclaration {
		start--
	}
	isVirtual := func(t token) bool { return t.text == "virtual" }
	return tokens[i-1].text == "=" && slices.ContainsFunc(tokens[start:i], isVirtual)
}

const longestDeclaration = 40 // tokens

// padding is how many empty tokens paddedTokens puts at each end.
const padding = 4

// paddedTokens lets a token's neighbours be looked at without a check of the index.
func paddedTokens(code string) []token {
	return slices.Concat(make([]token, padding), tokensOf(code), make([]token, padding))
}

// rewritten puts another text in the place of each of the padded tokens.
func rewritten(code string, tokens []token, textFor func(i int) string) string {
	var text strings.Builder
	copied := 0
	for i := padding; i < len(tokens)-padding; i++ {
		text.WriteString(code[copied:tokens[i].start] + textFor(i))
		copied = tokens[i].start + len(tokens[i].text)
	}
	return text.String() + code[copied:]
}

func lineAt(code string, t token) int { return 1 + strings.Count(code[:t.start], "\n") }
