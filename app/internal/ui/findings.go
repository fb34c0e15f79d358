package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

type findingsView struct {
	wording.Lang
	m *judging.Machine
}

func (v findingsView) render() app.UI {
	m := v.m
	var parts []app.UI
	switch {
	case m.Refusal != nil && m.Refusal.Verdict == judge.CompileError:
		parts = []app.UI{paragraph("message bad", v.Say("The code doesn't compile.", "Код не компилируется.")), programText(string(m.Refusal.Errors))}
		if m.Language.ID == judging.Cpp {
			parts = append(parts, paragraph("quiet", v.Say("This compiler is Clang. If GCC accepts the code, the difference is this runtime's; judge it on your own machine:",
				"Здесь компилирует Clang. Если GCC этот код принимает, дело в этой среде; проверьте решение на своём компьютере:")), judgeCommand(v.m))
		}
	case m.Refusal != nil:
		parts = v.limit(m.Refusal)
	case m.SingleRun != nil:
		parts = v.singleRun(m.SingleRun)
	case m.Report != nil:
		parts = v.conclusion(m.Report)
	}
	return app.Div().Body(
		app.Div().ID("findings").Aria("live", "polite").Body(parts...),
		when(len(m.Tests) > 0, v.tests),
	)
}

func (v findingsView) conclusion(report *judge.Report) (parts []app.UI) {
	if f := report.Failure; f != nil {
		parts = v.failure(f)
	} else if report.Undecided == nil {
		parts = append(parts, paragraph("message good", "✓ "+v.AllPassed(report)))
	}
	if report.TooSlow != nil {
		parts = append(parts, paragraph("message warning", v.timeOut()+" "+v.FailureOrigin(report.TooSlow)))
	}
	if report.Undecided != nil {
		parts = append(parts, v.limit(&report.Undecided.Result)...)
	}
	if len(report.Subtasks) > 0 {
		parts = append(parts, v.score(report))
	}
	return parts
}

func (v findingsView) failure(f *judge.Failure) []app.UI {
	parts := []app.UI{
		paragraph("message bad", "✗ "+v.reason(f)),
		paragraph("quiet", v.FailureOrigin(f)),
		v.caveat(),
		app.H3().Text(v.Say("The failing input", "Ввод, на котором решение ошибается")),
		button("counterexample", v.beginning(f.Input), v.m.ChooseFailure).Title(v.Say("Load this input", "Загрузить этот ввод")),
	}
	if f.Verdict != judge.TimeOut {
		parts = append(parts, div("pair",
			v.titled(v.Say("Your output", "Ваш вывод"), v.beginning(f.Output)),
			v.titled(v.Say("A right answer", "Верный ответ"), v.beginning(f.Answer)),
		))
	}
	return append(parts, v.errorOutput(f.Errors),
		button("load-failure", v.Say("Load into the input, Check and Explain", "Открыть во вводе, проверке и объяснении"), v.m.ChooseFailure).Class("primary"))
}

func (v findingsView) reason(f *judge.Failure) string {
	if f.Verdict == judge.TimeOut {
		return v.timeOut()
	}
	return wording.Sentence(v.Verdict(f.Verdict) + ": " + v.FailureReason(v.m.Problem, f))
}

func (v findingsView) timeOut() string {
	return v.Say("Time-out: still running after {0}, which is {1} times the judge's limit. A browser is slower than the judge, so this is a strong hint, not proof.",
		"Превышено время: программа не завершилась за {0}, а это в {1} {1|раз|раза|раз} больше лимита жюри. Браузер медленнее, так что это серьёзный признак, но не доказательство.",
		v.Duration(v.m.TimeLimit()), v.m.Language.Slowdown)
}

// caveat warns of the one difference from a 64-bit judge that can change an answer.
func (v findingsView) caveat() app.UI {
	return when(v.m.DependsOnWordSize, func() app.UI {
		return paragraph("message note", v.Say("Here long and size_t have 32 bits, and this code may count on 64. If it does, the result is this runtime's doing: try upsolve judge.",
			"Здесь long и size_t 32-битные, а этот код, возможно, рассчитывает на 64 бита. Если так, дело в этой среде: попробуйте upsolve judge."))
	})
}

