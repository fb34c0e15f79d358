package settings_test

import (
	"strings"
	"testing"

	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/paste"
	"upsolve/internal/statement/settings"
)

// check takes statements with "/" for a line end, and their settings as a sheet would have them.
func check(t *testing.T, start string, wants map[string]string) {
	t.Helper()
	for text, want := range wants {
		var got []string
		for _, s := range settings.Read(document.Parse(strings.ReplaceAll(start+text, "/", "\n"))) {
			limits := sheet.Defaults
			limits.Set(s.Part, s.Text)
			got = append(got, s.Part+"="+limits.Text(s.Part))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestLimitsFilesAndSystems(t *testing.T) {
	const files = "input-name=input.txt output-name=output.txt streams=yes"
	check(t, "", map[string]string{
		"time limit per test/3 seconds/memory limit per test/64 megabytes": "time=3s memory=64MB system=windows",
		"ограничение по времени на тест0,5 секундывводa.inвыводстандартный вывод": "time=0.5s system=windows " +
			"input-name=a.in",

		"Time Limit: 3 sec/Memory Limit: 1024 MiB": "time=3s memory=1024MB system=linux",
		"Time limit: 1.00 s":                       "time=1s system=linux",
		"CPU Time limit/4 seconds":                 "time=4s system=linux",
		"Time limit: 1.0 second":                   "time=1s system=windows",
		"(Время: 1 сек. Память: 16 Мб Сложность: 2%)":           "time=1s memory=16MB system=windows " + files,
		"Задача №7. Сумма/ограничение по времени на тест 1 сек": "time=1s system=linux",
		"Time limit: 500 ms": "time=0.5s",
		"Time limit: 0 ms":   "",
		"Ввод/стандартный ввод или input.txt":                   "input-name=input.txt streams=yes",
		"Входные данные/Файл INPUT.TXT содержит число.":         files,
		"Ann writes a Codeforces round. Her time limit is 3 s.": "",
	})
}

const upToOutput = "Input/The line has a number.//Output/"

func TestTolerance(t *testing.T) {
	check(t, upToOutput, map[string]string{
		"The absolute or relative error must not exceed $10^{-4}$.":                "tolerance=0.0001",
		`It is accepted if $\frac{|a-b|}{\max(1,|b|)} \le 5 \cdot 10^{-3}$.`:       "tolerance=0.005",
		"Print at least 2 digits after the point. The error may be 1e-3.":          "tolerance=0.001",
		"Print a decimal number, accurate to at least four decimal places.":        "tolerance=0.0001",
		"Выведите ответ с точностью не менее трёх знаков после запятой.":           "tolerance=0.001",
		"It is considered correct if its error doesn't exceed 10 - 9.":             "tolerance=1e-09",
		"The error must not exceed " + paste.LostFormula + ".":                     "tolerance=0.0001",
		"Погрешность не должна превышать 0,01.":                                    "tolerance=0.01",
		"The error may be $10^{-2}$.//Notes/The output 1.50 is also accepted.":     "tolerance=0.01",
		"Print the mean, rounded to exactly two digits after the decimal point.":   "",
		"Print the number of errors, which may be up to $10^9$, or 0 if none are.": "",
	})
	check(t, "", map[string]string{"Input/Each is given with a precision of 3 digits after the point.": ""})
}

func TestLetterCase(t *testing.T) {
	check(t, upToOutput, map[string]string{
		"You can print each letter in any case.":        "ignore-case=yes",
		"You may output any letter in any case.":        "ignore-case=yes",
		"The judge is not case-sensitive.":              "ignore-case=yes",
		"Буквы можно выводить в любом регистре.":        "ignore-case=yes",
		"Note that the judge is case-sensitive.":        "ignore-case=no",
		"Print Yes or No.//Notes/In any case, Ann won.": "",
	})
}

func TestAtCoderMindsTheCaseUnlessItSaysOtherwise(t *testing.T) {
	check(t, "Input/The input is given from Standard Input in the following format://Output/", map[string]string{
		"Print Yes or No.":                        "ignore-case=no system=linux",
		"Print Yes or No for each test case.":     "ignore-case=no system=linux",
		"The judge is case-insensitive.":          "ignore-case=yes system=linux",
		"Capital and small letters are the same.": "system=linux",
		"Print Yes. YES is accepted too.":         "system=linux",
	})
}

func TestSeveralAnswers(t *testing.T) {
	const yes, sample = "several-answers=yes", "//Example/Input/3/Output/"
	check(t, upToOutput, map[string]string{
		"If there are multiple solutions, print any.":                yes,
		"If several pairs fit, any of them will be accepted.":        yes,
		"Print one line — any valid name.":                           yes,
		"Print one such matrix.":                                     yes,
		"Note that you don't have to minimize the length.":           yes,
		"Print the number of moves. Then print the moves.":           yes,
		"Print two integers that satisfy the conditions.":            yes,
		"Если ответов несколько, выведите любой из них.":             yes,
		"Print the set.//Notes/The output 2 1 is also accepted.":     yes,
		"Print the count, and then the towns in any order." + sample: yes,
		"Print the towns in any order." + sample + "1 2/3 4":         yes,
		"Print the towns in any order." + sample + "1 2":             "compare=any-order",

		"If there are several answers, print the smallest one.":       "",
		"Print the least sum after any number of moves.":              "",
		"Print the number of lines, or -1 if there are many such.":    "",
		"Do not print any spaces.":                                    "",
		"Print the count. Then print the moves, in increasing order.": "",
	})
	check(t, "", map[string]string{
		"Find any such point.//" + upToOutput + "Print its coordinates.":                 yes,
		"Нужно найти любой такой массив.//" + upToOutput + "Выведите массив.":            yes,
		"Ann wants to construct a fence.//" + upToOutput + "Print the minimum cost.":     "",
		"Ann makes the moves in any order.//" + upToOutput + "Print the minimum length.": "",
	})
}

func TestConstructionsThatNeverSayAny(t *testing.T) {
	const yes, sample = "several-answers=yes", "//Example/Input/3/Output/"
	const row, number = sample + "2 3 1", sample + "7"
	check(t, upToOutput, map[string]string{
		"Print the shuffled array." + row:                                        yes,
		"Print a grid with the fewest walls." + sample + ".#/#.":                 yes,
		"Print $a$ and $b$ such that their maximum is the smallest." + row:       yes,
		"Print the least cost. Each of the next $n - 1$ lines has a pair.":       yes,
		"Print YES if it is possible, and the values after it." + row:            yes,
		"Print an integer $x$ that satisfies the conditions." + number:           yes,
		"Выведите искомую расстановку или -1, если её не существует." + row:      yes,
		"Выведите целое число $x$, удовлетворяющее условиям." + number:           yes,
		"Print the array after all the changes." + row:                           "",
		"Print the lexicographically smallest valid array." + row:                "",
		"Print the answers to the queries, or -1 if it is impossible." + row:     "",
		"Print the minimum cost, or -1 if it is impossible." + number:            "",
		"Print an integer $x$, the largest such that Ann wins." + number:         "",
		"Print No Way if it is impossible, or else Fine." + sample + "No Way":    "",
		"Выведите минимальное число ходов или -1, если это невозможно." + number: "",
	})
	const rest = "//" + upToOutput + "Print the answer."
	check(t, "", map[string]string{
		"Paint the cells so that neighbours differ." + rest + row:                    yes,
		"It can be shown that an answer always exists." + rest + row:                 yes,
		"Расставьте числа так, чтобы суммы совпали." + rest + row:                    yes,
		"Find any divisor.//" + upToOutput + "Print one integer." + number:           yes,
		"In how many ways can you paint it so that it is nice?" + rest + number:      "",
		"Можно ли построить треугольник?" + rest + sample + "YES":                    "",
		"Restore the array. It can be shown that the answer is unique." + rest + row: "",
	})
}

func TestOneAnswerInWordsOfConstructions(t *testing.T) {
	const sample = "//Example/Input/3/Output/"
	const row, number = sample + "2 3 1", sample + "7"
	check(t, upToOutput, map[string]string{
		"Print `:-)` if there exists a pair, and `:-(` otherwise." + sample + ":-)": "",
		"Print each cost. If it is too high, then print $-1$." + row:                "",
		"Print the array if there is only one possible array." + row:                "",
		"Print the minimum cost if you can buy them in any order." + number:         "",
		"Print $a$ and $b$ such that $ab$ is the minimum." + row:                    "several-answers=yes",
		"Print the integer $x$ if it exists, or $-1$." + number:                     "several-answers=yes",
	})
	check(t, "", map[string]string{
		"Ann will construct a word. How long is it?//" + upToOutput + "Print the answer." + number: "",

		"Ann asks you to construct a row.//" + upToOutput + "Print the answer." + row: "several-answers=yes",

		"Choose a part so that it is nice.//" + upToOutput + "Print the maximum sum and the minimum cost." + row: "",
	})
}

func TestInteraction(t *testing.T) {
	check(t, "", map[string]string{
		"This is an interactive problem.":          "interactive=yes",
		"Это интерактивная задача.":                "interactive=yes",
		"Guess it.//Interaction/Ask your queries.": "interactive=yes",
		"Ann has an interactive board at school.":  "",
	})
}

func TestASettingHasItsSentence(t *testing.T) {
	const sentence = "If there are several, print any."
	all := settings.Read(document.Parse("Input\nA number.\n\nOutput\nPrint a pair. " + sentence + " End the line.\n"))
	if len(all) != 1 || all[0].Sentence.Text != sentence || all[0].Sentence.Section != document.Output {
		t.Errorf("%+v", all)
	}
}
