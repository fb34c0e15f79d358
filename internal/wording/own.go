package wording

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// Breakage says which part of a problem is at fault, as a sentence or two.
func (l Lang) Breakage(b *judge.Breakage) string {
	return l.Say("There is no verdict: {0}", l.BreakageReason(b))
}

// BreakageReason is Breakage without its first words.
func (l Lang) BreakageReason(b *judge.Breakage) string {
	kind := b.Kind
	if b.Run.Verdict == judge.RuntimeLimit { // which is no fault of the program's
		kind = judge.NotBuilt
	}
	switch kind {
	case judge.NoInput:
		return l.Say("the format is at fault: {0}.", l.Pick(b.Reason))
	case judge.NotBuilt:
		return l.Say("{0} can't be run. {1}", l.Role(BrokenRole(b)), l.runOf(b))
	case judge.NoTests:
		return l.Say("no test was run.")
	case judge.Interactive:
		if b.Run.Line > 0 {
			return l.Say("the interactor isn't finished. Write the dialogue in place of its line {0}, "+
				"which says “unfinished skeleton”.", b.Run.Line)
		}
		return l.Say("the problem is interactive, and has no interactor: a program that plays the judge. " +
			"Add one, and describe its hidden input in the format.")
	case judge.InvalidTest:
		return l.Say("test {0} doesn't obey the format, so one of the two is at fault: {1}.", b.Test, l.Pick(b.Reason))
	case judge.LayoutMatters:
		return l.Say("test {0} isn't laid out as the format says ({1}), and the solution or the reference "+
			"minds that. If it is a slip, mend the test. If the judge's tests are like it, "+
			"write \"\" in the format for each empty line, or put a generator in place of the format.",
			b.Test, l.Pick(b.Reason))
	case judge.LayoutMisread:
		return l.Say("the solution fails test {0}, and does better with it laid out as the format says ({1}). "+
			"If the judge's tests are like this one, mend how the solution reads them. If not, mend the test.",
			b.Test, l.Pick(b.Reason))
	case judge.ReferenceBroke:
		return l.Say("the reference is at fault, or the format allows an input that the problem doesn't. {0}",
			l.runOf(b))
	case judge.ReferenceFailsTest:
		if strings.TrimSpace(string(b.Answer)) == "" {
			return l.Say("the answer to test {0} is empty, and the reference's isn't.", b.Test)
		}
		f := &judge.Failure{Result: b.Run, Answer: b.Answer, Difference: b.Difference, Comment: b.Comment}
		return strings.TrimSpace(l.Say("the reference fails test {0}, so one of the two is at fault: {1}. {2}",
			b.Test, l.wrongOutput(f), l.ComparisonHint(f)))
	case judge.ReferenceRefusesTest:
		return l.Say("the reference fails an assertion on test {0}, so one of the two is at fault.", b.Test)
	case judge.ReferenceRefusesMost:
		return l.Say("the reference refuses most inputs by failing an assertion. " +
			"It is at fault, or the format allows too much: tighten that, or add a generator.")
	case judge.ReferenceTooSlow:
		return l.Say("the reference gives no answer even on the smallest input. {0}", l.runOf(b))
	case judge.ReferenceSilent:
		return l.Say(
			"the reference prints nothing, on this input or on any other that was tried. Is its function called?")
	case judge.ReferenceUnsteady:
		return l.Say("the reference is at fault: it gives different answers to the same input.")
	case judge.CheckerBroke:
		if b.Run.ExitStatus == judge.CheckerFails && !b.Run.HasTrace {
			return l.Say("the checker gives up, so it or the right answer is at fault.") + l.checkerSays(b.Comment)
		}
		if b.Run.Verdict == "" {
			return l.Say("the checker prints a number that may or may not be a score. "+
				"Make it print none, and exit with 1 on a wrong output.") + l.checkerSays(b.Comment)
		}
		return l.Say("the checker is at fault: it must exit with 0, 1 or 2 on any output. {0}", l.runOf(b)) +
			l.checkerSays(b.Comment)
	case judge.CheckerRefusesAnswer:
		return l.Say("the checker refuses the right answer itself{0}, so it or the reference is at fault.",
			inBrackets(b.Comment))
	case judge.CheckerAcceptsRubbish:
		return l.Say("the checker is at fault: it accepts a plainly wrong output, {0}. It must exit with 1 on that.",
			l.clipped(strings.TrimSpace(string(b.Answer)))) + l.checkerSays(b.Comment)
	case judge.CheckerSwapsFiles:
		return l.Say("the checker takes the output for the answer, and the answer for the output. " +
			"Change it to read its arguments as INPUT OUTPUT ANSWER.")
	case judge.CheckerNeedsAnswer:
		return l.checkerNeedsAnswer()
	case judge.ReferenceFailsDialogue, judge.InteractorBroke, judge.InteractorNoFlush, judge.EitherSideWaits,
		judge.InteractorAcceptsRubbish, judge.CheckerNeedsDialogue:
		return l.brokenDialogue(b)
	case judge.GeneratorBroke:
		return l.Say("the generator is at fault, with the seed {0}. {1}", b.Test, l.runOf(b))
	case judge.GeneratorInvalid:
		return l.Say("the generator's test for the seed {0} doesn't obey the format, "+
			"so one of the two is at fault: {1}.", b.Test, l.Pick(b.Reason))
	case judge.GeneratorRepeats:
		return l.Say("the generator gives the same few tests again and again. Seed its random numbers with its " +
			"first argument, not with a constant or the clock. If the problem has only a few inputs, write a format.")
	default:
		return Missing
	}
}

