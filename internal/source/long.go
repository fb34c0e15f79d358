package source

import (
	"slices"
	"strings"
)

// A plain long has 64 bits on Linux, and 32 on Windows and in a browser. These rewrite C or C++ so that it has the
// other size. No line moves, and code without a plain long stays as it is. The result may not compile.

// WithNarrowLong makes each plain long an int.
func WithNarrowLong(code string) string { return resizeLong(code, narrow) }

// WithWideLong makes each plain long a long long.
func WithWideLong(code string) string { return resizeLong(code, wide) }

type size int

const (
	narrow size = iota
	wide
)

func resizeLong(code string, to size) string {
	tokens := append(tokensOf(code), token{start: len(code)})
	longs, isSure := plainLongs(tokens)
	if !isSure {
		return code
	}
	hasFormats := strings.Contains(code, "printf") || strings.Contains(code, "scanf")
	var resized strings.Builder
	copied := 0
	for i, t := range tokens[:len(tokens)-1] {
		text := t.text
		switch isAlone, isPlain := longs[i]; {
		case isPlain && isOverload(code, t.start):
		case isPlain && isAlone && to == wide && isCast(tokens, i):
			text = "__typeof__(0LL)" // a cast such as long(x) takes only one word
		case isPlain && isAlone: // not "int", which may be a macro
			text = [...]string{"signed", "long long"}[to]
		case isPlain:
			text = [...]string{"    ", "long long"}[to]
		case isDigit(text[0]):
			text = resizeNumber(text, to)
		case text[0] == '"' && hasFormats:
			text = resizeFormats(text, to)
		default:
			text = resizeName(tokens, i, to)
		}
		resized.WriteString(code[copied:t.start] + text)
		copied = t.start + len(t.text)
	}
	return resized.String() + code[copied:]
}

// plainLongs has the indexes of those tokens, and says of each whether it is its type's only word.
// It isn't sure if a macro's long is plain in one place and not in another.
func plainLongs(tokens []token) (longs map[int]bool, isSure bool) {
	longs = map[int]bool{}
	meanings := map[string][]string{} // of the words that may be part of a type: those and the macros for them
	for _, word := range []string{"long", "int", "signed", "unsigned", "double", "const", "volatile"} {
		meanings[word] = []string{word}
	}
	for start := 0; start < len(tokens); start++ {
		if tokens[start].isMacroName && tokens[start].text == "long" {
			return nil, false
		}
		var words []string
		end, hasHalf := start, false
		for ; meanings[tokens[end].text] != nil && !tokens[end].isMacroName; end++ {
			meaning := meanings[tokens[end].text]
			words, hasHalf = append(words, meaning...), hasHalf || tokens[end].text != "long" && isPlainLong(meaning)
		}
		if hasHalf && !isPlainLong(words) {
			return nil, false
		}
		if start > 0 && tokens[start-1].isMacroName && tokens[end].text == "\n" && words != nil {
			meanings[tokens[start-1].text] = words
		}
		for i := start; i < end; i++ {
			if tokens[i].text == "long" && isPlainLong(words) {
				longs[i] = !slices.ContainsFunc(words, namesInt)
			}
		}
		start = end
	}
	return longs, true
}

func isCast(tokens []token, i int) bool {
	return tokens[i+1].text == "(" || tokens[i+1].text == "{"
}

func namesInt(word string) bool { return word == "int" || word == "signed" || word == "unsigned" }

func isPlainLong(words []string) bool {
	return strings.Count(strings.Join(words, " "), "long") == 1 && !slices.Contains(words, "double")
}

// isOverload recognises a debugging template's "void print(long x)", beside the same line for long long.
func isOverload(code string, at int) bool {
	before := code[strings.LastIndexByte(code[:at], '\n')+1 : at]
	after, _, _ := strings.Cut(code[at:], "\n")
	return strings.HasPrefix(strings.TrimSpace(before), "void ") && strings.Contains(code, before+"long "+after)
}

func resizeNumber(text string, to size) string {
	digits := strings.TrimRight(text, "uUlL")
	suffix := strings.ToUpper(text[len(digits):])
	hasExponent := strings.ContainsAny(digits, "eE") && !strings.ContainsAny(digits, "xX")
	isReal := hasExponent || strings.ContainsAny(digits, ".pP")
	if isReal || strings.Count(suffix, "L") != 1 {
		return text
	}
	return digits + strings.Replace(suffix, "L", [...]string{"", "LL"}[to], 1)
}

func resizeFormats(text string, to size) string {
	parts := strings.Split(text, "%")
	for i := 1; i < len(parts); i++ {
		part := parts[i]
		rest := strings.TrimLeft(part, "-+#'*.$0123456789")
		switch {
		case part == "": // of "%%"
			i++
		case len(rest) > 1 && rest[0] == 'l' && strings.ContainsAny(rest[1:2], "diouxXn"):
			parts[i] = part[:len(part)-len(rest)] + [...]string{"", "ll"}[to] + rest[1:]
		}
	}
	return strings.Join(parts, "%")
}
