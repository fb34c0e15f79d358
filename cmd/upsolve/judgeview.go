package main

import (
	"fmt"
	"os"
	"runtime"
	"time"

	"upsolve/internal/judge"
)

// judgeView prints the judging. Only a failing input, or the report as JSON, goes to standard output.
type judgeView struct {
	*judgeCall
	solution   *solution
	isTerminal bool
	shownAt    time.Time
	status     string // the line of progress that the next one overwrites
	news       string // of the first failure, to follow its test's row
	hasFailed  bool
	writeErr   error // of the failing input; the rest of the report is still worth showing

	verdict    string // the last that was said
	verdictRow int64
}

func newJudgeView(s *solution, call *judgeCall) *judgeView {
	info, err := os.Stderr.Stat()
	return &judgeView{judgeCall: call, solution: s, isTerminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
}

func (v *judgeView) warnings() {
	for _, warning := range v.solution.Warnings {
		say("%s", lang.Say("warning: line {0}: {1}", warning.Line, lang.Warning(warning)))
		showLine(v.solution.code, warning.Line)
	}
}

func (v *judgeView) found(f *judge.Failure, _ bool) {
	if !v.hasFailed {
		v.news = lang.Say("Found a failure ({0}); looking for the simplest input that shows one.",
			lang.Verdict(f.Verdict))
	}
	v.hasFailed = true
}

func (v *judgeView) progress(progress judge.Progress) {
	switch {
	case progress.Stage == judge.FixedTests:
		v.endProgress()
		row(progress.Test)
	case v.isTerminal:
		v.showStatus(lang.Progress(progress))
	case progress.Done%100 == 0 && (progress.Done < 1000 || progress.Done%1000 == 0) || progress.Done == progress.Total:
		say("%s", lang.Progress(progress))
	}
	if v.news != "" {
		v.endProgress()
		say("%s", v.news)
		v.news = ""
	}
}

// showStatus does nothing unless there is a terminal.
func (v *judgeView) showStatus(status string) {
	if !v.isTerminal {
		return
	}
	v.status = status
	if time.Since(v.shownAt) > 50*time.Millisecond {
		v.shownAt = time.Now()
		fmt.Fprintf(os.Stderr, "\r%-60s", v.status)
	}
}

func (v *judgeView) clearProgress() {
	if v.status != "" {
		fmt.Fprintf(os.Stderr, "\r%-60s\r", "")
	}
	v.status, v.shownAt = "", time.Time{}
}

func (v *judgeView) endProgress() {
	if v.status != "" {
		say("\r%-60s", v.status)
	}
	v.status = ""
}

func row(test judge.TestResult) {
	if test.Time == 0 && test.Memory == 0 && test.Verdict != judge.Passed {
		say("%-28s %s", test.Name, lang.Verdict(test.Verdict))
		return
	}
	say("%-28s %-21s %8s %9s", test.Name, lang.Verdict(test.Verdict), lang.Duration(test.Time), peakMemory(test.Memory))
}

func peakMemory(bytes int64) string {
	const leastMeasured = 16 << 20
	switch {
	case runtime.GOOS == "windows":
		return ""
	case bytes < leastMeasured:
		return "< " + lang.Memory(leastMeasured)
	default:
		return lang.Memory(bytes)
	}
}

func (v *judgeView) report(report *judge.Report) {
	if len(report.Subtasks) > 0 {
		say("")
		for number, subtask := range report.Subtasks {
			name, points := lang.Subtask(number, subtask)
			say("%-28s %-21s %8s", name, lang.Verdict(subtask.Verdict), points)
		}
		say("%s", lang.Score(report))
	}
	if v.solution.passed != nil {
		v.headline(v.solution.passed)
		v.outputs(v.solution.passed)
	} else if report.Verdict() == judge.Passed {
		say("\n%s", lang.AllPassed(report))
	}
	if report.Broken != nil {
		v.breakage(report.Broken)
	}
	if f := report.Undecided; f != nil && f.Verdict.IsInDoubt() {
		v.doubt(f)
	} else if f != nil {
		v.withoutInput(f)
	}
	if report.TooSlow != nil {
		v.failure(report.TooSlow, false)
	}
	switch {
	case report.Verdict() == judge.CompileError:
		v.withoutInput(report.Failure)
	case report.Failure != nil:
		v.failure(report.Failure, true)
	}
	if v.verdict != "" && rowsSaid.Load()-v.verdictRow >= screenRows { // it has scrolled away
		v.sayVerdict(v.verdict)
	}
}

func (v *judgeView) sayVerdict(verdict string) {
	v.verdict, v.verdictRow = verdict, rowsSaid.Load()
	say("\n%s", printable(verdict))
}
