//go:build !worker

package virtualmemory

import (
	"embed"

	"upsolve/translations"
)

//go:embed statement.*.html solutions/right.* linear.go textbook.go naive.go
var files embed.FS

func init() {
	Problem.ReadManual("https://codeforces.com/gym/105122/problem/D", files.ReadFile)
	translations.FillManual(&Problem.Manual, translations.VirtualMemory)
}
