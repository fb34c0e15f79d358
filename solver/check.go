package solver

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/ints"
)

// Outcome is a checker's decision.
type Outcome string

// The outcomes.
const (
	Accepted    Outcome = "ok"
	WrongAnswer Outcome = "wrong-answer"
	WrongFormat Outcome = "wrong-format"
)

// Verdict is a checker's decision and its reasons.
type Verdict struct {
	Outcome Outcome
	Flaw    *Diagnostic // in the text or its length
	Faults  []Fact      // in the problem's own terms
	Differs int         // the page, type or value to point at, or 0
}

// Check judges an output for r.Input, which must have been solved.
func (r *Run) Check(p *Problem, output []byte) Verdict {
	values, flaw := readOutput(output)
	if flaw != nil {
		if flaw.Kind == OutputHuge {
			return Verdict{Outcome: WrongAnswer, Flaw: flaw}
		}
		return Verdict{Outcome: WrongFormat, Flaw: flaw}
	}
	verdict := Verdict{Outcome: Accepted}
	if len(values) != len(r.Answer) {
		verdict.Flaw = &Diagnostic{Kind: OutputLength, Expected: len(r.Answer), Found: len(values)}
	}
	verdict.Faults, verdict.Differs = p.Check(&r.Input, r.Answer, values)
	if verdict.Flaw != nil || len(verdict.Faults) > 0 {
		verdict.Outcome = WrongAnswer
	}
	return verdict
}

// readOutput reads as a judge does: integers, with spaces, tabs and line ends between them.
func readOutput(data []byte) ([]int32, *Diagnostic) {
	if len(data) > MaxTextBytes {
		return nil, &Diagnostic{Kind: TextTooLong, Bound: MaxTextBytes}
	}
	text := ints.Decode(data)
	if start := bytes.IndexFunc(text, isUnusualSpace); start >= 0 {
		_, size := utf8.DecodeRune(text[start:])
		return nil, diagnose(OutputSpace, text, start, start+size)
	}
	var values []int32
	var huge *Diagnostic
	for start, end := range ints.Words(text) {
		kind, value := ints.Classify(text[start:end])
		if kind != ints.Number {
			return nil, diagnose(formatFlaw(text[start:end]), text, start, end)
		}
		if huge == nil && max(value, -value) == ints.Huge {
			huge = diagnose(OutputHuge, text, start, end)
		}
		values = append(values, int32(value))
	}
	return values, huge
}

// isUnusualSpace reports whether testlib refuses a character that looks like white space.
func isUnusualSpace(r rune) bool { return r != ' ' && r != '\n' && r != '\t' && unicode.IsSpace(r) }

func formatFlaw(word []byte) DiagnosticKind {
	switch {
	case bytes.ContainsFunc(word, unicode.IsLetter):
		return OutputText
	case bytes.ContainsAny(word, "()[]{}"):
		return OutputBrackets
	case bytes.ContainsAny(word, ",;"):
		return OutputCommas
	case len(bytes.Trim(word, "+-.0123456789")) == 0 && bytes.ContainsFunc(word, unicode.IsDigit):
		return OutputSpelling
	default:
		return OutputText
	}
}
