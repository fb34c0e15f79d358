//go:build !worker

package virtualmemory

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
)

var hint = solver.Phrase{
	EN: "You need only the final state. Looking back from the last access, which pages can still be in memory?",
	RU: "Нужно только конечное состояние. Если смотреть назад от последнего обращения, какие страницы ещё могут быть в памяти?",
}

var methodNotes = map[string]solver.MethodNote{
	"linear": {
		Idea: solver.Phrase{
			EN: "A page is evicted only after m other pages have been used since its own last use, so memory always holds the last m distinct pages. The tie rule makes the start the same as accesses to 1, 2, …, m. So walk the accesses backwards, marking pages until there are m, and if they run out, go on from m down to 1. Reading the marks in order needs no sort.",
			RU: "Страница вытесняется, только когда после неё успели обратиться к m другим, поэтому в памяти всегда лежат последние m различных страниц. Правило о равных делает начало таким же, как обращения к 1, 2, …, m. Идём по обращениям с конца и отмечаем страницы, пока их не станет m; если обращения кончились, продолжаем от m вниз до 1. Отметки читаются по порядку, сортировка не нужна.",
		},
		Cost:   solver.Phrase{EN: "O(n + k) time, O(n) memory.", RU: "Время O(n + k), память O(n)."},
		Source: linearSource,
	},
	"textbook": {
		Idea: solver.Phrase{
			EN: "Simulate, keeping the resident pages ordered by the pair (last access, page number). The smallest pair is exactly the page that the statement evicts, ties included, and an access changes only one pair.",
			RU: "Моделируем, храня страницы в памяти упорядоченными по паре (последнее обращение, номер). Наименьшая пара — ровно та страница, которую вытесняет условие, с учётом равных; каждое обращение меняет только одну пару.",
		},
		Cost:   solver.Phrase{EN: "O(n + (m + k) log m) time, O(n) memory.", RU: "Время O(n + (m + k) log m), память O(n)."},
		Source: textbookSource,
	},
	"naive": {
		Idea: solver.Phrase{
			EN: "Do what the statement says: search memory for the page, and on a fault search it again for the oldest. It is right by definition, which makes it the one to test the others against.",
			RU: "Делаем то, что написано в условии: ищем страницу в памяти, а при промахе ещё раз просматриваем память в поисках самой старой. Такой способ верен по определению, поэтому по нему удобно проверять остальные.",
		},
		Cost:   solver.Phrase{EN: "O(k·m) time: some 10¹⁰ steps at full size.", RU: "Время O(k·m): на полном размере порядка 10¹⁰ шагов."},
		Source: naiveSource,
	},
}
