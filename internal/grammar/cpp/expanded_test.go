package cpp_test

import (
	"strings"
	"testing"

	"upsolve/internal/grammar/cpp"
)

func TestMacrosThatHideCodeAreExpandedInPlace(t *testing.T) {
	const macros = `#define ll long long
#define double long double
#define LET(x, value) double x = value
#define SAY(x) puts(#x)
#define TWICE(code) code; code
#define STOP break
`
	for code, want := range map[string]string{
		"ll a;":                        "ll a;",
		`LET(a, "b"s);`:                `double a = "b"s ;`,
		"SAY(LET(a,1));":               "SAY(LET(a,1));",
		"TWICE(\nf(\n));\nSTOP;":       "\n f(\n ) ; f( ) ;\n break ;",
		"STOP\n#undef STOP\nSTOP":      "break \n#undef STOP\nSTOP",
		"#if 0\nSTOP\n#endif\nLET(a":   "#if 0\nSTOP\n#endif\nLET(a",
		"TWICE(\n#if 0\n1\n#endif\nb)": "TWICE(\n#if 0\n1\n#endif\nb)",
	} {
		if got := strings.Trim(strings.TrimPrefix(cpp.Expanded(macros+code), macros), " "); got != want {
			t.Errorf("%q: got %q", code, got)
		}
	}
}
