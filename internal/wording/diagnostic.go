package wording

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/solver"
)

// Diagnostic words an error or a note on a text of the given problem: its place, then its cause.
func (l Lang) Diagnostic(p *solver.Problem, d *solver.Diagnostic) string {
	if d.Line == 0 {
		return l.cause(p, d)
	}
	return l.Say("line {0}, column {1}: {2}", "строка {0}, столбец {1}: {2}", d.Line, d.Column, l.cause(p, d))
}

// Sentence gives a message a capital letter and a full stop.
func Sentence(message string) string {
	first, size := utf8.DecodeRuneInString(message)
	return string(unicode.ToUpper(first)) + strings.TrimSuffix(message[size:], ".") + "."
}

func (l Lang) cause(p *solver.Problem, d *solver.Diagnostic) string {
	subject := l.subject(d)
	switch d.Kind {
	case solver.NoInput:
		return l.Say("there is no input; expected {0}", "ввод пуст; ожидается {0}", l.layout(p))
	case solver.TextTooLong:
		return l.Say("the text is longer than the limit of {0} MiB", "текст длиннее предела в {0} МиБ", d.Bound>>20)
	case solver.MissingParam:
		return l.Say("the input ends before {0}; expected {1}", "ввод кончается, а {0} ещё нет; ожидается {1}", subject, l.layout(p))
	case solver.TooFewValues, solver.TooManyValues:
		return l.Say("{0} {0|value|values} expected, {1} found", "ожидается {0} {0|значение|значения|значений}, найдено {1}", d.Expected, d.Found)
	case solver.CutOff:
		return l.Say("the judge cut this test off at {0}; you can generate a test of that size instead",
			"тестирующая система обрезала этот тест на {0}; вместо него можно сгенерировать тест такого же размера", l.Quote(d.Text))
	case solver.TooSmall:
		return l.Say("{0} is {1}, and must be at least 1", "{0} равно {1}, а должно быть не меньше 1", subject, d.Text)
	case solver.TooLarge:
		return l.Say("{0} is above the limit of {2}: {1} is too large", "{0} превышает предел {2}: {1} — слишком много", subject, d.Text, d.Bound)
	case solver.OutOfRange:
		return l.Say("{0} is {1}, and must be in 1..{2}", "{0} равно {1}, а должно быть в пределах 1..{2}", subject, d.Text, d.Bound)
	case solver.NotAnInteger:
		return l.Say("{0} is not an integer, and {1} must be one", "{0} — не целое число, а {1} должно быть целым", d.Text, subject)
	case solver.LeadingZero:
		return l.Say("{0} has a leading zero, likely after a thousands separator; write the number in plain digits, as in 200000",
			"{0} начинается с нуля — похоже, перед ним разделитель тысяч; запишите число слитно, например 200000", d.Text)
	case solver.AmbiguousComma:
		return l.Say("{0} could be a decimal or two numbers; separate all the numbers of a line in the same way",
			"{0} может быть и дробью, и двумя числами; разделяйте все числа строки одинаково", l.Quote(d.Text))
	case solver.SplitNumber:
		return l.Say("{0} inside a number, {1}; remove it, or put a space there",
			"{0} внутри числа {1}; удалите этот символ или замените пробелом", l.firstInvisible(d.Text), l.Quote(d.Text))
	case solver.UnexpectedText:
		return l.Say("expected an integer for {0}, found {1}", "ожидается целое число ({0}), найдено {1}", subject, l.quoteAndName(d.Text))
	case solver.TextAfterEnd:
		return l.Say("text after the end of the input: {0}", "текст после конца ввода: {0}", l.quoteAndName(d.Text))
	case solver.SkippedBefore:
		return l.Say("skipped the text before the first number: {0}", "пропущен текст перед первым числом: {0}", l.Quote(d.Text))
	case solver.SkippedAfter:
		return l.Say("skipped the text after the last number: {0}", "пропущен текст после последнего числа: {0}", l.Quote(d.Text))
	case solver.OtherLayout:
		return l.Say("the lines break differently from the judge's layout ({0}); is this another problem's input?",
			"строки разбиты не так, как у жюри ({0}); не от другой ли задачи этот ввод?", l.layout(p))
	case solver.BeyondJudge:
		return l.Say("{0} is {1}, beyond the judge's limit of {2}", "{0} равно {1} — больше ограничения жюри, {2}", subject, d.Text, d.Bound)
	case solver.NotExact:
		return l.Say("the judge's layout has {0} here, and this has {1}", "в формате жюри здесь {0}, а тут {1}", l.character(d.Expected), l.character(d.Found))
	default:
		return l.outputFault(d)
	}
}

func (l Lang) character(code int) string {
	switch r := rune(code); {
	case code == solver.EndOfText:
		return l.Say("the end of the file", "конец файла")
	case r == '\n':
		return l.Say("a line end", "перевод строки")
	case r == ' ':
		return l.Say("a space", "пробел")
	case r >= '0' && r <= '9':
		return l.Say("a digit", "цифра")
	case isInvisible(r):
		return l.firstInvisible(string(r))
	default:
		return l.Quote(string(r))
	}
}

var ordinals = [...]solver.Phrase{
	{EN: "the first value", RU: "первое значение"},
	{EN: "the second value", RU: "второе значение"},
	{EN: "the third value", RU: "третье значение"},
}

func (l Lang) subject(d *solver.Diagnostic) string {
	switch {
	case d.Ordinal == 0:
		return d.Variable
	case d.Ordinal <= len(ordinals):
		return l.Pick(ordinals[d.Ordinal-1])
	default:
		return l.Say("value number {0}", "значение № {0}", d.Ordinal)
	}
}

// layout describes the judge's lines: "n k / n values".
func (l Lang) layout(p *solver.Problem) string {
	var lines strings.Builder
	for _, param := range p.Format.Params {
		lines.WriteString(param.Name + " ")
		if param.EndsLine {
			lines.WriteString("/ ")
		}
	}
	return l.Say("{0}{1} values", "{0}{1} значений", lines.String(), p.Format.Count)
}
