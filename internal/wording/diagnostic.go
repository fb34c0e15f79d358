package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/solver"
)

// Diagnostic words an error or a note on a text of the given problem: its place, then its cause.
func (l Lang) Diagnostic(p *solver.Problem, d *solver.Diagnostic) string {
	if d.Line == 0 {
		return l.cause(p, d)
	}
	return l.Say("line {0}, column {1}: {2}", d.Line, d.Column, l.cause(p, d))
}

// Sentence gives a message a capital letter and a full stop.
func Sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

func (l Lang) cause(p *solver.Problem, d *solver.Diagnostic) string {
	subject := l.subject(d)
	switch d.Kind {
	case solver.NoInput:
		return l.Say("there is no input; expected {0}", l.layout(p))
	case solver.TextTooLong:
		return l.Say("the text is longer than the limit of {0} MiB", d.Bound>>20)
	case solver.MissingParam:
		return l.Say("the input ends before {0}; expected {1}", subject, l.layout(p))
	case solver.TooFewValues, solver.TooManyValues:
		return l.Say("{0} {0|value|values} expected, {1} found", d.Expected, d.Found)
	case solver.CutOff:
		return l.Say("the judge cut this test off at {0}; you can generate a test of that size instead",
			l.Quote(d.Text))
	case solver.TooSmall:
		return l.Say("{0} is {1}, and must be at least 1", subject, d.Text)
	case solver.TooLarge:
		return l.Say("{0} is above the limit of {2}: {1} is too large", subject, d.Text, d.Bound)
	case solver.OutOfRange:
		return l.Say("{0} is {1}, and must be in 1..{2}", subject, d.Text, d.Bound)
	case solver.NotAnInteger:
		return l.Say("{0} is not an integer, and {1} must be one", d.Text, subject)
	case solver.LeadingZero:
		return l.Say("{0} has a leading zero, likely after a thousands separator; write the number in plain digits, "+
			"as in 200000", d.Text)
	case solver.AmbiguousComma:
		return l.Say("{0} could be a decimal or two numbers; separate all the numbers of a line in the same way",
			l.Quote(d.Text))
	case solver.SplitNumber:
		return l.Say("{0} inside a number, {1}; remove it, or put a space there",
			l.firstInvisible(d.Text), l.Quote(d.Text))
	case solver.UnexpectedText:
		return l.Say("expected an integer for {0}, found {1}", subject, l.quoteAndName(d.Text))
	case solver.TextAfterEnd:
		return l.Say("text after the end of the input: {0}", l.quoteAndName(d.Text))
	case solver.SkippedBefore:
		return l.Say("skipped the text before the first number: {0}", l.Quote(d.Text))
	case solver.SkippedAfter:
		return l.Say("skipped the text after the last number: {0}", l.Quote(d.Text))
	case solver.OtherLayout:
		return l.Say("the lines break differently from the judge's layout ({0}); is this another problem's input?",
			l.layout(p))
	case solver.BeyondJudge:
		return l.Say("{0} is {1}, beyond the judge's limit of {2}", subject, d.Text, d.Bound)
	case solver.NotExact:
		return l.Say("the judge's layout has {0} here, and this has {1}", l.character(d.Expected), l.character(d.Found))
	default:
		return l.outputFault(d)
	}
}

func (l Lang) character(code int) string {
	switch r := rune(code); {
	case code == solver.EndOfText:
		return l.Say("the end of the file")
	case r == '\n':
		return l.Say("a line end")
	case r == ' ':
		return l.Say("a space")
	case r >= '0' && r <= '9':
		return l.Say("a digit")
	case isInvisible(r):
		return l.firstInvisible(string(r))
	default:
		return l.Quote(string(r))
	}
}

var ordinals = [...]solver.Phrase{
	{EN: "the first value"},
	{EN: "the second value"},
	{EN: "the third value"},
}

func (l Lang) subject(d *solver.Diagnostic) string {
	switch {
	case d.Ordinal == 0:
		return d.Variable
	case d.Ordinal <= len(ordinals):
		return l.Pick(ordinals[d.Ordinal-1])
	default:
		return l.Say("value number {0}", d.Ordinal)
	}
}

// layout describes the judge's lines: "n k / n values".
func (l Lang) layout(p *solver.Problem) string {
	var lines strings.Builder
	for _, param := range p.Format.Params {
		lines.WriteString(param.Name + " ")
		if param.EndsLine {
			lines.WriteString("/ ")
		}
	}
	return l.Say("{0}{1} values", lines.String(), p.Format.Count)
}
