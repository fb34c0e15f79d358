package cpp

import (
	"slices"
	"strings"

	syntax "upsolve/internal/grammar/cpp"
)

// C is traced as C++, but with the library of C: there abs takes an int.
const preludeOfC = `#define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
#define _Bool bool
#define restrict
#define register
extern "C" char* gets(char*);
`

// In C these need no header.
var headersOfC = [][2]string{
	{"stdio.h", "printf scanf puts getchar putchar"},
	{"stdlib.h", "abs labs llabs atoi qsort malloc calloc free exit"},
	{"string.h", "strlen strcmp strncmp strcpy strcat strchr strstr memset memcpy"},
	{"math.h", "sqrt pow ceil floor fabs round"},
	{"ctype.h", "isdigit isalpha isupper islower tolower toupper"},
}

func (p *program) preludeOfC() string {
	prelude := preludeOfC
	for _, header := range headersOfC {
		for i, t := range p.Tokens {
			// One that has a type before it is the program's own.
			if slices.Contains(strings.Fields(header[1]), t.Text) && p.token(i+1).Is("(") {
				if !p.token(i-1).IsWord() || p.token(i-1).Is("return", "else") {
					prelude += "#include <" + header[0] + ">\n"
				}
				break
			}
		}
	}
	return prelude
}

// withoutKeywords puts an underscore after each name of C that is a keyword of C++.
func withoutKeywords(code string) string {
	keywords := strings.Fields(`new delete class this template try catch throw private public protected friend operator
		namespace using virtual export explicit mutable concept requires`)
	if !strings.Contains(code, "stdbool.h") {
		keywords = append(keywords, "bool", "true", "false")
	}
	if !strings.Contains(code, "iso646.h") {
		keywords = append(keywords, "and", "or", "not", "xor", "compl")
	}
	var text strings.Builder
	copied := 0
	for _, t := range syntax.Tokens(code) {
		if t.Is(keywords...) {
			text.WriteString(code[copied:t.End] + "_")
			copied = t.End
		}
	}
	return text.String() + code[copied:]
}