// Shortage says why a search that has found nothing is no pass, and what to do.
func (l Lang) Shortage(f *judge.Failure) string {
	if f.Shortage.Cause == judge.NoReference {
		return l.withoutReference(f.Shortage)
	}
	if f.Shortage.Cause == judge.NoAnswerForChecker {
		return l.Say("Not checked: no test failed, but {0}", l.checkerNeedsAnswer())
	}
	if f.Verdict == judge.Unchecked && f.Shortage.Cause != judge.SlowChecker {
		return l.Say("Not checked: nothing failed, but beyond the fixed tests the reference was too slow to give " +
			"any answer. Use a faster reference, or lower the format's bounds.")
	}
	return l.Say("There is no verdict: nothing failed, but only {0} small random {0|test was|tests were} compared. {1}",
		f.Shortage.Compared, l.ShortageCause(f.Shortage.Cause))
}

// ShortageCause is the last part of Shortage.
func (l Lang) ShortageCause(cause judge.ShortageCause) string {
	switch cause {
	case judge.BusyMachine:
		return l.Say("This machine is too busy: close other work, and try again.")
	case judge.SlowRuns:
		return l.Say("Even a tiny test takes seconds: make the solution and the reference start faster, " +
			"or give upsolve judge a larger --budget.")
	case judge.NoReference:
		return l.Say("To have every answer compared, add a reference: a brute force, or an accepted solution.")
	case judge.NoAnswerForChecker:
		return Sentence(l.checkerNeedsAnswer())
	case judge.SlowChecker:
		return l.Say("The checker is too slow for the other inputs: make it faster, or lower the format's bounds.")
	case judge.SlowReference:
		return l.Say("The reference is too slow for the other inputs: use a faster one, or lower the format's bounds.")
	default:
		return Missing
	}
}

// BrokenRole is the program whose run a breakage holds.
func BrokenRole(b *judge.Breakage) sheet.Role {
	switch b.Kind {
	case judge.NotBuilt:
		return sheet.Role(b.Test)
	case judge.CheckerBroke, judge.CheckerAcceptsRubbish, judge.CheckerSwapsFiles, judge.CheckerNeedsAnswer:
		return sheet.Checker
	case judge.GeneratorBroke, judge.GeneratorRepeats:
		return sheet.Generator
	case judge.Interactive, judge.InteractorBroke, judge.InteractorNoFlush, judge.EitherSideWaits,
		judge.InteractorAcceptsRubbish:
		return sheet.Interactor
	default:
		return sheet.Reference
	}
}

