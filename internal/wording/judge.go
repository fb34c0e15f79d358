package wording

import (
	"fmt"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// Verdict names a verdict.
func (l Lang) Verdict(verdict judge.Verdict) string {
	switch verdict {
	case judge.Passed:
		return l.Say("ok", "верно")
	case judge.WrongAnswer:
		return l.Say("wrong answer", "неверный ответ")
	case judge.WrongFormat:
		return l.Say("wrong format", "неверный формат")
	case judge.Crash:
		return l.Say("crash", "аварийное завершение")
	case judge.TimeOut:
		return l.Say("time-out", "превышено время")
	case judge.OutputLimit:
		return l.Say("too much output", "слишком много вывода")
	case judge.MemoryLimit:
		return l.Say("out of memory", "превышена память")
	case judge.RuntimeLimit:
		return l.Say("can't run here", "здесь не запустить")
	case judge.CompileError:
		return l.Say("doesn't compile", "не компилируется")
	case judge.Skipped:
		return l.Say("skipped", "пропущен")
	default:
		return Missing
	}
}

// Limit names what a runtime can't run.
func (l Lang) Limit(limit judge.Limit) string {
	switch limit {
	case judge.Exceptions:
		return l.Say("C++ exceptions", "исключения C++")
	case judge.PolicyBased:
		return l.Say("GCC's pb_ds containers", "контейнеры pb_ds из GCC")
	case judge.Threads:
		return l.Say("threads", "потоки выполнения")
	case judge.Recursion:
		return l.Say("recursion this deep (the browser's stack holds some thousands of calls)", "настолько глубокую рекурсию (стек браузера вмещает лишь тысячи вызовов)")
	case judge.WordSize:
		return l.Say("lengths and C integers past 32 bits", "длины и целые числа C больше 32 бит")
	case judge.Library:
		return l.Say("a library or system feature that the code uses", "библиотеку или системную возможность, нужную этому коду")
	default:
		return Missing
	}
}

// FailureReason says what was wrong with a run.
func (l Lang) FailureReason(p *solver.Problem, f *judge.Failure) string {
	switch f.Verdict {
	case judge.Crash:
		return l.Say("the program stopped with an error ({0})", "программа завершилась с ошибкой ({0})", f.Detail)
	case judge.OutputLimit:
		return l.Say("the program printed more than {0} MiB, and was stopped", "программа вывела больше {0} МиБ и была остановлена", judge.MaxOutputBytes>>20)
	case judge.MemoryLimit:
		return l.Say("the program asked for more memory than there is", "программа запросила больше памяти, чем доступно")
	case judge.TimeOut:
		return l.Say("the program was still running at the time limit", "программа не завершилась за отведённое время")
	case judge.WrongAnswer, judge.WrongFormat:
		return l.Reasons(p, f.Check)
	case judge.CompileError:
		return l.Say("the compiler refused the code", "компилятор не принял код")
	default:
		return Missing
	}
}

// FailureOrigin says where a failing input came from, and how far it can be trusted.
func (l Lang) FailureOrigin(f *judge.Failure) string {
	origin := l.Say("Found by a random test", "Найдено случайным тестом")
	if f.Test != "" {
		origin = l.Say("Found by test {0}", "Найдено тестом {0}", f.Test)
	}
	switch {
	case f.Values < f.TestValues:
		origin += l.Say(", and shrunk from {0} {0|value|values} to {1}", " и сокращено с {0} {0|значения|значений|значений} до {1}", f.TestValues, f.Values)
	case f.IsShrunk:
		origin += l.Say(", and simplified", " и упрощено")
	}
	origin += "."
	if f.OutOfTime {
		origin += l.Say(" The time for shrinking ran out, so a smaller input may exist.", " Время на сокращение вышло, поэтому может найтись ввод и меньше.")
	}
	switch {
	case f.IsFlaky && f.Verdict == judge.TimeOut:
		origin += l.Say(" The failure did not repeat: the program is near the limit, or the machine was busy.",
			" Сбой не повторился: программа работает на пределе времени, или компьютер был занят.")
	case f.IsFlaky:
		origin += l.Say(" The failure did not repeat on the same input: look for uninitialised memory, randomness or timing.",
			" На том же вводе сбой не повторился: ищите неинициализированную память, случайность или зависимость от времени.")
	}
	return origin
}

// Progress says what the judge is doing.
func (l Lang) Progress(progress judge.Progress) string {
	switch progress.Stage {
	case judge.FixedTests:
		return l.Say("fixed tests: {0} of {1}", "основные тесты: {0} из {1}", progress.Done, progress.Total)
	case judge.RandomTests:
		return l.Say("random tests: {0} of {1}", "случайные тесты: {0} из {1}", progress.Done, progress.Total)
	case judge.Shrinking:
		return l.Say("shrinking: {0} {0|value|values} after {1} {1|run|runs}", "сокращаем: {0} {0|значение|значения|значений} после {1} {1|запуска|запусков|запусков}", progress.Values, progress.Done)
	default:
		return Missing
	}
}

// Score gives the points of a problem with subtasks.
func (l Lang) Score(report *judge.Report) string {
	earned, possible := report.Score()
	return l.Say("Score: {0} of {1}", "Баллы: {0} из {1}", earned, possible)
}

// Subtask gives the name of a subtask, and the points that it earned out of its own.
func (l Lang) Subtask(number int, subtask judge.SubtaskResult) (name, points string) {
	earned := 0
	if subtask.Verdict == judge.Passed {
		earned = subtask.Points
	}
	return l.Say("subtask {0}", "подзадача {0}", number), fmt.Sprintf("%d/%d", earned, subtask.Points)
}

// AllPassed sums up a report without a failure.
func (l Lang) AllPassed(report *judge.Report) string {
	return l.Say("No failure found: {0} fixed and {1} random {1|test|tests} passed. Memory use is not checked.",
		"Ошибок не найдено. Пройдено основных тестов: {0}, случайных: {1}. Расход памяти не проверяется.", len(report.Tests), report.RandomTests)
}

// GenCall is the command that prints a generated test.
func GenCall(p *solver.Problem, recipe *solver.Recipe) string {
	return fmt.Sprintf("upsolve gen %s --shape %s -n %d --seed %d", p.ID, recipe.Shape, recipe.N, recipe.Seed)
}
