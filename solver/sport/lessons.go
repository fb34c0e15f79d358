//go:build !worker

package sport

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
	EN: "The order of the legs does not matter. At which trees does a leg ever start? And in how many legs is a given tree the first of its type?",
	RU: "Порядок этапов не важен. У каких деревьев вообще начинаются этапы? И в скольких этапах данное дерево — первое дерево своего вида?",
}

var methodNotes = map[string]solver.MethodNote{
	"linear": {
		Idea: solver.Phrase{
			EN: "With g = gcd(n, k), legs start at every g-th tree, once each, so the ring is n/g blocks and a leg is w = k/g of them. Give each photo to the first tree of its type in the leg. A tree d blocks after the previous one of its type is that first tree in the legs that start after that one and still reach it: min(d, w) of them. The first tree of a type measures d from the last one, round the ring.",
			RU: "При g = НОД(n, k) этапы начинаются у каждого g-го дерева ровно по разу, так что кольцо — это n/g блоков, а этап — w = k/g блоков. Припишем каждую фотографию первому дереву своего вида на этапе. Дерево, стоящее через d блоков после предыдущего дерева того же вида, будет первым на этапах, которые начались после того дерева и дошли до этого: их min(d, w). Для первого дерева вида d считается от последнего, через начало кольца.",
		},
		Cost:   solver.Phrase{EN: "O(n) time, O(m) memory.", RU: "Время O(n), память O(m)."},
		Source: linearSource,
	},
	"textbook": {
		Idea: solver.Phrase{
			EN: "Visit the legs in the order of their starts, as a window that moves g = gcd(n, k) trees at a time, and count the trees of each type in it. A type is photographed in every leg from the one where it enters the window to the one where it leaves, so add that whole stretch when it leaves.",
			RU: "Перебираем этапы в порядке их начал — как окно, которое сдвигается на g = НОД(n, k) деревьев, — и считаем в нём деревья каждого вида. Вид фотографируют на всех этапах от его входа в окно до выхода, поэтому весь этот отрезок прибавляется разом при выходе.",
		},
		Cost:   solver.Phrase{EN: "O(n) time, as each tree enters and leaves twice at most; O(m) memory.", RU: "Время O(n): каждое дерево входит и выходит не больше двух раз; память O(m)."},
		Source: textbookSource,
	},
	"naive": {
		Idea: solver.Phrase{
			EN: "Run every leg tree by tree, remembering in which leg each type was last seen. It is right by definition, and fast enough for subtasks 1, 2 and 4.",
			RU: "Пробегаем каждый этап дерево за деревом и помним, на каком этапе каждый вид встречался последний раз. Способ верен по определению, и его хватает для подзадач 1, 2 и 4.",
		},
		Cost:   solver.Phrase{EN: "O(n·k / gcd(n, k)) time: up to 4·10¹⁰ steps.", RU: "Время O(n·k / НОД(n, k)): до 4·10¹⁰ шагов."},
		Source: naiveSource,
	},
}
