package cpp_test

import (
	"slices"
	"strings"
	"testing"

	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/grammar/grammartest"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/why/cpp"
	"upsolve/internal/why/mutant"
)

const head = `#include <bits/stdc++.h>
using namespace std;
#define rep(i, from, to) for (int i = from; i < to; i++)
#define fi first
#define se second
typedef long long ll;
`

// editsOf needs no compiler.
func editsOf(t *testing.T, code, input string) []mutant.Edit {
	t.Helper()
	build := func(judge.Variant) (judge.Built, error) {
		return judge.Built{Run: func(judge.Call) (judge.Result, error) { return judge.Result{}, nil }}, nil
	}
	set, err := cpp.New(t.Context(), mutant.Program{Code: code, Language: language.Cpp, Parser: grammartest.Parser(t),
		Build: build, Inputs: [][]byte{[]byte(input)}, Numbers: []int64{200000, 998244353},
		Words: []string{"Yes", "No"}})
	if err != nil {
		t.Fatal(err)
	}
	return set.Edits()
}

// versions reads «wrong¦right» in a text.
func versions(marked string) (wrong, right string) {
	for marked != "" {
		same, rest, _ := strings.Cut(marked, "«")
		both, rest, _ := strings.Cut(rest, "»")
		before, after, _ := strings.Cut(both, "¦")
		wrong, right, marked = wrong+same+before, right+same+after, rest
	}
	return wrong, right
}

func TestUsualMistakesHaveTheirFixes(t *testing.T) {
	for _, body := range []string{
		"if (n «<¦<=» m) cout << 1;",
		"rep(i, 0, n« - 1¦») cout << i;",
		"rep(i, 0, «n¦m») cout << i;",
		"int a[9] = {}; cin >> a[n]; m = «n¦a[n]»;",
		"m = n > 0 ? «1¦2» : m;",
		"cout << n «+¦-» m;",
		"if (n «=¦==» m) cout << 1;",
		"if (0 < n« ¦ && n »< m) cout << 1;",
		"if («n & 1¦(n & 1)» == 0) cout << 1;",
		"cout << «n¦(n + m - 1)» / m;",
		`cout << "«YES¦Yes»\n";`,
		`printf("«%d¦%lld»\n", 1LL * n);`,
		"cout << «¦fixed << setprecision(10) << »n / 3.0;",
		"int g[3][3] = {}; cout << g«[n][m]¦[m][n]»;",
		"pair<int, int> p(n, m); cout << p.«fi¦se»;",
		"set<int> s; auto at = s.«lower¦upper»_bound(n); cout << *at;",
		"ll best = «1e9¦1e18»; cout << best;",
		`«int¦ll» sum = 0; sum += n; sum = max(sum, «0¦0LL»); printf("%«d¦lld»", sum);`,
		"vector<vector<«int¦ll»>> t(n, vector<«int¦ll»>(m)); t[0][0] += n;",
		"ll p = «¦1LL * »n * m; cout << p;",
		"cout << (1«¦LL» << n);",
		"cout << «n - m¦abs(n - m)»;",
		"ll d = n; cout << «d - m¦max(d - m, 0LL)»;",
		"int best = 0; rep(i, 0, n) best = «i * m¦max(best, i * m)»;",
		"cout << n * m«¦ % 998244353»;",
		"if (n < m«¦ && n > 0») cout << 1;",
		"if (n < m« || m == 3¦») cout << 1;",
		"int count«¦ = 0»; count += n; cout << count;",
		"int seen[9]«¦ = {0}»; seen[n]++;",
		"vector<int> a;\n  while (n--) {\n    «¦a.clear();\n    »a.push_back(m);\n  }",
		"while (n--) {\n    m++;\n«    cout << m;\n  }¦  }\n  cout << m;»",
		"if (n)«¦ {»\n    m++;\n    cout << m;«¦\n  }»",
		"if (n)«;¦» { m++; }",
		"if (n) m++;\n  «¦else »if (m) n++;",
		"«if¦while» (n > m) n -= m;",
		"rep(i, 0, n) if (i == m) «break¦continue»;",
		"if (n) «cout << 1;¦{ cout << 1; return 0; }»",
		"n++;\n«  cout << n;\n¦»  m++;",
		"int a[«1000¦2005»]; cin >> a[n];",
		"if (n «<¦<=» 5) cout << 1;\n  if (m «<¦<=» 5) cout << 2;",
	} {
		wrong, right := versions(head + "int main() {\n  int n, m;\n  cin >> n >> m;\n  " + body + "\n}\n")
		if !slices.ContainsFunc(editsOf(t, wrong, "1"), func(e mutant.Edit) bool { return e.Apply(wrong) == right }) {
			t.Errorf("no edit gives %s", body)
		}
	}
}

