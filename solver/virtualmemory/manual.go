//go:build !worker

package virtualmemory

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
		Title:     solver.Phrase{EN: "Virtual Memory", RU: "Виртуальная память"},
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		Origin:    solver.Phrase{EN: "probably Codeforces Gym 105122, problem D", RU: "вероятно, Codeforces Gym 105122, задача D"},
		URL:       "https://codeforces.com/gym/105122/problem/D",
		Facts:     facts,
	}
}

var facts = map[string]solver.Phrase{
	factSummary: {
		EN: "{0} page {0|fault|faults} and {1} {1|hit|hits}.",
		RU: "{0} {0|промах|промаха|промахов} и {1} {1|попадание|попадания|попаданий}.",
	},
}
