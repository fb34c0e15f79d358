//go:build !worker

package cuttingout

import (
	"embed"

	"upsolve/translations"
)

//go:embed statement.*.html solutions/right.* linear.go textbook.go naive.go counts.go
var files embed.FS

func init() {
	Problem.ReadManual("https://codeforces.com/contest/1077/problem/D", files.ReadFile, "counts.go")
	translations.FillManual(&Problem.Manual, translations.CuttingOut)
}