func TestDefinitionsAreMendedWhereTheyStand(t *testing.T) {
	for _, marked := range []string{
		"const int MOD = «998244853¦998244353»;\nint main() { int n; cin >> n; cout << n % MOD; }",
		"#define INF «1000000¦10000000»\nint main() { int n; cin >> n; cout << min(n, INF); }",
		"int best = «0¦1»;\nint main() { cout << best; }",
		"const int N = «20005¦200005»;\nint a[N];\nint main() { cin >> a[0]; }",
		"«int¦ll» sum;\nint main() { cin >> sum; sum *= sum; }",
	} {
		wrong, right := versions(head + marked)
		if !slices.ContainsFunc(editsOf(t, wrong, "100000"),
			func(e mutant.Edit) bool { return e.Apply(wrong) == right }) {
			t.Errorf("no edit gives %s", marked)
		}
	}
}

func TestSomeLinesAreLeftAlone(t *testing.T) {
	for _, line := range []string{
		"int unused(int a) { return a + 1; }\nint main() { cout << 1; }",
		"int main() { freopen(\"input.txt\", \"r\", stdin);\ncout << \"a\"; }",
		"int main() { int n = 0; if (n > 0) remove(\"notes.txt\");\n}",
		"int a[100000], sum;\nint main() { cin >> a[0]; sum += a[0]; }", // a small input doesn't ask for a build
	} {
		for _, e := range editsOf(t, head+line, "1") {
			if e.Line == strings.Count(head, "\n")+1 {
				t.Errorf("got %s", e.Apply(head + line)[len(head):])
			}
		}
	}
}

// A macro can make good code look like any of these to the grammar.
func TestCodeThatLacksAWordHasEditsWithinIt(t *testing.T) {
	need.Time(t)
	code := sample(t, "contest.cpp")
	tokens := syntax.Tokens(code)
	for i := len(tokens) / 2; i < len(tokens); i += 11 {
		broken := code[:tokens[i].Start] + code[tokens[i].End:]
		for _, e := range editsOf(t, broken, "1") {
			if e.Apply(broken) == broken {
				t.Fatalf("without token %d, an edit of line %d changes nothing", i, e.Line)
			}
		}
	}
}

func TestAProgramThatMayDoHarmIsNotEdited(t *testing.T) {
	for statement, isHarmful := range map[string]bool{
		`remove(s.c_str());`:                    true,
		`remove((s + ".txt").c_str());`:         true,
		`system(s.c_str());`:                    true,
		`freopen("/home/me/out", "w", stdout);`: true,
		`ofstream("../notes.txt") << n;`:        true,
		`remove(s.begin(), s.end(), 'a');`:      false,
		`system("pause");`:                      false,
		`freopen("out.txt", "w", stdout);`:      false,
		`freopen("/home/me/in", "r", stdin);`:   false,
	} {
		edits := editsOf(t, head+"int main() { int n; string s; cin >> n >> s; if (n < 0) "+statement+" }", "1")
		if isHarmful != (len(edits) == 0) {
			t.Errorf("%s: %d edits", statement, len(edits))
		}
	}
}

func TestAWideningOfSeveralLinesBlamesOneThatGrows(t *testing.T) {
	code := head + "int main() {\nint n;\nint sum = 0;\ncin >> n;\nwhile (n--) sum = sum + 9;\ncout << sum;\n}"
	edits := editsOf(t, code, "1")
	at := slices.IndexFunc(edits, func(e mutant.Edit) bool { return strings.Contains(e.Apply(code), "ll n;\nll sum") })
	if at < 0 || edits[at].Line != 9 {
		t.Errorf("edit %d doesn't blame line 9", at)
	}
}

func TestNoEditIsARemovalInDisguise(t *testing.T) {
	code := head + "int main() { int s[2], t[2]; cin >> s[0] >> t[0]; t[0] = min(t[0], s[0]); cout << t[0]; }"
	for _, e := range editsOf(t, code, "1") {
		if edited := e.Apply(code); strings.Contains(edited, "min(t[0], t[0])") || strings.Contains(edited, "= t[0];") {
			t.Errorf("got %s", edited[len(head):])
		}
	}
}

func TestLongProgramsHaveFewEditsALine(t *testing.T) {
	code := head + "int main() { int n, m; cin >> n >> m;\n" + strings.Repeat("if (n < m) n = n * 3 + m;\n", 60) + "}"
	edits := editsOf(t, code, "1")
	if len(edits) > 1500 || !slices.ContainsFunc(edits, func(e mutant.Edit) bool { return e.Line == 67 }) {
		t.Errorf("got %d edits, or none for the last line", len(edits))
	}
}
