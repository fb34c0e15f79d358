// Package telling puts suspects, repairs and traces into words. It is apart from package wording, which every visitor
// of the page loads.
package telling

import (
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// Suspect returns the evidence against a line. It never tells what the change is.
func Suspect(lang wording.Lang, s judge.Suspect) string {
	switch {
	case s.Evidence == judge.MendsAll:
		return lang.Say("A small change here makes all {0} small {0|test|tests} pass. Your program fails {1} of them.",
			s.Failing.Of+s.Passing.Of, s.Failing.Of)
	case s.Evidence == judge.MendsSome && s.Passing.Count == 0:
		return lang.Say("A small change here mends {0} of {1} failing {1|test|tests}, and breaks none.",
			s.Failing.Count, s.Failing.Of)
	case s.Evidence == judge.MendsSome:
		return lang.Say("A small change here mends {0} of {1} failing {1|test|tests}, "+
			"but breaks {2} of {3} passing {3|one|ones}.",
			s.Failing.Count, s.Failing.Of, s.Passing.Count, s.Passing.Of)
	case s.Evidence == judge.RunsInFails && s.Passing.Count == 0:
		return lang.Say("It runs in every failing test ({0} checked), and in no passing one ({1} checked).",
			s.Failing.Of, s.Passing.Of)
	case s.Evidence == judge.RunsInFails:
		return lang.Say("It runs in every failing test ({0} checked), and in only {1} of {2} passing ones.",
			s.Failing.Of, s.Passing.Count, s.Passing.Of)
	case s.Evidence == judge.StopsHere:
		return lang.Say("The program crashes or has a fault here on the failing input. The cause may lie earlier.")
	default:
		return wording.Missing
	}
}

// NoLine says why no line is named, or is "" if some are.
func NoLine(lang wording.Lang, why judge.Why) string {
	switch why.NoLine {
	case "":
		return ""
	case judge.WeakEvidence:
		return lang.Say("No line stands out: the evidence is too weak to name one. " +
			"Check the idea itself on the failing input.")
	case judge.OddReference:
		return lang.Say("Nothing points at your code, but the reference looks odd.") + " " + oddity(lang, why.Oddity)
	default:
		return lang.Say("No line can be named.") + " " + obstacle(lang, why.NoLine)
	}
}

func oddity(lang wording.Lang, oddity judge.Oddity) string {
	switch oddity {
	case judge.ReferenceFaults:
		return lang.Say("On an input that your program fails, its checked build stops at a fault.")
	case judge.ReferenceVaries:
		return lang.Say("On an input that your program fails, it doesn't always give the same answer.")
	case judge.AnswerMisshapen:
		return lang.Say("Wherever the two differ, its answer has a shape that no sample's answer has.")
	case judge.AnswerInDoubt:
		return lang.Say("Its answer may be off, by rounding.")
	default:
		return wording.Missing
	}
}

func obstacle(lang wording.Lang, cause judge.NoLine) string {
	switch cause {
	case judge.OtherLanguage:
		return lang.Say("Changes are tried only in source code in C++, C or Python.")
	case judge.OfDialogue:
		return lang.Say("Changes aren't tried in interactive problems.")
	case judge.OtherFailure:
		return lang.Say("Changes are tried only for a wrong answer, a crash, a fault or an endless loop.")
	case judge.LargeOnly:
		return lang.Say("Changes are tried on small inputs with known answers, and no such input was found to fail.")
	case judge.NoAnswers:
		return lang.Say("Trying changes takes many tests with answers, and so a reference or a checker.")
	case judge.Unsteady:
		return lang.Say("The failure doesn't repeat, so there is no telling whether a change helps.")
	case judge.FailureInDoubt:
		return lang.Say("It isn't sure that the output is wrong, so settle that first.")
	case judge.Uneditable:
		return lang.Say("Upsolve couldn't make and run changes of this code.")
	case judge.OnlyChecksFail:
		return lang.Say("Changes are told apart by their outputs, and the outputs are right in spite of the fault.")
	case judge.OddReference, judge.WeakEvidence:
		return lang.Say("Make sure of the reference first.")
	default:
		return wording.Missing
	}
}

// Fix says what a repair has passed, or why there is none.
func Fix(lang wording.Lang, fix judge.Fix) string {
	if fix.Repair != nil {
		return proof(lang, fix.Repair)
	}
	switch fix.NoRepair {
	case judge.NoSmallChange:
		if fix.SomeLookedRight {
			return lang.Say("No small change helps: those that passed the first tests have failed on others. " +
				"There may be a second mistake.")
		}
		return lang.Say("No small change helps: {0} {0|was|were} tried. "+
			"The idea may be wrong, or there may be several mistakes.",
			fix.Edits)
	case judge.OutOfTime:
		return lang.Say("Time ran out after {0} small {0|change|changes}, before a fix was found. "+
			"There may still be one.", fix.Edits)
	case judge.NotAllTried:
		return lang.Say("No fix was found, but many small changes couldn't be tried in full. There may still be one.")
	case judge.StillTooSlow:
		return lang.Say("No fix is offered: a small change passes the small tests, " +
			"but the program is then over the time limit.")
	case judge.NotConfirmed:
		return lang.Say("No fix is offered: a small change passes the small tests, " +
			"but the tests can't confirm that it is right.")
	case judge.NoWiderType:
		return lang.Say("No fix was found. The outputs for small inputs are right, so only wider types were tried.")
	case judge.NotTried:
		return lang.Say("No fix was looked for.") + " " + obstacle(lang, fix.NoLine)
	default:
		return wording.Missing
	}
}

func proof(lang wording.Lang, r *judge.Repair) string {
	said := lang.Say("With this change the program has passed a fresh judging: {0} {0|test|tests}.", r.Tests)
	if r.LargeTests > 0 {
		said = lang.Say("With this change the program has passed a fresh judging: {0} {0|test|tests}, "+
			"{1} of them large.", r.Tests, r.LargeTests)
	}
	if r.Uncompared > 0 {
		said += " " + lang.Say("The reference was too slow for {0} of them, "+
			"so there only crashes, time and memory were checked.", r.Uncompared)
	}
	return said + " " + lang.Say("That is all it proves: it may still be wrong on another input.")
}

// Progress says what is being done.
func Progress(lang wording.Lang, p judge.WhyProgress) string {
	switch p.Stage {
	case judge.GatheringTests:
		return lang.Say("Gathering small tests: {0}", p.Done)
	case judge.MakingEdits:
		return lang.Say("Preparing small changes…")
	case judge.TryingEdits:
		return lang.Say("Trying small changes: {0} of {1}", p.Done, p.Total)
	case judge.JudgingRepair:
		if p.Done == 0 {
			return lang.Say("Checking a promising change…")
		}
		return lang.Say("Judging a changed program: {0} {0|test|tests}", p.Done)
	default:
		return wording.Missing
	}
}
