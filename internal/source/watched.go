package source

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/pattern"
)

// watchedPrelude has a probe, __at, for each way in which a number gets into an int. Its operators are chosen for
// their precedence, so that the ends of the expressions needn't be found.
const watchedPrelude = `#include <cstdio>
#include <istream>
#include <limits>
#include <type_traits>
namespace __watch {
template <class T> constexpr bool is_narrow = std::is_same<T, int>::value || std::is_same<T, short>::value;
template <class T> constexpr bool is_number = std::is_arithmetic<T>::value && std::is_signed<T>::value;
inline void tell(int line, long long value) {
  static bool has_told;
  if (!has_told) fprintf(stderr, "\nupsolve: line %d narrows %lld\n", line, value);
  has_told = true;
}
template <class To, class T> constexpr void check(int line, const T& value) {
  if constexpr (is_number<T>) {
    bool fits = value > std::numeric_limits<To>::min() - 1LL && value < std::numeric_limits<To>::max() + 1LL;
    if (!fits && value > -9e18 && value < 9e18) tell(line, (long long)value);
  }
}
template <class T> constexpr auto counted(const T& value) {
  if constexpr (std::is_integral<T>::value && sizeof(T) == sizeof(size_t)) return (long long)value;
  else return value;
}
template <class To> struct place {
  To& to;
  int line;
  template <class T> constexpr To& operator=(T&& value) { return check<To>(line, value), to = value; }
  template <class T> constexpr To& operator+=(T&& value) { return *this = to + counted(value); }
  template <class T> constexpr To& operator-=(T&& value) { return *this = to - counted(value); }
  template <class T> constexpr To& operator*=(T&& value) { return *this = to * value; }
};
struct at {
  int line;
  template <class T> constexpr T&& operator=(T&& value) const { return check<int>(line, value), (T&&)value; }
};
template <class T> constexpr decltype(auto) operator->*(T&& to, at probe) {
  if constexpr (is_narrow<std::remove_reference_t<T>>) return place<std::remove_reference_t<T>>{to, probe.line};
  else return (T&&)to;
}
template <class T> struct reading { T& to; int line; };
struct read_at { int line; };
template <class T> decltype(auto) operator->*(T&& to, read_at probe) {
  if constexpr (is_narrow<std::remove_reference_t<T>>) return reading<std::remove_reference_t<T>>{to, probe.line};
  else return (T&&)to;
}
template <class T> std::istream& operator>>(std::istream& in, reading<T> r) {
  long long value;
  if (in >> value) place<T>{r.to, r.line} = value;
  return in;
}
}
`

// WithWatchedInts makes C++ tell of the first number that doesn't fit the int or the short that it is assigned to,
// returned as, or read into with cin. Narrowed reads that. The result may not compile.
func WithWatchedInts(code string) string {
	w := watcher{code: code, tokens: paddedTokens(code), before: map[int]string{}, after: map[int]string{}}
	for i := padding; i < len(w.tokens)-padding; i++ {
		switch text := w.tokens[i].text; {
		case text == "=":
			w.watchAssignment(i)
		case text == "cin" || text == "std::cin":
			w.watchReading(i)
		case text == "int" && isName(w.tokens[i+1].text) && w.tokens[i+2].text == "(":
			w.watchReturns(closing(w.tokens, i+2) + 1)
		}
	}
	return watchedPrelude + rewritten(code, w.tokens, func(i int) string {
		return w.before[i] + w.tokens[i].text + w.after[i]
	})
}

// Narrowed reads the error output of code from WithWatchedInts. The line is 0 if all numbers did fit.
func Narrowed(errorOutput []byte) (line int, value string) {
	told := pattern.Groups(`(?m)^upsolve: line (\d+) narrows (-?\d+)$`, string(errorOutput))
	if told == nil {
		return 0, ""
	}
	line, _ = strconv.Atoi(told[0])
	return line, told[1]
}

type watcher struct {
	code          string
	tokens        []token
	before, after map[int]string // what to put beside a token
}

func (w *watcher) probe(name string, i int) string {
	return " __watch::" + name + "{" + strconv.Itoa(lineAt(w.code, w.tokens[i])) + "} "
}

// watchAssignment looks at an equals sign.
func (w *watcher) watchAssignment(i int) {
	previous, next := w.tokens[i-1].text, w.tokens[i+1].text
	if next == "=" || next == "{" || next == "" || next[0] == '"' || isConstant(w.tokens, i+1) && isName(previous) {
		return
	}
	if (previous == "+" || previous == "-" || previous == "*") && endsValue(w.tokens[i-2].text) {
		w.before[i-1] = " ->*" + w.probe("at", i)
		return
	}
	if !endsValue(previous) || previous == ")" {
		return
	}
	switch kind := declaredType(w.tokens, startOfVariable(w.tokens, i-1)); {
	case kind == "":
		w.before[i] = " ->*" + w.probe("at", i)
	case kind == "int" && isName(previous):
		w.after[i] = w.probe("at", i) + "="
	}
}

