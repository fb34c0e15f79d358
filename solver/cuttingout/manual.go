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
	}
}

var facts = map[string]solver.Phrase{
	factSummary: {
		EN: "{0} {0|copy|copies}. Other answers can be right too.",
		RU: "{0} {0|копия|копии|копий}. Верными могут быть и другие ответы.",
	},
}
