package wording

import (
	"strconv"
	"strings"

	"upsolve/internal/judge"
)

// disagreement says how a program contradicts itself. It calls an output right only if that is known.
func (l Lang) disagreement(d *judge.Disagreement) string {
	switch d.Kind {
	case judge.CasesAlone:
		return l.casesAlone(d)
	case judge.WiderIntegers:
		said := l.Say("a number doesn't fit its type")
		if d.Value != "" {
			said = l.Say("{0} doesn't fit the type that it is put in", d.Value)
		}
		if d.IsRight {
			return said + l.Say(", and with long long for each int the output is right")
		}
		return said + l.Say(", and with long long for each int the output changes")
	case judge.OtherMemory:
		return l.Fault(&judge.Fault{Kind: judge.NoValue, Name: d.Name})
	case judge.OtherBuild:
		return l.Say("the output changes with the compiler's optimisation")
	default:
		return Missing
	}
}

// besideAnswer adds what is wrong with the output, if an answer has told that.
func (l Lang) besideAnswer(f *judge.Failure) string {
	if !f.Disagreement.IsRight {
		return ""
	}
	return "; " + l.wrongOutput(f)
}

// rubbishClause is for a fault whose numbers are what the checked build fills memory with.
func (l Lang) rubbishClause(f *judge.Fault) string {
	for _, value := range f.Values {
		number, _ := strconv.ParseUint(strings.TrimPrefix(value, "-"), 10, 64)
		if strings.HasPrefix(value, "-") {
			number = -number
		}
		if low := uint32(number); low == 0xfefefefe || low == 0xbebebebe {
			return l.Say("; {0} seems to come from a variable that was given no value", value)
		}
	}
	return ""
}

func (l Lang) casesAlone(d *judge.Disagreement) string {
	earlier := l.Say("case 1")
	if d.Case > 2 {
		earlier = l.Say("cases 1 to {0}", d.Case-1)
	}
	switch isOne := d.Case == d.LastCase; {
	case isOne && d.IsRight:
		return l.Say("case {0} is right alone, and wrong after {1}", d.Case, earlier)
	case isOne:
		return l.Say("case {0} gives one output alone, and another after {1}", d.Case, earlier)
	case d.IsRight:
		return l.Say("cases {0} to {1} are right alone, and wrong after {2}", d.Case, d.LastCase, earlier)
	default:
		return l.Say("cases {0} to {1} give one output alone, and another after {2}", d.Case, d.LastCase, earlier)
	}
}

func (l Lang) noValue(name string) string {
	if name == "" {
		return l.Say("a variable is used before it has a value, so the output depends on what was in memory")
	}
	return l.Say("{0} is used before it has a value, so the output depends on what was in memory", name)
}

// OtherOutput is the title of a program's second output.
func (l Lang) OtherOutput(kind judge.DisagreementKind) string {
	switch kind {
	case judge.CasesAlone:
		return l.Say("With the cases run apart")
	case judge.WiderIntegers:
		return l.Say("With long long for int")
	case judge.OtherMemory:
		return l.Say("With other rubbish in memory")
	case judge.OtherBuild:
		return l.Say("With less optimisation")
	default:
		return Missing
	}
}

// WhereToLook names the usual causes of a disagreement.
func (l Lang) WhereToLook(kind judge.DisagreementKind) string {
	switch kind {
	case judge.CasesAlone:
		return l.Say("Look for something that isn't reset between cases, or for input that a case leaves unread.")
	case judge.WiderIntegers:
		return l.Say("Keep such a number in a long long, in every variable and function that it passes through.")
	case judge.OtherMemory:
		return l.Say("A local variable or array doesn't start at 0, and neither does memory from new or malloc.")
	case judge.OtherBuild:
		return l.Say("Look for real numbers that are compared or rounded, and for code that counts on the order " +
			"of a call's arguments or of addresses.")
	default:
		return Missing
	}
}

// withoutReference says what was tried on a problem that has none, and what one would add.
func (l Lang) withoutReference(s judge.Shortage) string {
	said := l.Say("Not checked: nothing failed, but without a reference a wrong answer may go unseen.")
	if s.Samples > 0 {
		said += l.Say(" The output is right on {0} {0|sample|samples}.", s.Samples)
	}
	if s.Tests > 0 {
		said += l.Say(" There was no crash, and time and memory were enough, on {0} random {0|test|tests}, "+
			"{1} of those large.", s.Tests, s.LargeTests)
	}
	return said + l.agreement(s.Agreed) + " " + l.ShortageCause(s.Cause)
}

// agreement is a sentence on the ways in which a program has agreed with itself, or "".
func (l Lang) agreement(agreed judge.SelfChecks) string {
	var ways []string
	if n := agreed.CasesAlone; n > 0 {
		ways = append(ways, l.Say("with the cases run apart ({0} {0|test|tests})", n))
	}
	if n := agreed.WiderIntegers; n > 0 {
		ways = append(ways, l.Say("with long long for int ({0} {0|test|tests})", n))
	}
	if n := agreed.OtherBuild; n > 0 {
		ways = append(ways, l.Say("with other optimisation and other rubbish in memory ({0} {0|test|tests})", n))
	}
	if len(ways) == 0 {
		return ""
	}
	return l.Say(" The output stays the same {0}.", strings.Join(ways, "; "))
}

// SettleDisagreement says how to settle the doubt that both of a program's outputs are right.
func (l Lang) SettleDisagreement() string {
	return l.Say("To settle it, add a reference that is quick enough for this input, or a checker.")
}
