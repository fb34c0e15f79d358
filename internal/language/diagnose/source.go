// Package diagnose reads why and where a program failed, from what its compiler, its sanitizers or
// its interpreter said. It runs nothing, so the command line and the browser share it.
package diagnose

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// Source is a program as its tools see it.
type Source struct {
	Language   *language.Language
	Name, Code string
	HasHeader  func(name string) bool // asks the compiler; nil if there is none to ask
}

// Line returns a line of the code, from 1, or "" if there is none.
func (s *Source) Line(number int) string {
	lines := strings.Split(s.Code, "\n")
	if number < 1 || number > len(lines) {
		return ""
	}
	return lines[number-1]
}

// named puts the source's name into a pattern.
func (s *Source) named(text string) string {
	return strings.ReplaceAll(text, language.Source, regexp.QuoteMeta(s.Name))
}

// IsBlamed reports whether a tool's refusal is about the source, and not about the tool's own trouble.
func (s *Source) IsBlamed(output string) bool {
	return strings.Contains(output, s.Name) || pattern.Matches(s.named(s.Language.ErrorLine), output)
}

// ErrorLine returns the line that a tool's refusal blames, or 0.
func (s *Source) ErrorLine(output string) int {
	return pattern.Number(s.named(s.Language.ErrorLine), output)
}

// Warnings returns those of GCC's or Clang's warnings that mean a bug, in the order of their lines.
func (s *Source) Warnings(output string) []judge.Warning {
	warnings := slices.DeleteFunc(language.Warnings(output, s.Name), func(w judge.Warning) bool {
		return w.Kind == judge.EmptyBody && !hasEmptyBody(s.Line(w.Line))
	})
	slices.SortStableFunc(warnings, func(a, b judge.Warning) int { return a.Line - b.Line })
	return warnings
}

// hasEmptyBody tells "if (x);" from "if (x) debug(x);" with a macro that is empty at a judge. GCC warns of both.
func hasEmptyBody(line string) bool {
	for _, end := range pattern.Compiled(`\)\s*;`).FindAllStringIndex(line, -1) {
		if pattern.Matches(`\b(if|for|while)\s*$`, line[:max(opening(line, end[0]), 0)]) {
			return true
		}
	}
	return pattern.Matches(`\belse\s*;`, line)
}

// Crash reads an uncaught exception or a panic from a run's error output, as the language's row describes it.
func (s *Source) Crash(r *judge.Result) {
	output, crash := string(r.Errors), pattern.Compiled(s.named(s.Language.Crash))
	match := crash.FindStringSubmatchIndex(output)
	if match == nil {
		return
	}
	group := func(name string) string { return string(crash.ExpandString(nil, "$"+name, output, match)) }
	r.Line, _ = strconv.Atoi(group("line"))
	classifyCrash(r, s.Language, group("name"), output[match[2*crash.SubexpIndex("name")]:])
}

// classifyCrash says what a crash means. The text starts with its name.
func classifyCrash(r *judge.Result, l *language.Language, name, text string) {
	r.Detail, r.HasTrace, r.FailedAssertion = name, true, pattern.Matches(l.Assertion, name)
	switch {
	case pattern.Matches(l.StackOverflow, name):
		r.Fault = &judge.Fault{Kind: judge.StackOverflow}
		if name == "stack overflow" { // which the fault says already
			r.Detail = ""
		}
	case pattern.Matches(l.OutOfMemory, name):
		r.Verdict = judge.MemoryLimit
	default:
		Missing(r, l, text)
	}
}

// Missing explains a refusal or a crash, if its text says that a library isn't there.
func Missing(r *judge.Result, l *language.Language, text string) {
	name := strings.Join(pattern.Groups(l.Missing, text), "")
	if name != "" {
		l.ExplainMissing(r, name, pattern.Matches(`include\s*"`+regexp.QuoteMeta(name), text))
	}
}

// Helper notes where a crash happened, if that was in one of these other files of the program.
func (s *Source) Helper(r *judge.Result, files []string) {
	if len(files) == 0 || !r.HasTrace {
		return
	}
	names := regexp.QuoteMeta(s.Name)
	for _, file := range files {
		names += "|" + regexp.QuoteMeta(file) + "|" + regexp.QuoteMeta(filepath.Base(file))
	}
	frame := pattern.Groups(strings.ReplaceAll(s.Language.Frame, language.Source, "("+names+")"), string(r.Errors))
	if frame != nil && frame[0] != s.Name {
		r.Within = frame[0] + ":" + frame[1]
	}
}

// Abort reads what even a plain build of C or C++ prints: a failed assert with its line, or an uncaught exception.
func (s *Source) Abort(r *judge.Result) {
	output := string(r.Errors)
	// The assertions of libstdc++ and of malloc name files of their own.
	r.Line = pattern.Number(s.named(language.Source+`:(\d+): .*Assertion `), output)
	// C libraries other than glibc word it in this way.
	r.FailedAssertion = r.Line > 0 || pattern.Matches(s.named(`Assertion failed: .*`+language.Source), output)
	r.HasTrace = pattern.Matches(`terminate called after throwing|terminating (due to|with) uncaught exception`, output)
}
