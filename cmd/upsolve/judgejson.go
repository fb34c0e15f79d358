package main

import (
	"cmp"
	"encoding/json"
	"os"
	"time"

	"upsolve/internal/judge"
)

// The report as scripts get it. Its names are documented, so they don't follow the judge's own.
type (
	jsonReport struct {
		Problem         string        `json:"problem"`
		Verdict         judge.Verdict `json:"verdict"`
		Line            int           `json:"line,omitempty"`
		Message         string        `json:"message"`
		TimeLimitMS     float64       `json:"time_limit_ms"`
		MemoryLimit     int64         `json:"memory_limit_bytes"`
		PeakMemory      int64         `json:"peak_memory_bytes"`
		Score           *jsonScore    `json:"score,omitempty"`
		Tests           []jsonTest    `json:"tests"`
		RandomTests     int           `json:"random_tests"`
		LargeTests      int           `json:"large_tests"`
		AimedTests      int           `json:"aimed_tests"`
		HasChecks       bool          `json:"has_checks"`
		UncheckedTests  int           `json:"unchecked_tests"`
		Warnings        []jsonWarning `json:"warnings"`
		Failure         *jsonFailure  `json:"failure,omitempty"`
		TooSlow         *jsonFailure  `json:"too_slow,omitempty"`
		UndecidedResult *jsonFailure  `json:"undecided,omitempty"`
		IsExhaustive    bool          `json:"is_exhaustive"`
		RefusedTests    int           `json:"refused_tests"`
		UncomparedTests int           `json:"uncompared_tests"`
		ComparedValues  int           `json:"compared_values"`
		ComparedTests   int           `json:"compared_tests"`
		ComparedBounds  string        `json:"compared_bounds,omitempty"`
		Agreed          jsonAgreed    `json:"agreed_tests"`
		Broken          *jsonBreakage `json:"broken,omitempty"`
		Passed          *jsonFailure  `json:"passed,omitempty"`
		Why             *jsonWhy      `json:"why,omitempty"`
		Trace           *jsonTrace    `json:"trace,omitempty"`
	}
	jsonBreakage struct {
		Kind   judge.BreakageKind `json:"kind"`
		Name   string             `json:"name,omitempty"`
		Input  string             `json:"input"`
		Errors string             `json:"errors"`

		Dialogue *jsonDialogue `json:"dialogue,omitempty"`
	}
	jsonScore struct {
		Earned    int           `json:"earned"`
		Undecided int           `json:"undecided"`
		Possible  int           `json:"possible"`
		Subtasks  []jsonSubtask `json:"subtasks"`
	}
	jsonSubtask struct {
		Points  int           `json:"points"`
		Verdict judge.Verdict `json:"verdict"`
	}
	jsonTest struct {
		Name    string        `json:"name,omitempty"`
		Verdict judge.Verdict `json:"verdict"`
		TimeMS  float64       `json:"time_ms"`
		Memory  int64         `json:"memory_bytes"`
	}
	jsonWarning struct {
		Kind    judge.WarningKind `json:"kind"`
		Line    int               `json:"line"`
		Message string            `json:"message"`
	}
	jsonFailure struct {
		jsonTest
		Message         string              `json:"message"`
		Advice          string              `json:"advice,omitempty"`
		Lines           []int               `json:"lines,omitempty"`
		Detail          string              `json:"detail,omitempty"`
		Doubt           *jsonDoubt          `json:"doubt,omitempty"`
		Fault           *jsonFault          `json:"fault,omitempty"`
		Disagreement    *jsonDisagreement   `json:"disagreement,omitempty"`
		Source          judge.Source        `json:"source,omitempty"`
		Input           string              `json:"input"`
		Output          string              `json:"output"`
		Answer          string              `json:"answer"`
		Errors          string              `json:"errors"`
		FirstDifference int                 `json:"first_difference,omitempty"`
		IsOutputRight   bool                `json:"is_output_right"`
		IsShrunk        bool                `json:"is_shrunk"`
		IsShrinkingCut  bool                `json:"is_shrinking_cut"`
		IsFlaky         bool                `json:"is_flaky"`
		Hang            judge.Hang          `json:"hang,omitempty"`
		Shortage        judge.ShortageCause `json:"shortage,omitempty"`
		Dialogue        *jsonDialogue       `json:"dialogue,omitempty"`
	}
	jsonDoubt struct {
		Kind    judge.DoubtKind `json:"kind"`
		Verdict judge.Verdict   `json:"verdict"`
	}
	jsonFault struct {
		Kind     judge.FaultKind `json:"kind"`
		Name     string          `json:"name,omitempty"`
		Type     string          `json:"type,omitempty"`
		Operator string          `json:"operator,omitempty"`
		Values   []string        `json:"values,omitempty"`
		IsInCall bool            `json:"is_in_call,omitempty"`
	}
)

