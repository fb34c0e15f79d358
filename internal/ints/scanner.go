package ints

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// Scanner cuts decoded text into tokens, forgiving every separator that people use.
type Scanner struct {
	text []byte
	pos  int
	// Lines are searched for spaces once, at their first doubtful comma. This is where the last one ends.
	commasClearedTo int
}

// NewScanner returns a scanner for text[start:end]. Offsets count from the start of text.
func NewScanner(text []byte, start, end int) Scanner {
	return Scanner{text: text[:end], pos: start}
}

// Body gives the span from the first line that has a digit to the last one, or all of a text that has none.
func Body(text []byte) (start, end int) {
	first := bytes.IndexFunc(text, unicode.IsDigit)
	if first < 0 {
		return 0, len(text)
	}
	return lineStart(text, first), lineEnd(text, bytes.LastIndexFunc(text, unicode.IsDigit))
}

// Next returns the next token.
func (s *Scanner) Next() Token {
	token := s.nextWord()
	if token.Kind == End {
		return token
	}
	word := s.text[token.Start:token.End]
	token.Kind, token.Value = Classify(word)
	switch {
	case token.Kind == Number:
		if end, doubtful := s.doubtfulComma(token); doubtful {
			token.Kind, token.End = AmbiguousComma, end
		}
	case endsInEllipsis(word) && s.atLineEnd():
		token.Kind = Ellipsis
	case bytes.IndexByte(word, '&') >= 0 && bytes.HasPrefix(s.text[token.End:], []byte(";")):
		token.End++ // show an HTML entity whole
	}
	return token
}

// nextWord finds the next run of non-separators, less the zero-width characters at its ends.
func (s *Scanner) nextWord() Token {
	token := Token{Kind: End}
	for s.pos < len(s.text) {
		r, size := utf8.DecodeRune(s.text[s.pos:])
		if !isSeparator(r) && !IsZeroWidth(r) {
			token.Kind = Text
			break
		}
		token.StartsLine = token.StartsLine || r == '\n'
		s.pos += size
	}
	token.Start, token.End = s.pos, s.pos
	for s.pos < len(s.text) {
		r, size := utf8.DecodeRune(s.text[s.pos:])
		if (r < '0' || r > '9') && isSeparator(r) {
			break
		}
		s.pos += size
		if !IsZeroWidth(r) {
			token.End = s.pos
		}
	}
	return token
}

func (s *Scanner) atLineEnd() bool {
	ahead := *s
	next := ahead.nextWord()
	return next.Kind == End || next.StartsLine
}

// doubtfulComma reports whether a comma alone joins the number to more digits on a line that
// elsewhere separates by spaces alone, and where those digits end.
func (s *Scanner) doubtfulComma(number Token) (end int, doubtful bool) {
	if s.pos < s.commasClearedTo || s.pos == len(s.text) || s.text[s.pos] != ',' {
		return 0, false
	}
	ahead := *s
	next := ahead.nextWord()
	if next.Kind == End || !isDigit(s.text[next.Start]) || string(bytes.TrimFunc(s.text[s.pos:next.Start], IsZeroWidth)) != "," {
		return 0, false
	}
	line := NewScanner(s.text, lineStart(s.text, number.Start), lineEnd(s.text, number.Start))
	if line.separatesBySpaces() {
		return next.End, true
	}
	s.commasClearedTo = len(line.text)
	return 0, false
}

func (s *Scanner) separatesBySpaces() bool {
	for last, next := s.nextWord(), s.nextWord(); next.Kind != End; last, next = next, s.nextWord() {
		if len(bytes.TrimLeftFunc(s.text[last.End:next.Start], IsBlank)) == 0 {
			return true
		}
	}
	return false
}
