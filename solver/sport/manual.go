//go:build !worker

package sport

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
		Title:     solver.Phrase{EN: "Sport Is Sport", RU: "Спорт — это спорт"},
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		Origin:    solver.Phrase{EN: "Codeforces Gym 104099, problem 5", RU: "Codeforces Gym 104099, задача 5"},
		URL:       "https://codeforces.com/gym/104099/problem/5",
		Facts:     facts,
	}
}

var facts = map[string]solver.Phrase{
	factSummary: {
		EN: "{0} {0|leg|legs}, {1} {1|lap|laps} of the track.",
		RU: "{0} {0|этап|этапа|этапов}, {1} {1|круг|круга|кругов} по дорожке.",
	},
}
