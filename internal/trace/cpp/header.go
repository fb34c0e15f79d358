package cpp

import (
	"embed"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
	"upsolve/internal/trace/wire"
)

//go:embed runtime
var runtime embed.FS

func runtimeFile(name string) string {
	text, _ := runtime.ReadFile("runtime/" + name) // the tests compile them all
	return string(text)
}

// header returns what stands before the user's code. It has no #line, as the page mends code by Clang's line numbers.
func (r *rewriter) header() string {
	var h strings.Builder
	lines := r.lineTable()
	fmt.Fprintf(&h, `namespace __trace {
constexpr int maxSteps = %d, maxPerLine = %d, maxBytes = %d, maxMilliseconds = %d;
constexpr int maxCells = %d, maxItems = %d, maxText = %d, lineCount = %d;
const char* const lines[] = {%s};
const char* const literals[] = {%s};
const char* const outputFile = %q;
}
`, wire.MaxSteps, wire.MaxPerLine, wire.MaxBytes, r.time.Milliseconds(),
		wire.MaxCells, wire.MaxItems, wire.MaxText, len(lines), strings.Join(lines, ","), r.literals(), r.outputFile)
	h.WriteString(r.redirection())
	for _, name := range []string{"json.h", "arrays.h", "values.h", "steps.h"} {
		h.WriteString(runtimeFile(name))
	}
	if r.followsHeap() {
		h.WriteString(runtimeFile("heap.h"))
	}
	if r.isC {
		h.WriteString(r.preludeOfC())
	}
	return h.String()
}

// literals lists the program's strings. The compiler keeps one copy of each, so a pointer to one can be recognised.
func (r *rewriter) literals() string {
	all := map[string]bool{`""`: true}
	for _, t := range r.Tokens {
		if len(t.Text) > 1 && t.Text[0] == '"' && !strings.Contains(t.Text, "\n") {
			all[t.Text] = true
		}
	}
	return strings.Join(slices.Sorted(maps.Keys(all)), ",")
}

func (r *rewriter) followsHeap() bool {
	return !r.left.isModest && !pattern.Matches(`operator\s*(new|delete)`, r.code)
}

// renameAllocations does so only if every block that is freed will be seen to be.
func (r *rewriter) renameAllocations() {
	var calls []syntax.Token
	for i, t := range r.Tokens {
		if !t.Is("malloc", "calloc", "realloc", "free") {
			continue
		}
		before := r.token(i - 1)
		if !r.token(i+1).Is("(") || before.Is(".", "->", "::") || before.IsWord() && !before.Is("return", "else") {
			return
		}
		calls = append(calls, t)
	}
	for _, t := range calls {
		r.replace(t.Start, t.End, "__trace_"+t.Text)
	}
}

// redirection returns the code that joins the program's output file and the records.
func (r *rewriter) redirection() string {
	if r.outputFile == "" || len(source.FileLines(r.code)) == 0 {
		return ""
	}
	names, streams := []string{"fopen", "freopen", "fclose"}, ""
	if strings.Contains(r.code, "fstream") {
		names, streams = append(names, "ofstream", "fstream"), "#define __TRACE_STREAMS\n"
	}
	code := streams + runtimeFile("files.h")
	for _, name := range names {
		code += fmt.Sprintf("#define %s __trace_%[1]s\n", name)
	}
	return code
}

// lineTable has a string for each line, as `mentions` in steps.h reads it. A statement counts on all its lines.
func (r *rewriter) lineTable() []string {
	printers, table := r.printers(), make([]string, len(r.lineStarts)+1)
	start := 0
	for i, t := range r.Tokens {
		if !t.Is(";", "{", "}") {
			continue
		}
		indexed, mark := map[string]bool{}, ""
		for j := start; j < i; j++ {
			if word := r.Tokens[j]; word.IsWord() && r.Tokens[j+1].Is("[", ".") {
				indexed[word.Text] = true
			}
			if printers[r.Tokens[j].Text] {
				mark = "!"
			}
		}
		names := strings.Join(slices.Sorted(maps.Keys(indexed)), " ")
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

// withoutPragmas drops those that are for speed. One for a loop must stand straight before it, and a template that
// was compiled for no target can't inline one that was.
func withoutPragmas(code string) string {
	pragmas := `optimize|unroll|ivdep|loop`
	if !strings.Contains(code, "intrin.h") {
		pragmas += "|target"
	}
	return pattern.Compiled(`(?m)^[ \t]*#[ \t]*pragma[ \t]+(omp|unroll|(GCC|clang)[ \t]+(`+pragmas+`))\b.*[^\\\n]$`).
		ReplaceAllString(code, "")
}

func withoutDefines(code string) string {
	return pattern.Compiled(`(?m)^[ \t]*#[ \t]*define(.*\\\n)*.*`).ReplaceAllString(code, "")
}