func inBrackets(remark string) string {
	if remark == "" {
		return ""
	}
	return " (" + remark + ")"
}

func (l Lang) runOf(b *judge.Breakage) string {
	switch b.Run.Verdict {
	case "":
		return l.Say("It printed nothing.")
	case judge.TooBusy:
		return l.Busy()
	case judge.RuntimeLimit:
		return l.Say("There is no way here to run {0}.", l.Limit(&b.Run))
	case judge.MemoryLimit:
		return Sentence(l.Verdict(b.Run.Verdict))
	default:
		return l.Finding(nil, &judge.Failure{Result: b.Run}, nil)
	}
}

// whatWasTried is the part of AllPassed that only a user's own problem has.
func (l Lang) whatWasTried(report *judge.Report) (said string) {
	if report.IsExhaustive {
		said += l.Say(" That is every input that the format allows.")
	}
	if report.IsCutShort {
		said += l.Say(" There was no time for more large ones.")
	}
	if report.Refused > 0 {
		said += l.Say(" The reference refused {0} more.", report.Refused)
	}
	if report.GeneratorGave > 0 {
		said += l.Say(" The generator gave only {0} different {0|test|tests}: see that it uses its seed.",
			report.GeneratorGave)
	}
	if report.IsByChecker {
		return said + l.whatCheckerJudged(report)
	}
	if report.Uncompared == 0 {
		return said
	}
	if report.ComparedValues == 0 {
		return said + l.Say(" The reference is too slow for some inputs, even small ones: {0} {0|test was|tests were} "+
			"checked only for crashes, time and memory.", report.Uncompared)
	}
	return said + l.Say(" The reference is too slow for large inputs: answers were compared on inputs of up to {0} {0|value|values}{1}, and {2} {2|test was|tests were} checked only for crashes, time and memory.",
		report.ComparedValues, inBrackets(report.Compared), report.Uncompared)
}

// WrongSetting says why the text of a setting of a user's own problem can't be read.
func (l Lang) WrongSetting(name, text string) string {
	if sheet.IsAmbiguous(name, text) {
		return l.Say("the comma in {0} may mark thousands or a fraction; leave it out, or write a point", l.Quote(text))
	}
	return l.Say("can't read {0}: {1}", l.Quote(text), l.expectedSetting(name))
}

func (l Lang) expectedSetting(name string) string {
	switch name {
	case sheet.Time:
		return l.Say("expected a time from 1ms to 10m, such as 2s or 500ms")
	case sheet.Memory:
		return l.Say("expected a size from 1MB to 1024GB, such as 256MB or 1.5GB")
	case sheet.InputFile, sheet.OutputFile:
		return l.Say("expected the name of a file without a folder, such as input.txt")
	case sheet.Tolerance:
		return l.Say("expected a tolerance from 0 to below 1, such as 1e-6")
	default:
		return l.OneOf(sheet.Choices[name])
	}
}

// Role names a program.
func (l Lang) Role(role sheet.Role) string {
	switch role {
	case sheet.Solution:
		return l.Say("your solution")
	case sheet.Reference:
		return l.Say("the reference")
	case sheet.Checker:
		return l.Say("the checker")
	case sheet.Generator:
		return l.Say("the generator")
	case sheet.Interactor:
		return l.Say("the interactor")
	default:
		return Missing
	}
}

// GuessWarning is for a format that is still marked as a guess.
func (l Lang) GuessWarning() string {
	return l.Say("The format is a guess, so the tests may be unlike the judge's. " +
		"Check each line against the statement, and then delete its comments.")
}
