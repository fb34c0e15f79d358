package main

import (
	"bytes"
	"fmt"
	"os"
	"strings"
	"unicode"

	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// judgeView prints the judging. Only a failing input goes to standard output.
type judgeView struct {
	problem    *solver.Problem
	site       *siteFlag
	isTerminal bool
	status     string // the line of progress that the next one overwrites
}

func newJudgeView(p *solver.Problem, site *siteFlag) *judgeView {
	info, err := os.Stderr.Stat()
	return &judgeView{problem: p, site: site, isTerminal: err == nil && info.Mode()&os.ModeCharDevice != 0}
}

func say(format string, args ...any) { fmt.Fprintf(os.Stderr, format+"\n", args...) }

func (v *judgeView) progress(progress judge.Progress) {
	switch test := progress.Test; {
	case progress.Stage == judge.FixedTests && test.Verdict == judge.Skipped:
		say("%-28s %s", test.Name, lang.Verdict(test.Verdict))
	case progress.Stage == judge.FixedTests:
		say("%-28s %-20s %9s", test.Name, lang.Verdict(test.Verdict), lang.Duration(test.Time))
	case v.isTerminal:
		v.status = lang.Progress(progress)
		fmt.Fprintf(os.Stderr, "\r%-60s", v.status)
	case progress.Done%100 == 0 || progress.Done == progress.Total:
		say("%s", lang.Progress(progress))
	}
}

func (v *judgeView) endProgress() {
	if v.status != "" {
		say("")
	}
}

func (v *judgeView) report(report *judge.Report) {
	if len(report.Subtasks) > 0 {
		say("")
		for number, subtask := range report.Subtasks {
			name, points := lang.Subtask(number, subtask)
			say("%-28s %-20s %9s", name, lang.Verdict(subtask.Verdict), points)
		}
		say("%s", lang.Score(report))
	}
	if report.Failure == nil {
		say("\n%s", lang.AllPassed(report))
	}
	for _, failure := range []*judge.Failure{report.TooSlow, report.Failure} {
		if failure != nil {
			v.failure(failure, failure == report.Failure)
		}
	}
}

// failure prints the input first, so that a long one doesn't scroll the rest away.
func (v *judgeView) failure(f *judge.Failure, isMain bool) {
	isNamed := f.Verdict == judge.TimeOut && f.Recipe != nil
	if isMain && !isNamed {
		say("\n%s", lang.Say("The failing input (on standard output):", "Ввод, на котором решение ошибается (в стандартном выводе):"))
		_, _ = os.Stdout.Write(f.Input) // the exit status says "failed" either way
	}
	say("\n%s\n%s", wording.Sentence(lang.Verdict(f.Verdict)+": "+lang.FailureReason(v.problem, f)), lang.FailureOrigin(f))
	if isNamed {
		say("%s\n  %s", lang.Say("To get the input:", "Чтобы получить этот ввод:"), wording.GenCall(v.problem, f.Recipe))
	} else if isMain {
		block(lang.Say("Your output:", "Ваш вывод:"), beginning(f.Output))
		block(lang.Say("A right answer:", "Верный ответ:"), beginning(f.Answer))
		if len(f.Errors) > 0 {
			block(lang.Say("The end of your error output:", "Конец вашего потока ошибок:"), string(f.Errors))
		}
	}
	v.link(f)
}

// link gives the fullest link that can still be copied from a terminal.
func (v *judgeView) link(f *judge.Failure) {
	const longest = 32_000
	input := permalink.Link{Problem: v.problem, Input: f.Input}
	if !f.IsShrunk {
		input.Recipe = f.Recipe
	}
	withOutput := input
	if f.Verdict != judge.TimeOut && f.Verdict != judge.OutputLimit {
		withOutput.Output = append([]byte{}, f.Output...)
	}
	for _, link := range []permalink.Link{withOutput, input} {
		if address, err := v.site.link(link); err == nil && len(address) <= longest {
			say("%s\n  %s", lang.Say("Open it in the page:", "Открыть на странице:"), address)
			return
		}
	}
	// Only a generated test is this long, and a recipe fits any link.
	address, _ := v.site.link(permalink.Link{Problem: v.problem, Recipe: f.Recipe})
	say("%s\n  %s", lang.Say("The input is too long for a link; this one opens the test as it was before shrinking:",
		"Ввод слишком длинный для ссылки; по этой откроется тест до сокращения:"), address)
}

func beginning(text []byte) string {
	const shown = 400
	if len(text) <= shown {
		return string(text)
	}
	return string(bytes.ToValidUTF8(text[:shown], nil)) + "… (" + lang.Size(len(text)) + ")"
}

// block prints a program's text indented, and without the characters that would steer a terminal.
func block(title, text string) {
	text = strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n"))
	if text == "" {
		text = lang.Say("(nothing)", "(пусто)")
	}
	say("%s\n  %s", title, strings.ReplaceAll(text, "\n", "\n  "))
}
