package wording

import (
	"strings"

	"upsolve/solver"
)

// Reasons says why an output was rejected.
func (l Lang) Reasons(p *solver.Problem, verdict solver.Verdict) string {
	var reasons []string
	if verdict.Flaw != nil {
		reasons = append(reasons, l.Diagnostic(p, verdict.Flaw))
	}
	for _, fault := range verdict.Faults {
		reasons = append(reasons, l.Fact(p, fault))
	}
	return strings.Join(reasons, "; ")
}

func (l Lang) outputFault(d *solver.Diagnostic) string {
	text := l.quoteAndName(d.Text)
	switch d.Kind {
	case solver.OutputBrackets:
		return l.Say("brackets in {0}; a judge expects bare numbers with spaces between them", text)
	case solver.OutputCommas:
		return l.Say("commas or semicolons in {0}; a judge expects spaces between the numbers", text)
	case solver.OutputSpelling:
		return l.Say("{0} is not written as a plain integer", text)
	case solver.OutputSpace:
		return l.Say("{0}, which a judge doesn't take for a space", l.firstInvisible(d.Text))
	case solver.OutputHuge:
		return l.Say("{0} is far outside any answer; perhaps something overflowed", d.Text)
	case solver.OutputLength:
		return l.Say("{0} {0|number|numbers} expected, {1} found", d.Expected, d.Found)
	case solver.OutputText:
		return l.Say("{0} is not a number; debug text belongs on standard error", text)
	default:
		return Missing
	}
}
