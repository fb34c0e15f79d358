//go:build !worker

package cuttingout

import (
	_ "embed"

	"upsolve/solver"
)

var (
	//go:embed statement.en.html
	statementEN string
	//go:embed statement.ru.html
	statementRU string
)

func init() {
	Problem.Manual = solver.Manual{
		Title:     solver.Phrase{EN: "Cutting Out", RU: "Вырезание массива"},
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		Origin:    solver.Phrase{EN: "Codeforces 1077D", RU: "Codeforces 1077D"},
		URL:       "https://codeforces.com/contest/1077/problem/D",
		Facts:     facts,
		Shapes:    shapeNotes,
		Hint:      hint,
		Methods:   methodNotes,

		RussianTitles: russianTitles,
		Solutions:     map[string]string{"cpp": cppSolution, "python": pythonSolution},
	}
}

var facts = map[string]solver.Phrase{
	factSummary: {
		EN: "{0} {0|copy|copies}. Other answers can be right too.",
		RU: "{0} {0|копия|копии|копий}. Верными могут быть и другие ответы.",
	},
	factBadValue: {
		EN: "{0} is not an allowed value: values are 1..{1}",
		RU: "значение {0} недопустимо: разрешены значения от 1 до {1}",
	},
	factAbsent: {
		EN: "your array can be cut 0 times and {0} is possible: value {1} is not in the input",
		RU: "ваш массив нельзя вырезать ни разу, а можно {0} {0|раз|раза|раз}: значения {1} нет во вводе",
	},
	factRunsOut: {
		EN: "your array can be cut {0} {0|time|times} and {1} is possible: value {2} runs out",
		RU: "ваш массив вырезается {0} {0|раз|раза|раз}, а можно {1}: не хватает значения {2}",
	},
	factStart: {
		EN: "Only the counts matter: the array has {0} {0|slot|slots}, and to cut out x copies, a slot needs a block of x equal values.",
		RU: "Важны только количества: в массиве {0} {0|место|места|мест}, и чтобы вырезать x копий, на каждое место нужен блок из x одинаковых значений.",
	},
	factEnough: {
		EN: "Blocks of {0} fill {1} {1|slot|slots} and the array has {2}, so {0} {0|copy is|copies are} possible.",
		RU: "Блоков по {0} хватает на {1} {1|место|места|мест}, а нужно {2}, поэтому {0} {0|копию|копии|копий} вырезать можно.",
	},
	factTooFew: {
		EN: "Blocks of {0} fill {1} {1|slot|slots} but the array has {2}, so {0} copies are impossible, and larger blocks can only do worse.",
		RU: "Блоков по {0} получается {1}, а нужно {2}, поэтому {0} {0|копию|копии|копий} вырезать нельзя, а с блоками побольше будет только хуже.",
	},
	factEnd: {
		EN: "So x = {0} works and x = {1} does not; any choice of {2} {2|block|blocks} is right, and this one takes the smallest values.",
		RU: "Итак, x = {0} подходит, а x = {1} — нет: верен любой выбор блоков на {2} {2|место|места|мест}, здесь взяты наименьшие значения.",
	},
}

var shapeNotes = map[string]solver.Phrase{
	"random":           {EN: "random values up to n, and a long answer", RU: "случайные значения до n и длинный ответ"},
	"all-equal":        {EN: "one value and k = 1: n copies", RU: "одно значение и k = 1: n копий"},
	"all-distinct":     {EN: "no value repeats: one copy", RU: "значения не повторяются: одна копия"},
	"k-equals-n":       {EN: "the answer is the whole array", RU: "ответ — весь массив"},
	"few-values":       {EN: "ten values at most, each used many times", RU: "не больше десяти значений, каждое нужно много раз"},
	"one-dominant":     {EN: "half is one value, the rest distinct: slow if each x is tried", RU: "половина — одно значение, остальные различны: перебор x не успеет"},
	"staircase":        {EN: "the counts are 1, 2, 3, …", RU: "количества равны 1, 2, 3, …"},
	"close-rivals":     {EN: "three counts of about n/3, one just ahead: x must be exact", RU: "три количества около n/3, одно чуть больше: x нужно найти точно"},
	"one-stray":        {EN: "one value fills about n/2 slots, and a stray one must stay out", RU: "одно значение занимает около n/2 мест, а случайное лишнее брать нельзя"},
	"wrapping-product": {EN: "all ones, and k × n/2 just past 32 bits", RU: "одни единицы, а k × n/2 чуть не помещается в 32 бита"},
	"largest-values":   {EN: "values at the upper limit of 200000", RU: "значения у верхней границы 200000"},
}

var russianTitles = map[string]string{
	"linear":             "линейный",
	"textbook":           "по учебнику",
	"naive":              "наивный",
	"random":             "случайный",
	"all-equal":          "все равны",
	"all-distinct":       "все различны",
	"k-equals-n":         "k равно n",
	"few-values":         "мало значений",
	"one-dominant":       "одно преобладает",
	"staircase":          "лесенка",
	"close-rivals":       "близкие соперники",
	"one-stray":          "одно лишнее",
	"wrapping-product":   "переполнение произведения",
	"largest-values":     "наибольшие значения",
	"spare-slots":        "лишние места",
	"more-copies-than-k": "копий больше, чем k",
	"tie":                "ничья",
	"repeated-value":     "повтор значения",
	"n-copies":           "n копий",
	"odd-count":          "нечётное количество",
	"count-in-thirds":    "количество делится на три части",
	"more-slots-than-k":  "мест больше, чем k",
	"largest-value":      "наибольшее значение",
	"largest-value-wins": "выигрывает наибольшее значение",
}
