package main

import (
	"cmp"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/toolchain"
	"upsolve/internal/why"
	"upsolve/internal/why/telling"
)

type (
	jsonWhy struct {
		Lines         []int           `json:"lines"`
		Suspects      []jsonSuspect   `json:"suspects"`
		NoLine        judge.NoLine    `json:"no_line,omitempty"`
		Message       string          `json:"message,omitempty"`
		Repair        *jsonRepair     `json:"repair,omitempty"`
		NoRepair      judge.NoRepair  `json:"no_repair,omitempty"`
		RepairMessage string          `json:"repair_message"`
		Debug         *why.Statistics `json:"debug,omitempty"`
	}
	jsonSuspect struct {
		Line     int            `json:"line"`
		Evidence judge.Evidence `json:"evidence"`
		Message  string         `json:"message"`
	}
	jsonRepair struct {
		Line       int    `json:"line"`
		Before     string `json:"before"`
		After      string `json:"after"`
		Code       string `json:"code"`
		Tests      int    `json:"tests"`
		LargeTests int    `json:"large_tests"`
		Uncompared int    `json:"uncompared_tests"`
	}
)

// failureToExplain returns nil unless the program fails, or would if the reference's rounding were trusted.
func failureToExplain(report *judge.Report) *judge.Failure {
	if f := report.Undecided; report.Failure == nil && f != nil && f.Suspected().IsAnswerInDoubt {
		return f.Suspected()
	}
	return report.Failure
}

// explain is for --why. It prints each step's result as soon as that is known.
func (v *judgeView) explain(report *judge.Report) (*jsonWhy, error) {
	failure, ctx := failureToExplain(report), v.problem.programs.ctx
	if failure == nil {
		return nil, nil
	}
	reference := toolchain.VariantsOf(ctx, v.problem.Reference.Path, helperOptions(v.problem.Problem, sheet.Reference))
	defer reference.Close()
	inquiry := v.newInquiry(failure, reference)
	found, err := untilInterrupted(ctx, func() (judge.Why, error) { return inquiry.Suspects(ctx) })
	if err != nil {
		return nil, err
	}
	v.clearProgress()
	v.suspects(found)
	fix, err := untilInterrupted(ctx, func() (judge.Fix, error) { return inquiry.Repair(ctx) })
	if err != nil {
		return nil, err
	}
	v.clearProgress()
	v.fix(fix, found)
	out := newJSONWhy(found, fix)
	if v.isDebugging {
		out.Debug = new(inquiry.Statistics())
		printInquiry(out.Debug)
	}
	return out, nil
}

func (v *judgeView) newInquiry(failure *judge.Failure, reference *toolchain.Variants) *why.Inquiry {
	s := v.solution
	options := why.Options{
		Problem: v.problem.Problem, Failure: failure, Code: s.code, Language: s.language, Build: s.builder(),
		BuildReference: s.builderOf(reference), Parser: parseOnMachine, Search: v.options,
		Progress: func(p judge.WhyProgress) { v.showStatus(telling.Progress(lang, p)) },
	}
	if v.problem.System != sheet.Windows { // where another build was judged
		options.Program = judge.Built{Run: s.metered(s.run), HasChecks: s.HasChecks}
	}
	return why.New(options)
}

func (v *judgeView) suspects(found judge.Why) {
	if len(found.Suspects) == 0 {
		say("\n%s", telling.NoLine(lang, found))
		return
	}
	say("\n%s", lang.Say("Where to look:"))
	for _, suspect := range found.Suspects {
		showLine(v.solution.code, suspect.Line)
		say("        %s", telling.Suspect(lang, suspect))
	}
}

func (v *judgeView) fix(fix judge.Fix, found judge.Why) {
	switch r := fix.Repair; {
	case fix.NoRepair == judge.NotTried && fix.NoLine == found.NoLine: // that has just been said
	case r == nil:
		say("\n%s", telling.Fix(lang, fix))
	case v.wantsFix:
		say("\n%s", lang.Say("A fix:"))
		printDifference(r)
		say("%s", telling.Fix(lang, fix))
	default:
		say("\n%s", lang.Say("A small change passes a fresh judging. Try to find it yourself; --fix shows it."))
	}
}

// printDifference keeps the indentation, which may be all that changes.
func printDifference(r *judge.Repair) {
	for _, row := range why.Rows(r) {
		text := strings.ReplaceAll(printable(row.Text), "\t", "    ")
		if row.Line == 0 {
			say("%5s %c %s", "", row.Sign, text)
		} else {
			say("%5d %c %s", row.Line, cmp.Or(row.Sign, '|'), text)
		}
	}
}

func newJSONWhy(found judge.Why, fix judge.Fix) *jsonWhy {
	out := &jsonWhy{
		Lines: []int{}, Suspects: []jsonSuspect{}, NoLine: found.NoLine, Message: telling.NoLine(lang, found),
		NoRepair: fix.NoRepair, RepairMessage: telling.Fix(lang, fix),
	}
	for _, suspect := range found.Suspects {
		out.Lines = append(out.Lines, suspect.Line)
		out.Suspects = append(out.Suspects, jsonSuspect{suspect.Line, suspect.Evidence, telling.Suspect(lang, suspect)})
	}
	if r := fix.Repair; r != nil {
		out.Repair = &jsonRepair{r.Line, r.Before, r.After, r.Code, r.Tests, r.LargeTests, r.Uncompared}
	}
	return out
}
