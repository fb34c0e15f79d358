package wording

import (
	"fmt"
	"strconv"
	"strings"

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
	case judge.Faulty:
		return l.Say("fault", "опасная операция")
	case judge.UsesFiles:
		return l.Say("uses files", "работа с файлами")
	case judge.UsesStreams:
		return l.Say("doesn't use the files", "нет работы с файлами")
	case judge.BrokenProblem:
		return l.Say("the problem is broken", "ошибка в задаче")
	case judge.Unconfirmed:
		return l.Say("not confirmed", "не подтверждено")
	case judge.TooBusy:
		return l.Say("too busy to time", "время не измерить")
	case judge.TimeOut:
		return l.Say("time-out", "превышено время")
	case judge.OutputLimit:
		return l.Say("too much output", "слишком много вывода")
	case judge.MemoryLimit:
		return l.Say("over the memory limit", "превышена память")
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
		return l.Say("code that needs more than 32 bits in a long, a size_t or a length", "код, которому нужно больше 32 бит в long, size_t или длине")
	case judge.LongOutput:
		return l.Say("a test whose answer may be longer than {0} MiB", "тест, ответ на который может быть длиннее {0} МиБ", judge.MaxOutputBytes>>20)
	case judge.LargeMemory:
		return l.Say("a program that takes this much memory", "программу, которой нужно столько памяти")
	case judge.Library:
		return l.Say("a library or system feature that the code uses", "библиотеку или системную возможность, нужную этому коду")
	default:
		return Missing
	}
}

// Finding says what was wrong with a run, as a sentence. p is nil for a user's own problem. fileLines are the lines that open files.
func (l Lang) Finding(p *solver.Problem, f *judge.Failure, fileLines []int) string {
	reason := l.FailureReason(p, f)
	if f.Verdict == judge.UsesFiles && len(fileLines) > 0 {
		reason = l.Say("{0}: {1}", "{0}: {1}", l.lines(fileLines), reason)
	} else if f.Line > 0 {
		reason = l.Say("{0}: {1}", "{0}: {1}", l.lines([]int{f.Line}), reason)
	}
	return Sentence(l.Verdict(f.Verdict) + ": " + reason)
}

func (l Lang) lines(numbers []int) string {
	if len(numbers) == 1 {
		return l.Say("line {0}", "строка {0}", numbers[0])
	}
	var listed []string
	for _, number := range numbers {
		listed = append(listed, strconv.Itoa(number))
	}
	return l.Say("lines {0}", "строки {0}", strings.Join(listed, ", "))
}

// FailureReason is the part of a finding that follows its verdict and its line.
func (l Lang) FailureReason(p *solver.Problem, f *judge.Failure) string {
	switch f.Verdict {
	case judge.Faulty:
		return l.Fault(f.Fault)
	case judge.Crash:
		return l.crash(&f.Result)
	case judge.UsesStreams:
		return l.Say("the program uses standard input or output, and this judge has files in their place", "программа использует стандартный ввод или вывод, а здесь вместо них файлы")
	case judge.UsesFiles:
		if p == nil {
			return l.Say("the program uses a file that this judge doesn't have", "программа работает с файлом, которого здесь нет")
		}
		return l.Say("the program uses files, and this judge doesn't: read standard input, and print to standard output",
			"программа работает с файлами, а здесь их нет: читайте стандартный ввод и пишите в стандартный вывод")
	case judge.OutputLimit:
		return l.Say("the program printed more than {0} MiB, and was stopped", "программа вывела больше {0} МиБ и была остановлена", judge.MaxOutputBytes>>20)
	case judge.MemoryLimit:
		if f.IsTiny && f.IsStopped {
			return l.overMemory(f) + l.Say("; on so small an input, look for a huge array, or a recursion or loop that never ends",
				"; на таком малом вводе ищите огромный массив, бесконечную рекурсию или бесконечный цикл")
		}
		return l.overMemory(f)
	case judge.TimeOut:
		return l.Say("the program was still running at the time limit", "программа не завершилась за отведённое время")
	case judge.WrongAnswer, judge.WrongFormat:
		if p == nil {
			return l.wrongOutput(f)
		}
		return l.Reasons(p, f.Check)
	case judge.CompileError:
		return l.Say("the compiler refused the code", "компилятор не принял код")
	default:
		return Missing
	}
}

