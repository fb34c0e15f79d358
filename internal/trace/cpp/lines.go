package cpp

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	syntax "upsolve/internal/grammar/cpp"
)

// lineTable has a string for each line, as `mentions` in variables.h reads it. A statement counts on all its lines.
func (r *rewriter) lineTable() []string {
	printers, table := r.printers(), make([]string, len(r.lineStarts)+1)
	start := 0
	for i, t := range r.Tokens {
		if !t.Is(";", "{", "}") {
			continue
		}
		words, mark := map[string]bool{}, ""
		for j := start; j < i; j++ {
			if word := r.Tokens[j]; word.IsWord() {
				words[word.Text] = true
			}
			if printers[r.Tokens[j].Text] {
				mark = "!"
			}
		}
		names := strings.Join(slices.Sorted(maps.Keys(words)), " ")
		for line := r.lineAt(r.Tokens[start].Start); line <= r.lineAt(t.Start) && mark+names != ""; line++ {
			table[line] = mark + table[line] + " " + names + " "
		}
		start = i + 1
	}
	for i, entry := range table {
		table[i] = strconv.Quote(entry)
	}
	return table
}

// printers returns the words by which a statement may print, other than through a function that has steps.
func (r *rewriter) printers() map[string]bool {
	printers := map[string]bool{}
	for word := range strings.FieldsSeq(`cout printf puts putchar putchar_unlocked fprintf fputs fputc putc fwrite
		print println`) {
		printers[word] = true
	}
	for i, t := range r.Tokens {
		if t.Is("ofstream", "fstream", "ostream") {
			name := r.token(i + 1)
			if name.Is("&") {
				name = r.token(i + 2)
			}
			printers[name.Text] = name.IsWord()
		}
	}
	prints := func(t syntax.Token) bool { return printers[t.Text] }
	for range 3 { // helpers call helpers
		for _, function := range r.untraced {
			if slices.ContainsFunc(r.tokensOf(function), prints) {
				printers[r.calledAs(function)] = true
			}
		}
		for name, macro := range r.Macros {
			printers[name] = printers[name] || slices.ContainsFunc(macro.Body, prints)
		}
	}
	return printers
}
