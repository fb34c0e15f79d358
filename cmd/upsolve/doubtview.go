package main

import (
	"path/filepath"
	"strings"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// doubt shows a failure that is in doubt, and how to settle that. Nothing goes to standard output, as it is no finding.
func (v *judgeView) doubt(f *judge.Failure) {
	if f.Doubt.Verdict == judge.CompileError {
		v.withoutInput(f)
	} else {
		block("\n"+lang.Say("The input:"), excerpt(f.Input, 0))
		v.headline(f)
		v.outputs(f.Suspected())
	}
	if f.Input != nil && (f.Source != judge.Fixed || f.IsShrunk) {
		v.unread()
	}
	switch {
	case f.Doubt.Kind == judge.PascalMode:
		say("\n%s", lang.Say("To say which mode you mean, start the code with {0} or {1}.",
			"{$mode delphi}", "{$mode fpc}"))
	case f.Doubt.Kind == judge.BothMayBeRight:
		say("\n%s", lang.SettleDisagreement())
	case f.Doubt.Kind == judge.MayBeMeant:
		say("\n%s", lang.Say("To settle it, use a larger type, or a quicker reference. "+
			"If it is meant, add --no-checks."))
	case v.problem.dir != nil:
		say("\n%s", howToSettle(v.problem, f.Doubt))
	}
}

// unread follows an input that the problem may not allow.
func (v *judgeView) unread() {
	if unread := v.problem.Unread(); len(unread) > 0 {
		block("\n"+lang.Say("Does the input keep what the statement says here?"), strings.Join(unread, "\n"))
	}
}

func howToSettle(p *subject, doubt judge.Doubt) string {
	dir := p.dir.Path
	switch answers := sheet.Answers(doubt); {
	case answers != nil:
		return lang.Say("To say which judge you mean, put one of these lines in {0}:\n  {1}\n  {2}",
			filepath.Join(dir, folder.SettingsFile), answers[0].Line, answers[1].Line)
	case doubt.Kind == judge.ReferenceRounds:
		return lang.MendReference(doubt.Line)
	case doubt.Kind == judge.ReferenceInexact:
		return lang.Say("To settle it, make the reference print more digits, or save this input as a test with its " +
			"exact answer.")
	case doubt.Kind == judge.GuessedFormat:
		return lang.Say("To confirm it, check {0} against the statement and delete the guess's comments; "+
			"or save this input as a test, such as {1}.", p.FormatFile.Path, filepath.Join(dir, "confirmed.in"))
	case doubt.Kind == judge.UnreadSentence:
		return lang.Say("If it does, save it as a test, such as {0}. If not, say that in {1}, or by an assert in "+
			"the reference, and delete the “# unread:” line; or try --seed 2 for another input.",
			filepath.Join(dir, "confirmed.in"), p.FormatFile.Path)
	case doubt.Kind == judge.UnverifiedDenial:
		return lang.VerifyDenial()
	case doubt.Kind == judge.OtherAnswer:
		return lang.Say("To settle it, add a checker, such as {0}. If only one answer is right after all, "+
			"put several_answers = false in {1}.",
			filepath.Join(dir, "checker.py"), filepath.Join(dir, folder.SettingsFile))
	default:
		return lang.Say("To confirm it, save this input as a test, such as {0}. --json prints all of it.",
			filepath.Join(dir, "confirmed.in"))
	}
}
