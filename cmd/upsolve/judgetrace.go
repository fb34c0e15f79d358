package main

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"upsolve/internal/grammar/machine"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/trace"
	"upsolve/internal/why/telling"
)

type (
	jsonTrace struct {
		Steps     []jsonStep   `json:"steps"`
		Total     int          `json:"total"`
		WrongStep int          `json:"wrong_step,omitempty"`
		Ending    trace.Ending `json:"ending"`
		Differs   bool         `json:"differs"`
	}
	jsonStep struct {
		Step    int               `json:"step"`
		Line    int               `json:"line,omitempty"`
		Skipped int               `json:"skipped,omitempty"`
		Depth   int               `json:"depth"`
		Changes map[string]string `json:"changes,omitempty"`
		Output  string            `json:"output,omitempty"`
		Message string            `json:"message,omitempty"`
	}
)

// trace is for --trace. It returns nil if there is no run to show.
func (v *judgeView) trace(report *judge.Report) (*jsonTrace, error) {
	s, ctx := v.solution, v.problem.programs.ctx
	failure := cmp.Or(failureToExplain(report), report.Undecided, s.passed)
	switch {
	case !trace.Supports(s.language) || v.problem.IsInteractive():
		note(lang.Say("--trace needs a source file in C, C++ or Python, and a problem that isn't interactive"))
		return nil, nil
	case s.Refusal != nil:
		return nil, nil
	case failure == nil || failure.Input == nil:
		note(lang.Say("no test has failed, so there is no run to trace; give one with --input"))
		return nil, nil
	}
	program := trace.Program{
		Code: s.code, Language: s.language, Parser: parseOnMachine, Build: s.builder(),
		OutputFile: v.problem.OutputFile,
	}
	v.showStatus(lang.Say("Recording the run…"))
	t, err := untilInterrupted(ctx, func() (*trace.Trace, error) { return trace.Record(ctx, program, failure) })
	v.clearProgress()
	if errors.Is(err, trace.ErrUntraceable) || errors.Is(err, machine.ErrNotBuilt) {
		note(telling.Untraceable(lang))
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	printTrace(t, s.code)
	return newJSONTrace(t), nil
}

// parseOnMachine loads the grammars when they are first needed.
func parseOnMachine(id language.ID, code string) (string, error) {
	parser, err := machine.Parser()
	if errors.Is(err, machine.ErrNotBuilt) {
		note(err.Error())
	}
	if err != nil {
		return "", err
	}
	return parser(id, code)
}

func printTrace(t *trace.Trace, code string) {
	const codeColumns, mostIndents = 36, 6
	lines := strings.Split(code, "\n")
	say("\n%s", lang.Say("The run, with each line and what it has done:"))
	for i, step := range t.Steps {
		var row string
		if step.Skipped > 0 || step.Line < 1 || step.Line > len(lines) {
			row = fmt.Sprintf("%5s   %-*s", "…", codeColumns, telling.LeftOut(lang, &step))
		} else {
			margin := strings.Repeat("· ", min(step.Depth, mostIndents))
			text := margin + compacted(lines[step.Line-1])
			row = fmt.Sprintf("%5d | %-*s", step.Line, codeColumns, telling.Clipped(text, codeColumns))
		}
		say("%s", printable(strings.TrimRight(row+"  "+telling.Deeds(lang, t, i), " ")))
		if remark := telling.Remark(lang, t, i); remark != "" {
			say("%5s ^ %s", "", remark)
		}
	}
	for _, said := range telling.TraceNotes(lang, t) {
		say("%s", said)
	}
}

// compacted halves a line's indentation, which shows what is in a loop, and drops its other spare spaces.
func compacted(line string) string {
	const mostColumns = 12
	line = strings.ReplaceAll(line, "\t", "    ")
	indentation := len(line) - len(strings.TrimLeft(line, " "))
	return strings.Repeat(" ", min(indentation/2, mostColumns)) + strings.Join(strings.Fields(line), " ")
}

func newJSONTrace(t *trace.Trace) *jsonTrace {
	out := &jsonTrace{Total: t.Total, Ending: t.Ending, Differs: t.Differs}
	for i, step := range t.Steps {
		changes := map[string]string{}
		for _, change := range step.Changes {
			for _, part := range change.Parts() {
				changes[part.Name] = trace.Show(part.Value)
			}
		}
		out.Steps = append(out.Steps, jsonStep{
			step.Number, step.Line, step.Skipped, step.Depth, changes, step.Output, telling.Deeds(lang, t, i),
		})
	}
	if t.Wrong >= 0 {
		out.WrongStep = t.Steps[t.Wrong].Number
	}
	return out
}