// watchReading follows cin >> a >> b[i].
func (w *watcher) watchReading(i int) {
	for i++; w.tokens[i].text == ">" && w.tokens[i+1].text == ">" && isName(w.tokens[i+2].text); {
		start := i + 2
		for i = start + 1; w.tokens[i].text == "[" || w.tokens[i].text == "."; i++ {
			i = max(closing(w.tokens, i), i+1)
		}
		if w.tokens[i].text == "(" || strings.HasSuffix(w.tokens[start].text, "ws") {
			return
		}
		w.after[i-1] = " ->*" + w.probe("read_at", start)
	}
}

// watchReturns is given the token after the parameters of a function that returns an int.
func (w *watcher) watchReturns(body int) {
	if w.tokens[body].text != "{" {
		return
	}
	for i, end := body+1, closing(w.tokens, body); i < end; i++ {
		switch text := w.tokens[i].text; {
		case text == "]" && w.tokens[i+1].text == "(": // what follows may be a lambda's
			return
		case text == "return" && w.tokens[i+1].text != "{" && w.tokens[i+1].text != ";":
			w.after[i] = w.probe("at", i) + "="
		}
	}
}

// isConstant reports whether an expression is just a number or a limit, which right code may cut short for "infinity".
func isConstant(tokens []token, i int) bool {
	if tokens[i].text == "-" {
		i++
	}
	isAlone := tokens[i+1].text == ";" || tokens[i+1].text == ","
	return isAlone && pattern.Matches(`^\d|_M(IN|AX)$|(?i)^l?inf`, tokens[i].text)
}

func isName(text string) bool { return text != "" && isInWord(text[0]) && !isDigit(text[0]) }

func endsValue(text string) bool {
	return isName(text) && text != "operator" || text == "]" || text == ")"
}

// closing returns the bracket that ends the one at i, or the last token. For any other token it returns i.
func closing(tokens []token, i int) int {
	for depth := 0; i < len(tokens)-padding-1; i++ {
		depth += bracket(tokens[i].text)
		if depth == 0 {
			break
		}
	}
	return i
}

// opening is closing, backwards.
func opening(tokens []token, i int) int {
	for depth := 0; i > padding; i-- {
		depth += bracket(tokens[i].text)
		if depth == 0 {
			break
		}
	}
	return i
}

// bracket is 1 for one that opens, and -1 for one that closes.
func bracket(text string) int {
	switch text {
	case "(", "[", "{":
		return 1
	case ")", "]", "}":
		return -1
	default:
		return 0
	}
}

// startOfVariable goes back from the end of a[i].b to its start.
func startOfVariable(tokens []token, i int) int {
	for i > padding {
		switch {
		case tokens[i].text == "]" || tokens[i].text == ")":
			i = opening(tokens, i) - 1
		case tokens[i-1].text == ".":
			i -= 2
		case tokens[i-1].text == ">" && tokens[i-2].text == "-":
			i -= 3
		default:
			return i
		}
	}
	return i
}

// declaredType returns "" if the variable at a token is only used there. If it is declared, the result is "int" for
// a plain int, and something else for any other, or if that is hard to tell.
func declaredType(tokens []token, i int) string {
	const other = "other"
	if tokens[i-1].text == "," {
		for i > padding && !slices.Contains([]string{";", "{", "(", "}", "\n"}, tokens[i-1].text) {
			i = opening(tokens, i-1)
		}
		if !isName(tokens[i].text) || isKeyword(tokens[i].text) || tokens[i+1].text == "(" {
			return other
		}
		i++ // as if it came right after the statement's first word
		if slices.Contains([]string{"=", "[", ".", "+", "-"}, tokens[i].text) {
			return ""
		}
	}
	switch before := tokens[i-1].text; {
	case !isName(tokens[i].text) || tokens[i].text == "auto":
		return other
	case slices.Contains([]string{";", "{", "}", ")", "(", "else", "do", "return", "=", "?"}, before):
		return ""
	case before == "int" && slices.Contains([]string{";", "{", "}", "(", "const"}, tokens[i-2].text):
		return "int"
	default:
		return other
	}
}

func isKeyword(text string) bool {
	return slices.Contains([]string{"if", "else", "for", "while", "do", "return", "switch", "case"}, text)
}
