package diagnose

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

// Cause gives a crash the fault that its name stands for in the language's row.
func (s *Source) Cause(r *judge.Result) {
	const pascalAssertion = 227 // without SysUtils, it prints only its own message and its place
	if s.Language.ID == language.Pascal && r.ExitStatus == pascalAssertion {
		r.Detail, r.HasTrace, r.FailedAssertion = "Assertion failed", true, true
		r.Line = pattern.Number(`, line (\d+)\)\.\s*$`, string(r.Errors))
	}
	if !r.HasTrace {
		return
	}
	for kind, name := range s.Language.Faults {
		if pattern.Matches(name, r.Detail) {
			r.Fault = &judge.Fault{Kind: kind}
		}
	}
	// An assertion with a message of its own panics with that alone.
	isOfLibrary := r.Fault != nil || pattern.Matches("^(index out of bounds|called `)", r.Detail)
	if s.Language.ID == language.Rust && !isOfLibrary && pattern.Matches(`\bassert(_eq|_ne)?!`, s.Line(r.Line)) {
		r.FailedAssertion = true
	}
}

// Check tells what a checked build's own checks have caught from a crash that any build would have.
func (s *Source) Check(r *judge.Result) {
	switch f := r.Fault; {
	case f == nil || f.Kind != judge.Overflow && f.Kind != judge.Shift && f.Kind != judge.Range:
	case f.Kind == judge.Range && isOfPascalArray(s.Code, r.Line):
		r.Verdict = judge.Faulty
	case f.Kind == judge.Range && r.Line > 0 && !strings.Contains(s.Line(r.Line), "["):
		r.Verdict, f.Kind, f.MayBeMeant = judge.Unconfirmed, judge.Overflow, true
	default:
		r.Verdict, f.MayBeMeant = judge.Unconfirmed, true
	}
}

// FileLines returns the lines, from 1, that open a file other than the standard streams.
func (s *Source) FileLines() (found []int) {
	if s.Language.OpensFile == "" {
		return source.FileLines(s.Code)
	}
	code := s.Code
	if s.Language.ID == language.Pascal {
		code = livePascal(code)
	} else {
		const dead = `(?m)^[ \t]*//.*|(?s:/\*.*?\*/|#if +(!ONLINE_JUDGE|DEBUG|LOCAL).*?#(else|endif))`
		code = pattern.Compiled(dead).ReplaceAllStringFunc(code, source.LineEndsOf)
	}
	for i, line := range strings.Split(code, "\n") {
		if pattern.Matches(s.Language.OpensFile, line) && !strings.Contains(line, "/dev/") {
			found = append(found, i+1)
		}
	}
	return found
}