func (l Lang) crash(r *judge.Result) string {
	switch {
	case r.Fault == nil:
		return l.Say("the program stopped with an error ({0})", "программа завершилась с ошибкой ({0})", r.Detail)
	case r.Detail == "":
		return l.Fault(r.Fault)
	default:
		return l.Fault(r.Fault) + " (" + r.Detail + ")"
	}
}

func (l Lang) overMemory(f *judge.Failure) string {
	used, allowed := l.Memory(f.Memory), l.Memory(f.MemoryAllowed)
	switch {
	case f.Memory <= f.MemoryAllowed:
		return l.Say("the program asked for more than the limit of {0}", "программа запросила больше памяти, чем разрешено: {0}", allowed)
	case f.IsStopped:
		return l.Say("the program needs at least {0}, and the limit is {1}", "программе нужно не меньше {0}, а разрешено {1}", used, allowed)
	default:
		return l.Say("the program used {0}, and the limit is {1}", "программа заняла {0}, а разрешено {1}", used, allowed)
	}
}

// FaultNote says why a fault in the code counts, whatever the output was.
func (l Lang) FaultNote(f *judge.Failure, code string) string {
	lines := strings.Split(code, "\n")
	isAddress := f.Line > 0 && f.Line <= len(lines) && strings.Contains(lines[f.Line-1], "&"+f.Fault.Name+"[")
	if isAddress && f.IsOutputRight && len(f.Fault.Values) == 2 && f.Fault.Values[0] == f.Fault.Values[1] {
		return l.Say("The output was right here. But in a vector even the address of the element past the end is undefined, and a checking library refuses it: write {0}.end().",
			"Вывод здесь верный. Но у вектора нельзя брать даже адрес элемента за концом, и библиотека с проверками этого не допустит: пишите {0}.end().", f.Fault.Name)
	}
	if f.IsOutputRight {
		return l.Say("The output happened to be right here, but C and C++ leave this undefined: another compiler may give another.",
			"Вывод здесь оказался верным, но в C и C++ это неопределённое поведение: с другим компилятором он может быть иным.")
	}
	return l.Say("C and C++ leave this undefined, so what happens next depends on the compiler.",
		"В C и C++ это неопределённое поведение: что будет дальше, зависит от компилятора.")
}

// Busy says why a test has no verdict.
func (l Lang) Busy() string {
	return l.Say("This machine is too busy to time the program, so there is no verdict. Close other work, and try again.",
		"Компьютер слишком занят, чтобы измерить время, поэтому вердикта нет. Закройте другие программы и повторите.")
}

// ErrorOutput returns what a program wrote to standard error, with a mark where it is cut.
func (l Lang) ErrorOutput(r *judge.Result) string {
	text := string(r.Errors)
	if r.ErrorsCut > 0 {
		half := min(judge.MaxErrorBytes/2, len(text))
		text = text[:half] + l.Say("\n[… {0} left out …]\n", "\n[… пропущено {0} …]\n", l.Size(r.ErrorsCut)) + text[half:]
	}
	return strings.ToValidUTF8(text, "\uFFFD")
}

// Difference says where a long output first parts from the answer.
func (l Lang) Difference(d *judge.Difference) string {
	return l.Say("The first difference is at number {0}.", "Первое отличие — в числе № {0}.", d.Number)
}

