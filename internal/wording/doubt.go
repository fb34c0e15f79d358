package wording

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// Doubt says why a failure isn't held against the program, and then what the failure is.
// p is nil for a user's own problem.
func (l Lang) Doubt(p *solver.Problem, f *judge.Failure) string {
	if f.Doubt.Kind == judge.PascalMode && f.Doubt.Verdict == judge.WrongAnswer && f.HasNoAnswer {
		return l.Say("Not confirmed: the program prints one thing in Delphi mode, and another in Free Pascal's " +
			"default mode, where integer ends at 32767 and string at 255 characters.")
	}
	if f.Doubt.Kind == judge.UnverifiedDenial {
		return l.unverifiedDenial(f.Doubt)
	}
	reason := l.DoubtReason(f.Doubt.Kind)
	switch {
	case f.Doubt.Verdict == judge.CompileError:
		reason = l.Say("It depends on the judge: the program passes on Windows, where int64_t is long long. " +
			"On Linux,")
	case f.Doubt.IsOfLinux:
		reason = l.Say("It depends on the judge: the program passes on Windows, where long has 32 bits. " +
			"On Linux,")
	case f.Doubt.Kind == judge.Interpreter && f.Doubt.Verdict == judge.MemoryLimit:
		reason = l.Say("It depends on the judge: on PyPy the program fits in the memory. On CPython,")
	case f.Doubt.IsOfDelphi:
		reason = l.Say("Not confirmed: the program passes in Free Pascal's default mode. In Delphi mode,")
	}
	failure := l.reasonWithLines(p, f.Suspected(), nil)
	said := Sentence(l.Say("{0} the verdict is “{1}”: {2}", reason, l.Verdict(f.Doubt.Verdict), failure))
	if p != nil && f.Doubt.Kind == judge.Interpreter {
		said += " " + l.Say("This problem's judge offers both, so submit it as PyPy 3.")
	}
	return said
}

// DoubtReason is the first part of Doubt. It ends with the condition for the failure.
func (l Lang) DoubtReason(kind judge.DoubtKind) string {
	switch kind {
	case judge.LetterCase:
		return l.Say("It depends on the judge: the output is right but for the case of its letters. " +
			"If the case matters,")
	case judge.Precision:
		return l.Say("It depends on the judge: the output is the answer, written with other digits. " +
			"If no error is allowed,")
	case judge.System:
		return l.Say("It depends on the judge: the program passes on Linux. On Windows,")
	case judge.Interpreter:
		return l.Say("It depends on the judge: PyPy may run the program in time. On CPython,")
	case judge.GuessedFormat:
		return l.Say("Not confirmed: the format is a guess, so the problem may not allow this input. " +
			"If it does,")
	case judge.UnreadSentence:
		return l.Say("Not confirmed: a part of the statement wasn't understood, so the problem may not allow " +
			"this input. If it does,")
	case judge.OtherAnswer:
		return l.Say("Not confirmed: the problem has several right answers, and only a checker could tell whether " +
			"the output is one of them. If it isn't,")
	case judge.ReferenceRounds:
		return l.Say("Not confirmed: the reference computes with floating-point numbers, which lose digits, " +
			"so it may be the one that is wrong. If its answer is right,")
	case judge.ReferenceInexact:
		return l.Say("Not confirmed: the output is only a little too far from the reference's answer, which may " +
			"be inexact itself. If that is exact,")
	case judge.MayBeMeant:
		return l.Say("Not confirmed: a check stops the program, and this input has no answer to show whether that " +
			"does harm. Unless it is meant, as in a hash,")
	case judge.PascalMode:
		return l.Say("Not confirmed: the program passes in Delphi mode. In Free Pascal's default mode, where " +
			"integer ends at 32767 and string at 255 characters,")
	case judge.UnverifiedDenial:
		return l.Say("Not confirmed: the checker takes the output's word that there is no answer. If there is one,")
	case judge.BothMayBeRight:
		return l.Say("Not confirmed: the program has two outputs for this input, and there is no answer to tell " +
			"whether both are right. If only one is,")
	case judge.MayBeRefused:
		return l.Say("Not confirmed: the reference refuses some inputs, and is too slow to say whether it " +
			"would refuse this one. If the problem allows it,")
	default:
		return Missing
	}
}

// MendReference says how to settle the doubt that the reference rounds.
func (l Lang) MendReference(line int) string {
	return l.Say("To settle it, make the reference use only integers; look first at its line {0}.", line)
}

// OneOf lists the values that a setting may have.
func (l Lang) OneOf(values []string) string {
	last := len(values) - 1
	return l.Say("expected {0} or {1}", strings.Join(values[:last], ", "), values[last])
}
