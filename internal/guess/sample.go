package guess

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/wording"
)

// token is a value of the sample.
type token struct {
	text      string
	number    int64
	isInteger bool // of 64 bits, and written as a judge would
}

func newToken(text string) token {
	if text[0] > '9' {
		return token{text: text}
	}
	number, err := strconv.ParseInt(text, 10, 64)
	isInteger := err == nil && strconv.FormatInt(number, 10) == text
	if whole, _, isReal := strings.Cut(text, "."); isReal && decimal.MatchString(text) {
		// Bounds need only a whole number that is as far from 0.
		number, _ = strconv.ParseInt(whole, 10, 32)
		if text[0] == '-' {
			number--
		} else if number > 0 {
			number++
		}
	}
	return token{text: text, number: number, isInteger: isInteger}
}

func (t *token) literal() *syntax.Literal {
	return &syntax.Literal{Text: t.text, IsQuoted: !t.isInteger}
}

// isText reports whether a line seems to be a phrase, and not a list of values.
func isText(line []token) bool {
	const enough = 40
	line = line[:min(len(line), enough)]
	numerals, longest := 0, 0
	for _, t := range line {
		if t.looksNumeric() {
			numerals++
		}
		longest = max(longest, utf8.RuneCountInString(t.text))
	}
	return len(line) > 1 && 4*numerals <= len(line) && longest > 1
}

func joined(line []token) token {
	words := make([]string, len(line))
	for i, t := range line {
		words[i] = t.text
	}
	return token{text: strings.Join(words, " ")}
}

func (t *token) looksNumeric() bool {
	return t.isInteger || strings.Trim(t.text, "+-.0123456789") == "" && strings.ContainsAny(t.text, "0123456789")
}

// split returns the lines that aren't blank.
func split(sample []byte) (lines [][]token, err error) {
	if len(sample) > MaxSampleBytes {
		return nil, syntax.MistakeAt(0, both.Say("a sample may be at most {0} MB long", MaxSampleBytes>>20))
	}
	number := 0
	for text := range strings.Lines(string(ints.Decode(sample))) {
		number++
		if i := strings.IndexFunc(text, isUnreadable); i >= 0 {
			r, _ := utf8.DecodeRuneInString(text[i:])
			shown := wording.Visible(string(r))
			cause := both.Say("the sample has the character {0}, so it isn't plain text in UTF-8", shown)
			return nil, syntax.MistakeAt(number, cause)
		}
		if words := strings.FieldsFunc(text, ints.IsBlank); len(words) > 0 {
			line := make([]token, len(words))
			for i, word := range words {
				line[i] = newToken(word)
			}
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, syntax.MistakeAt(0, both.Say("the sample is empty"))
	}
	return lines, nil
}

func isUnreadable(r rune) bool {
	return r == utf8.RuneError || !unicode.IsGraphic(r) && !ints.IsBlank(r)
}