func (l Lang) source(f *judge.Failure) string {
	switch f.Source {
	case judge.Fixed:
		return l.Say("Found by test {0}", "Найдено тестом {0}", f.Test)
	case judge.Random:
		return l.Say("Found by a random test", "Найдено случайным тестом")
	case judge.LargeRandom:
		return l.Say("Found by a large random test", "Найдено большим случайным тестом")
	case judge.Generated:
		return l.Say("Found by the generator, with the seed {0}", "Найдено генератором при зерне {0}", f.Test)
	case judge.Given:
		return l.Say("Found by the input that failed last time", "Найдено на вводе, на котором была ошибка в прошлый раз")
	default:
		return Missing
	}
}

// FailureOrigin says where a failing input came from, and how far it can be trusted.
func (l Lang) FailureOrigin(f *judge.Failure) string {
	origin := l.source(f)
	if origin == Missing {
		return Missing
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
		if progress.Total == 0 {
			return l.Say("random tests: {0}", "случайные тесты: {0}", progress.Done)
		}
		return l.Say("random tests: {0} of {1}", "случайные тесты: {0} из {1}", progress.Done, progress.Total)
	case judge.LargeTests:
		return l.Say("large random tests: {0} of {1}", "большие случайные тесты: {0} из {1}", progress.Done, progress.Total)
	case judge.Shrinking:
		return l.Say("shrinking: {0} {0|value|values} after {1} {1|run|runs}", "сокращаем: {0} {0|значение|значения|значений} после {1} {1|запуска|запусков|запусков}", progress.Values, progress.Done)
	default:
		return Missing
	}
}

// Score gives the points of a problem with subtasks.
func (l Lang) Score(report *judge.Report) string {
	earned, possible := report.Score()
	if undecided := report.UndecidedPoints(); undecided > 0 {
		return l.Say("Score: can't tell; from {0} to {1} of {2}", "Баллы неизвестны: от {0} до {1} из {2}", earned, earned+undecided, possible)
	}
	return l.Say("Score: {0} of {1}", "Баллы: {0} из {1}", earned, possible)
}

// Subtask gives the name of a subtask, and the points that it earned out of its own.
func (l Lang) Subtask(number int, subtask judge.SubtaskResult) (name, points string) {
	earned := "0"
	if subtask.Verdict == judge.Passed {
		earned = strconv.Itoa(subtask.Points)
	} else if subtask.Verdict.IsUndecided() {
		earned = "?"
	}
	return l.Say("subtask {0}", "подзадача {0}", number), earned + "/" + strconv.Itoa(subtask.Points)
}

// AllPassed sums up a report without a failure.
func (l Lang) AllPassed(report *judge.Report) string {
	said := l.Say("No failure found: {0} fixed and {1} random {1|test|tests} passed, {2} of those large.",
		"Ошибок не найдено. Пройдено основных тестов: {0}, случайных: {1}, из них больших: {2}.",
		len(report.Tests), report.RandomTests+report.LargeTests, report.LargeTests) + l.whatWasTried(report)
	switch {
	case report.Unchecked > 0:
		said += l.Say(" The checked build found no fault, but didn't finish {0} {0|test|tests}.",
			" Сборка с проверками ошибок не нашла, но не прошла до конца {0} {0|тест|теста|тестов}.", report.Unchecked)
	case report.HasChecks && report.CheckedTests < len(report.Tests)+report.RandomTests:
		said += l.Say(" The checked build ran on {0} of the tests, and found no fault.", " Сборка с проверками запускалась на {0} из них и ошибок не нашла.", report.CheckedTests)
	case report.HasChecks:
		said += l.Say(" The checked build found no fault.", " Сборка с проверками ошибок не нашла.")
	}
	return said
}

// GenCall is the command that prints a generated test.
func GenCall(p *solver.Problem, recipe *solver.Recipe) string {
	return fmt.Sprintf("upsolve gen %s --shape %s -n %d --seed %d", p.ID, recipe.Shape, recipe.N, recipe.Seed)
}
