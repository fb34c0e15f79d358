package main

import (
	"cmp"
	"os"

	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
)

// finding says what became of a run, whether or not that is the program's fault.
func (v *judgeView) finding(f *judge.Failure) string {
	if f.Shortage.Cause != "" {
		return lang.Shortage(f)
	}
	switch f.Verdict {
	case judge.Passed:
		return lang.Say("Right on this input, in {0}.", lang.Duration(f.Time))
	case judge.TooBusy:
		return lang.Busy()
	case judge.Unconfirmed, judge.Depends:
		return lang.Doubt(v.problem.Solver, f)
	case judge.RuntimeLimit:
		return lang.Say("There is no verdict: this machine can't run {0}.", lang.Limit(&f.Result))
	}
	if f.Fault == nil || !f.Fault.MayBeMeant {
		return lang.Finding(v.problem.Solver, f, v.blamedLines(f))
	}
	bare := *f // the line is only a suspect
	bare.Line = 0
	return lang.Finding(v.problem.Solver, &bare, nil) + " " + suspect(f)
}

func (v *judgeView) blamedLines(f *judge.Failure) []int {
	return wording.BlamedLines(&f.Result, v.solution.FileLines)
}

func (v *judgeView) headline(f *judge.Failure) {
	v.sayVerdict(v.finding(f))
	for _, number := range v.blamedLines(f) {
		showLine(v.solution.code, number)
	}
}

// withoutInput prints a result that is no input's fault: a compile error, or no verdict.
func (v *judgeView) withoutInput(f *judge.Failure) {
	v.headline(f)
	switch f.Verdict {
	case judge.CompileError, judge.Depends:
		block(lang.Say("The compiler says:"), lang.ErrorOutput(&f.Result))
	case judge.RuntimeLimit:
		if v.solution.Refusal != nil {
			block(lang.Say("The compiler says:"), lang.ErrorOutput(&f.Result))
		} else {
			errorOutput(f)
		}
	}
}

// failure prints the input first, so that a long one doesn't scroll the rest away.
func (v *judgeView) failure(f *judge.Failure, isMain bool) {
	isNamed := f.Verdict == judge.TimeOut && f.Recipe != nil
	if isMain && !isNamed && !v.asJSON && v.wouldFlood(f.Input) {
		block("\n"+lang.Say("The failing input is long; to get all of it, add >failing.txt to the command:"),
			excerpt(f.Input, 0))
	} else if isMain && !isNamed && !v.asJSON {
		say("\n%s", lang.Say("The failing input (on standard output):"))
		_, v.writeErr = os.Stdout.Write(f.Input)
	}
	v.headline(f)
	if f.Verdict == judge.Faulty {
		say("%s %s", v.faultNote(f), lang.Say("To judge without these checks, add --no-checks."))
	}
	if v.inputPath == "" {
		say("%s", lang.FailureOrigin(f))
	}
	if isNamed {
		say("%s\n  %s", lang.Say("To get the input:"), wording.GenCall(v.problem.Solver, f.Recipe))
	}
	if isMain {
		v.outputs(f)
	}
	if v.problem.Solver != nil {
		v.link(f)
	} else if isMain {
		v.settingsHint(f)
	}
}

// wouldFlood reports whether standard output is a terminal, and the input too long to read there.
func (v *judgeView) wouldFlood(input []byte) bool {
	const longest = 10_000
	info, err := os.Stdout.Stat()
	return v.problem.Solver == nil && len(input) > longest && err == nil && info.Mode()&os.ModeCharDevice != 0
}

// settingsHint points to what in a problem's folder may be behind a failure.
func (v *judgeView) settingsHint(f *judge.Failure) {
	if f.Verdict == judge.UsesFiles || f.Verdict == judge.UsesStreams {
		note(lang.Say("by input and output in problem.toml, this judge reads {0} and writes {1}.",
			cmp.Or(v.problem.InputFile, lang.Say("standard input")),
			cmp.Or(v.problem.OutputFile, lang.Say("standard output"))))
	} else if hint := lang.ComparisonHint(f); hint != "" && f.Verdict == judge.WrongAnswer {
		say("%s", hint)
	}
}

func (v *judgeView) outputs(f *judge.Failure) {
	if f.Dialogue != nil {
		dialogueOutputs(f)
		return
	}
	if f.Disagreement != nil && !f.Disagreement.IsRight {
		bothOutputs(f)
		errorOutput(f)
		return
	}
	var difference judge.Difference
	if f.Difference != nil && (isLong(f.Output) || isLong(f.Answer)) {
		difference = *f.Difference
		if v.problem.Solver != nil { // a folder's finding has said so
			say("%s", lang.Difference(f.Difference))
		}
	}
	if f.Verdict == judge.TimeOut && len(f.Output) == 0 {
		say("%s", lang.Say("No output was seen; some may have been left in the program's buffer."))
	} else {
		block(lang.Say("Your output:"), excerpt(f.Output, difference.Output.Start))
	}
	if f.Verdict != judge.TimeOut && !f.HasNoAnswer && (f.Answer != nil || v.problem.MakesAnswers()) {
		title := lang.Say("A right answer:")
		if f.IsAnswerInDoubt {
			title = lang.Say("The reference's output:")
		}
		block(title, excerpt(f.Answer, difference.Answer.Start))
	}
	errorOutput(f)
	if v.solution.isCommand && v.solution.HasRun() && !v.solution.HasReadInput() {
		note(lang.Say("it seems that the program never read its standard input. " +
			"If it opens a file such as input.txt, this judge has none."))
	}
}

func errorOutput(f *judge.Failure) {
	if len(f.Errors) > 0 {
		block(lang.Say("Your error output:"), errorExcerpt(&f.Result))
	}
}

func (v *judgeView) link(f *judge.Failure) {
	if address := v.site.toFailure(permalink.Link{Problem: v.problem.Solver}, f); address != "" {
		say("%s\n  %s", lang.Say("Open it in the page:"), address)
		return
	}
	if f.Recipe == nil {
		say("%s", lang.Say("The input is too long for a link; save it to a file, and open that in the page."))
		return
	}
	// A recipe fits any link.
	address, _ := v.site.link(permalink.Link{Problem: v.problem.Solver, Recipe: f.Recipe})
	say("%s\n  %s",
		lang.Say("The input is too long for a link; this one opens the test as it was before shrinking:"), address)
}
