package paste

import (
	_ "embed"
	"strings"
)

//go:embed phrases.txt
var phrases string

// phrase returns a regular expression from phrases.txt.
func phrase(name string) string {
	_, rest, _ := strings.Cut(phrases, "\n"+name+" ")
	expression, _, _ := strings.Cut(rest, "\n")
	return expression
}
