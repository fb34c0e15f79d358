//go:build !worker

package cuttingout

import (
	_ "embed"

	"upsolve/solver"
	"upsolve/translations"
)

var (
	//go:embed statement.en.html
	statementEN string
	//go:embed statement.ru.html
	statementRU string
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

func init() {
	Problem.Manual = solver.Manual{
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		URL:       "https://codeforces.com/contest/1077/problem/D",
		Solutions: map[string]string{"cpp": cppSolution, "python": pythonSolution},
		Methods: map[string]solver.MethodNote{
			"linear":   {Source: linearSource + "\n" + countsSource},
			"textbook": {Source: textbookSource + "\n" + countsSource},
			"naive":    {Source: naiveSource + "\n" + countsSource},
		},
	}
	translations.FillManual(&Problem.Manual, translations.CuttingOut)
}
