package main

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/judge"
)

// The smallest usual terminal.
const screenRows, screenColumns = 24, 80

// rowsSaid is how far say has scrolled such a terminal.
var rowsSaid atomic.Int64

func say(format string, args ...any) {
	text := fmt.Sprintf(format+"\n", args...)
	for line := range strings.Lines(text) {
		rowsSaid.Add(int64(1 + utf8.RuneCountInString(line)/screenColumns))
	}
	fmt.Fprint(os.Stderr, text)
}

func note(text string) { say("%s", lang.Say("note: {0}", text)) }

// What is shown of a text, so that a verdict and three texts fit on a screen.
const excerptBytes, excerptLines = 400, 6

func isLong(text []byte) bool {
	return len(text) > excerptBytes || bytes.Count(bytes.TrimRight(text, "\n"), []byte("\n")) >= excerptLines
}

// excerpt returns a short text whole, and of a long one the part from a little before an offset.
func excerpt(text []byte, offset int) string {
	const lead, leadLines = 40, 2
	if !isLong(text) {
		return string(text)
	}
	start, before, after := 0, "", " "
	if offset > lead {
		start = max(bytes.LastIndexAny(text[:offset-lead], " \n")+1, offset-excerptBytes/2)
	}
	for bytes.Count(text[start:offset], []byte("\n")) > leadLines {
		start += bytes.IndexByte(text[start:], '\n') + 1
	}
	part := text[start:min(start+excerptBytes, len(text))]
	lines := bytes.SplitAfter(part, []byte("\n"))
	part = bytes.Join(lines[:min(len(lines), excerptLines)], nil)
	if start > 0 {
		before = "… "
	}
	if start+len(part) < len(text) {
		after = "… "
	}
	shown := strings.TrimRight(strings.ToValidUTF8(string(part), ""), "\r\n")
	return before + shown + after + "(" + lang.Size(len(text)) + ")"
}

// errorExcerpt keeps both ends of a long error output: a compiler says most at the start, and a traceback at the end.
func errorExcerpt(r *judge.Result) string {
	const atEachEnd, longestLine = 5, 200
	lines := strings.Split(strings.TrimRight(lang.ErrorOutput(r), "\n"), "\n")
	if len(lines) > 2*atEachEnd+1 {
		gap := lang.Say("[… {0} in all; upsolve judge --json prints more …]", lang.Size(len(r.Errors)+r.ErrorsCut))
		lines = slices.Replace(lines, atEachEnd, len(lines)-atEachEnd, gap)
	}
	for i, line := range lines {
		if len(line) > longestLine {
			lines[i] = strings.ToValidUTF8(line[:longestLine], "") + "…"
		}
	}
	return strings.Join(lines, "\n")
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
