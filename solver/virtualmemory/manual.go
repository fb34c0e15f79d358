//go:build !worker

package virtualmemory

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
)

func init() {
	Problem.Manual = solver.Manual{
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		URL:       "https://codeforces.com/gym/105122/problem/D",
		Solutions: map[string]string{"cpp": cppSolution, "python": pythonSolution},
		Methods: map[string]solver.MethodNote{
			"linear":   {Source: linearSource},
			"textbook": {Source: textbookSource},
			"naive":    {Source: naiveSource},
		},
	}
	translations.FillManual(&Problem.Manual, translations.VirtualMemory)
}