func milliseconds(d time.Duration) float64 { return float64(d.Microseconds()) / 1000 }

func newJSONTest(test judge.TestResult) jsonTest {
	return jsonTest{Name: test.Name, Verdict: test.Verdict, TimeMS: milliseconds(test.Time), Memory: test.Memory}
}

func (v *judgeView) printJSON(report *judge.Report, why *jsonWhy, trace *jsonTrace) error {
	out := jsonReport{
		Problem: v.problem.name, Verdict: report.Verdict(), Message: lang.AllPassed(report),
		TimeLimitMS: milliseconds(v.limits.Time), MemoryLimit: v.limits.Memory, PeakMemory: report.PeakMemory,
		Score: newJSONScore(report), Tests: []jsonTest{}, RandomTests: report.RandomTests, LargeTests: report.LargeTests,
		HasChecks: report.HasChecks, UncheckedTests: report.Unchecked, Warnings: []jsonWarning{},
		Failure: v.jsonFailure(report.Failure), TooSlow: v.jsonFailure(report.TooSlow), UndecidedResult: v.jsonFailure(report.Undecided),
		IsExhaustive: report.IsExhaustive, RefusedTests: report.Refused, UncomparedTests: report.Uncompared, ComparedValues: report.ComparedValues,
		ComparedTests: report.ComparedTests, ComparedBounds: report.Compared, AimedTests: report.AimedTests,
		Agreed: jsonAgreed(report.Agreed), Why: why, Trace: trace,
	}
	if b := report.Broken; b != nil {
		out.Message, out.Broken = lang.Breakage(b), &jsonBreakage{Kind: b.Kind, Name: b.Test, Input: string(b.Input), Errors: lang.ErrorOutput(&b.Run)}
		out.Broken.Dialogue = newJSONDialogue(b.Run.Dialogue)
	}
	if v.solution.passed != nil {
		out.Passed = v.jsonFailure(v.solution.passed)
		out.Message = out.Passed.Message
	}
	first := cmp.Or(out.Failure, out.UndecidedResult)
	if first != nil {
		out.Message = first.Message
	}
	if first != nil && len(first.Lines) > 0 {
		out.Line = first.Lines[0]
	}
	for _, test := range report.Tests {
		out.Tests = append(out.Tests, newJSONTest(test))
	}
	for _, warning := range v.solution.Warnings {
		out.Warnings = append(out.Warnings, jsonWarning{Kind: warning.Kind, Line: warning.Line, Message: lang.Warning(warning)})
	}
	encoder := json.NewEncoder(os.Stdout)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	return encoder.Encode(out)
}

func newJSONScore(report *judge.Report) *jsonScore {
	if len(report.Subtasks) == 0 {
		return nil
	}
	score := &jsonScore{Undecided: report.UndecidedPoints()}
	score.Earned, score.Possible = report.Score()
	for _, subtask := range report.Subtasks {
		score.Subtasks = append(score.Subtasks, jsonSubtask{Points: subtask.Points, Verdict: subtask.Verdict})
	}
	return score
}

func (v *judgeView) jsonFailure(f *judge.Failure) *jsonFailure {
	if f == nil {
		return nil
	}
	out := &jsonFailure{
		jsonTest: newJSONTest(judge.TestResult{Name: f.Test, Verdict: f.Verdict, Time: f.Time, Memory: f.Memory}),
		Message:  v.finding(f), Lines: v.blamedLines(f), Detail: f.Detail, Source: f.Source,
		Input: string(f.Input), Output: string(f.Output), Answer: string(f.Answer), Errors: lang.ErrorOutput(&f.Result),
		IsOutputRight: f.IsOutputRight, IsShrunk: f.IsShrunk, IsShrinkingCut: f.OutOfTime, IsFlaky: f.IsFlaky,
		Hang: f.Hang, Shortage: f.Shortage.Cause, Dialogue: newJSONDialogue(f.Dialogue),
		Disagreement: newJSONDisagreement(f.Disagreement), Advice: lang.CollisionAdvice(f),
	}
	if f.Verdict.IsInDoubt() {
		out.Doubt, out.Detail = &jsonDoubt{Kind: f.Doubt.Kind, Verdict: f.Doubt.Verdict}, string(f.Doubt.Verdict)
	}
	if f.Fault != nil {
		out.Fault = &jsonFault{
			Kind: f.Fault.Kind, Name: f.Fault.Name, Type: f.Fault.Type, Operator: f.Fault.Operator,
			Values: f.Fault.Values, IsInCall: f.Fault.IsInCall,
		}
	}
	if f.Difference != nil {
		out.FirstDifference = f.Difference.Number
	}
	return out
}
