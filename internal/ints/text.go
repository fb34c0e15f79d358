// Package ints reads and writes lists of integers as text.
package ints

import (
	"bytes"
	"iter"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode turns a file's bytes into UTF-8 with LF line ends, honouring a byte-order mark.
func Decode(data []byte) []byte {
	// These decoders replace what they can't read, so they never fail.
	text, _, _ := transform.Bytes(unicode.BOMOverride(unicode.UTF8.NewDecoder()), data)
	return UnixLines(text)
}

// UnixLines returns text with LF for every line end, as a browser's text area holds it.
func UnixLines(text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	text = bytes.ReplaceAll(text, []byte("\r\n"), []byte("\n"))
	return bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
}

// Locate gives the line and column of a byte offset. Both count from 1, the column in characters.
func Locate(text []byte, offset int) (line, column int) {
	return 1 + bytes.Count(text[:offset], []byte("\n")), 1 + utf8.RuneCount(text[lineStart(text, offset):offset])
}

func lineStart(text []byte, offset int) int {
	return bytes.LastIndexByte(text[:offset], '\n') + 1
}

func lineEnd(text []byte, offset int) int {
	if i := bytes.IndexByte(text[offset:], '\n'); i >= 0 {
		return offset + i
	}
	return len(text)
}

// Words yields where each run of characters between white space starts and ends.
func Words(text []byte) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		end := 0
		for word := range bytes.FieldsSeq(text) {
			// Only white space stands between two words, so the next one is the first match.
			start := end + bytes.Index(text[end:], word)
			if end = start + len(word); !yield(start, end) {
				return
			}
		}
	}
}

// UnreadableLine returns the first line of a file, from 1, that isn't UTF-8, or UTF-16 with a
// byte-order mark; or 0 if there is none.
func UnreadableLine(file []byte) int {
	if utf8.Valid(file) {
		return 0
	}
	text := Decode(file)
	offset := bytes.IndexRune(text, utf8.RuneError)
	if offset < 0 {
		return 0
	}
	line, _ := Locate(text, offset)
	return line
}
