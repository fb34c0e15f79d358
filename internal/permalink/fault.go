package permalink

import (
	"fmt"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// FaultKind names a reason why a link can't be opened.
type FaultKind int

// The reasons.
const (
	Cut FaultKind = iota
	NewerVersion
	RepeatedKey
	UnknownProblem
	TwoInputs
	BadRecipe
	BadStep
	Damaged
	TooLarge
	BadSum
	UnknownLanguage
	LongCode
)

// Fault is why a link can't be opened.
type Fault struct {
	Kind FaultKind
	Text string // the part of the link at fault
}

// In says what is wrong and what to do, in whole sentences.
func (f *Fault) In(l wording.Lang) string {
	text := l.Quote(fmt.Sprintf("%.48s", f.Text))
	refusal := func(reason string) string { return l.Say("This link can't be opened: {0}. Ask for a new one.", reason) }
	switch f.Kind {
	case Cut:
		return l.Say("This link is cut short. Copy all of it, or ask for it again.")
	case Damaged:
		return l.Say("This link's part {0} is damaged or cut. Copy all of the link, or ask for it again.", text)
	case BadSum:
		return l.Say("This link is damaged. Copy it exactly, or ask for it again.")
	case NewerVersion:
		return l.Say("This link is from a newer version of Upsolve (format {0}). Update this page.", text)
	case RepeatedKey:
		return refusal(l.Say("the key {0} is repeated in it", text))
	case UnknownProblem:
		return refusal(l.Say("it names an unknown problem, {0}", text))
	case TwoInputs:
		return refusal(l.Say("it has two inputs, both “in” and “gen”"))
	case BadRecipe:
		return refusal(l.Say("this problem has no generated test {0}", text))
	case BadStep:
		return refusal(l.Say("its step, {0}, is not a number", text))
	case TooLarge:
		return refusal(l.Say("its text inflates past the limit of {0} MiB", solver.MaxTextBytes>>20))
	case UnknownLanguage:
		return refusal(l.Say("it has code in an unknown language, {0}", text))
	case LongCode:
		return refusal(l.Say("its format or a program is longer than {0} MiB", sheet.MaxCodeBytes>>20))
	default:
		return wording.Missing
	}
}
