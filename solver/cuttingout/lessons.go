//go:build !worker

package cuttingout

import (
	_ "embed"

	"upsolve/solver"
)

var (
	//go:embed linear.go
	linearSource string
	//go:embed textbook.go
	textbookSource string
	//go:embed naive.go
	naiveSource string
	//go:embed solutions/right.cpp
	cppSolution string
	//go:embed solutions/right.py
	pythonSolution string
	//go:embed counts.go
	countsSource string
)

var hint = solver.Phrase{
	EN: "Turn the question round: if you had to cut out exactly x copies, how many times could each value stand in the array?",
	RU: "Переверните вопрос: если нужно вырезать ровно x копий, сколько раз каждое значение может стоять в массиве?",
}

var methodNotes = map[string]solver.MethodNote{
	"linear": {
		Idea: solver.Phrase{
			EN: "For x copies, a value that occurs c times can fill ⌊c/x⌋ slots, so x works when these add up to k or more. Raise x from 1 until it fails, dropping each count once it is below x. A count c takes part in c rounds at most, and all the counts add up to n.",
			RU: "При x копиях значение, которое встречается c раз, может занять ⌊c/x⌋ мест, так что x подходит, если в сумме выходит не меньше k. Увеличиваем x от 1 до первой неудачи и выбрасываем количества, ставшие меньше x. Количество c участвует не более чем в c раундах, а сумма всех количеств равна n.",
		},
		Cost:   solver.Phrase{EN: "O(n + V) time and O(V) memory, where V is the largest value.", RU: "Время O(n + V), память O(V), где V — наибольшее значение."},
		Source: linearSource + "\n" + countsSource,
	},
	"textbook": {
		Idea: solver.Phrase{
			EN: "The sum of ⌊c/x⌋ never grows with x, so the numbers of copies that work are 1 up to some best one, and binary search finds it. One copy always works, since k ≤ n, so the search need never try 0.",
			RU: "Сумма ⌊c/x⌋ не растёт с ростом x, поэтому подходят все числа копий от 1 до некоторого наибольшего, и его находит двоичный поиск. Одна копия возможна всегда, ведь k ≤ n, так что пробовать 0 не нужно.",
		},
		Cost:   solver.Phrase{EN: "O(n + V log n) time, O(V) memory.", RU: "Время O(n + V log n), память O(V)."},
		Source: textbookSource + "\n" + countsSource,
	},
	"naive": {
		Idea: solver.Phrase{
			EN: "Try every x from 1 to n, adding up ⌊c/x⌋ over all values each time, and keep the largest x that fills k slots. No x is left out, so it cannot miss the best.",
			RU: "Перебираем все x от 1 до n, каждый раз складывая ⌊c/x⌋ по всем значениям, и берём наибольшее x, при котором хватает на k мест. Ни одно x не пропущено, поэтому лучшее будет найдено.",
		},
		Cost:   solver.Phrase{EN: "O(n·V) time: up to 4·10¹⁰ divisions.", RU: "Время O(n·V): до 4·10¹⁰ делений."},
		Source: naiveSource + "\n" + countsSource,
	},
}
