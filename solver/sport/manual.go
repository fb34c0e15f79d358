//go:build !worker

package sport

import (
	"embed"

	"upsolve/translations"
)

//go:embed statement.*.html solutions/right.* linear.go textbook.go naive.go
var files embed.FS

func init() {
	Problem.ReadManual("https://codeforces.com/gym/104099/problem/5", files.ReadFile)
	translations.FillManual(&Problem.Manual, translations.Sport)
}