func (v findingsView) limit(result *judge.Result) []app.UI {
	return []app.UI{
		paragraph("message warning", v.Say("The browser can't run {0}. That is this runtime's limit, not a bug found in your code. To judge it on your own machine:",
			"Браузер не поддерживает {0}. Это ограничение среды, а не найденная в вашем коде ошибка. Проверить решение на своём компьютере:", v.Limit(result.Limit))),
		judgeCommand(v.m),
		v.errorOutput(result.Errors),
	}
}

func (v findingsView) singleRun(run *judging.Run) []app.UI {
	if run.Verdict == judge.RuntimeLimit {
		return v.limit(&run.Result)
	}
	ending := paragraph("message", v.Say("The program finished in {0}.", "Программа завершилась за {0}.", v.runTime(run.Time)))
	if run.Verdict != "" {
		ending = paragraph("message bad", v.reason(&judge.Failure{Result: run.Result}))
	}
	return []app.UI{
		ending,
		v.caveat(),
		v.titled(v.Say("Your output", "Ваш вывод"), v.shortened(run.Printed.Read(0, 1000), run.Printed.Len())),
		v.errorOutput(run.Errors),
		button("check-run", v.Say("Check this output", "Проверить этот вывод"), v.m.ChooseOutput).Disabled(run.Printed.Len() == 0),
	}
}

func (v findingsView) score(report *judge.Report) app.UI {
	var rows []app.UI
	for number, subtask := range report.Subtasks {
		name, points := v.Subtask(number, subtask)
		rows = append(rows, v.row(name, subtask.Verdict, points))
	}
	return app.Div().ID("score").Body(app.H3().Text(v.Score(report)), app.Table().Class("figures").Body(app.TBody().Body(rows...)))
}

func (v findingsView) tests() app.UI {
	var rows []app.UI
	for _, test := range v.m.Tests {
		elapsed := v.runTime(test.Time)
		if test.Verdict == judge.Skipped {
			elapsed = ""
		}
		rows = append(rows, v.row(test.Name, test.Verdict, elapsed))
	}
	return app.Div().ID("tests").Body(app.H3().Text(v.Say("Fixed tests", "Основные тесты")), app.Table().Class("figures").Body(app.TBody().Body(rows...)))
}

func (v findingsView) row(name string, verdict judge.Verdict, figure string) app.UI {
	return app.Tr().Body(
		app.Th().Scope("row").Text(name),
		app.Td().Class(classIf(verdict.IsFailure(), "failed")).Text(v.Verdict(verdict)),
		app.Td().Text(figure),
	)
}

// runTime doesn't pretend to more than a browser's clock can tell of one run.
func (v findingsView) runTime(d time.Duration) string {
	if d < time.Millisecond {
		return "< " + v.Duration(time.Millisecond)
	}
	return v.Duration(d.Round(time.Millisecond))
}

func (v findingsView) errorOutput(errors []byte) app.UI {
	return when(len(errors) > 0, func() app.UI { return v.titled(v.Say("Error output", "Поток ошибок"), string(errors)) })
}

func (v findingsView) titled(title, text string) app.UI {
	if text == "" {
		text = v.Say("(nothing)", "(пусто)")
	}
	return app.Div().Body(app.H3().Text(title), programText(text))
}

func programText(text string) app.UI { return app.Pre().Class("wrapped").TabIndex(0).Text(text) }

func (v findingsView) beginning(text []byte) string {
	return v.shortened(text[:min(len(text), 300)], len(text))
}

func (v findingsView) shortened(start []byte, size int) string {
	text := strings.ToValidUTF8(string(start), "\uFFFD")
	if len(start) < size {
		text += "… (" + v.Size(size) + ")"
	}
	return text
}
