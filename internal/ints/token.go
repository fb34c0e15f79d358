package ints

import (
	"bytes"
	"unicode"
)

// Kind says what a token is.
type Kind int

// The kinds of token.
const (
	End            Kind = iota // there are no more tokens
	Number                     // an integer, perhaps negative
	LeadingZero                // 000
	Decimal                    // 2.5
	AmbiguousComma             // 2,5 on a line that separates by spaces
	SplitNumber                // a zero-width character between digits
	Ellipsis                   // 41... at the end of a line
	Text                       // anything else
)

// Huge is the value of every number that is at least this large, so that none wraps round.
const Huge = 1<<31 - 1

// Token is a piece of text between separators.
type Token struct {
	Kind       Kind
	Value      int
	Start, End int  // byte offsets
	StartsLine bool // a line break stands between it and the token before
}

// IsZeroWidth reports whether r takes no room on the screen.
func IsZeroWidth(r rune) bool {
	return r >= 0xAD && unicode.Is(unicode.Cf, r)
}

// IsBlank reports whether r shows nothing: it is white space, or has no width.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || IsZeroWidth(r) }

func isDigit(c byte) bool { return c-'0' <= 9 }

func isSeparator(r rune) bool {
	switch r {
	case ',', ';', '(', ')', '[', ']', '{', '}':
		return true
	}
	return unicode.IsSpace(r)
}

// Classify says what a word with no separator in it is, and gives its value if it is a number.
func Classify(word []byte) (Kind, int) {
	digits, sign := word, 1
	if word[0] == '-' {
		digits, sign = word[1:], -1
	}
	if !allDigits(digits) {
		return classifyOther(digits), 0
	}
	if len(digits) > 1 && digits[0] == '0' {
		return LeadingZero, 0
	}
	value := int64(0)
	for _, c := range digits {
		value = min(value*10+int64(c-'0'), Huge)
	}
	return Number, sign * int(value)
}

func classifyOther(word []byte) Kind {
	if whole, fraction, found := bytes.Cut(word, []byte(".")); found && allDigits(whole) && allDigits(fraction) {
		return Decimal
	}
	if len(word) > 0 && isDigit(word[0]) && isDigit(word[len(word)-1]) &&
		!bytes.ContainsFunc(word, func(r rune) bool { return (r < '0' || r > '9') && !IsZeroWidth(r) }) {
		return SplitNumber
	}
	return Text
}

func allDigits(word []byte) bool {
	for _, c := range word {
		if !isDigit(c) {
			return false
		}
	}
	return len(word) > 0
}

func endsInEllipsis(word []byte) bool {
	return bytes.HasSuffix(word, []byte("...")) || bytes.HasSuffix(word, []byte("…"))
}
