package main

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode"
)

func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

func note(text string) { say("%s", lang.Say("note: {0}", text)) }

const excerptBytes = 400

// excerpt returns a short text whole, and of a long one the part from a little before an offset.
func excerpt(text []byte, offset int) string {
	const lead = 40
	if len(text) <= excerptBytes {
		return string(text)
	}
	start, before, after := 0, "", " "
	if offset > lead {
		start, before = bytes.LastIndexAny(text[:offset-lead], " \n")+1, "… "
		start = max(start, offset-excerptBytes/2)
	}
	end := min(start+excerptBytes, len(text))
	if end < len(text) {
		after = "… "
	}
	return before + strings.TrimRight(strings.ToValidUTF8(string(text[start:end]), ""), "\n") + after + "(" + lang.Size(len(text)) + ")"
}

// block prints a program's text indented.
func block(title, text string) {
	text = printable(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"))
	if text == "" {
		text = lang.Say("(nothing)")
	}
	say("%s\n  %s", title, strings.ReplaceAll(text, "\n", "\n  "))
}

// printable replaces the characters that would steer a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
