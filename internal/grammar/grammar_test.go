package grammar_test

import (
	"slices"
	"strings"
	"testing"

	"upsolve/internal/grammar"
	"upsolve/internal/grammar/grammartest"
	"upsolve/internal/language"
)

func TestNodesKeepTheirPlacesAfterOtherAlphabets(t *testing.T) {
	for id, code := range map[language.ID]string{
		language.Cpp:    "// сумма 😀\r\nint main() {\r\n  if (число < 2) return 1;\r\n}\r\n",
		language.Python: "# сумма 😀\r\ndef main():\r\n  if число < 2: return 1\r\n",
	} {
		root, err := grammartest.Parser(t).Parse(id, code)
		if err != nil {
			t.Fatal(err)
		}
		nodes := slices.Collect(root.All())
		at := slices.IndexFunc(nodes, func(n *grammar.Node) bool { return n.Is("BinaryExpression", grammar.Error) })
		node := nodes[at]
		if node.Text(code) != "число < 2" || grammar.LineAt(code, node.Start) != 3 {
			t.Errorf("%s: got %s %q", id, node.Kind, node.Text(code))
		}
		if node.Child("CompareOp").Text(code) != "<" || !node.Around("IfStatement").Is("IfStatement") {
			t.Errorf("%s: the comparison has lost its sign or its statement", id)
		}
	}
}

func BenchmarkHundredLines(b *testing.B) {
	parser := grammartest.Parser(b)
	code := "int main() {\n" + strings.Repeat("for (int i = 0; i < n; i++) s = max(s, a[i] + b[n - i]);\n", 100) + "}"
	for b.Loop() {
		if _, err := parser.Parse(language.Cpp, code); err != nil {
			b.Fatal(err)
		}
	}
}
