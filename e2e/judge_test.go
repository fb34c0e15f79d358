//go:build e2e

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"upsolve/internal/permalink"
)

func solution(t *testing.T, name string) string {
	code, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

// pressAndWait presses a button of Find my bug, and waits for the work to end.
func (t tab) pressAndWait(button string) {
	t.Helper()
	t.eval(`($(%s).click(), new Promise((rendered) => setTimeout(rendered, 50)))`, button)
	t.wait(`$("stop").disabled`)
}

// watchStatus has the page list in window.statuses each text that Find my bug's status shows from now on.
func (t tab) watchStatus() {
	t.Helper()
	t.eval(`(window.statuses = [], new MutationObserver(() => statuses.push($("judge-status").textContent))
		.observe($("judge-status"), { subtree: true, characterData: true, childList: true }))`)
}

// submit presses a button on new code, and waits for the findings on that code to hold each of the parts.
func (t tab) submit(button, code string, parts ...string) {
	t.Helper()
	t.fill("code", code)
	t.pressAndWait(button)
	for _, part := range parts {
		t.wait(`"verdict" in $("findings").dataset`) // an old result stays on screen, without one
		t.shows("findings", part)
	}
}

const runtimeLimit = "this runtime's limit, not a bug"

func TestFindMyBugInCpp(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=cutting-out")
	tab.click("tab-judge")
	tab.shows("terms", "The first run downloads 46")
	right := solution(t, "habits.cpp")
	tab.submit("judge", right, "No failure found", "The checked build found no fault", "+ signed main() {", "%lld")
	tab.shows("tests", "25-k-equals-n-200000\tok")

	tab.submit("judge", strings.Replace(right, "high = n;", "high = k;", 1), "Wrong answer: your array can be cut 1 time and 2 is possible")
	tab.shows("counterexample", "3 1\n1 1 2")
	tab.isAccessible()
	tab.click("load-failure")
	tab.holds("input", "3 1\n1 1 2\n")
	tab.gives("wrong-answer")
	tab.shows("picture", "≠")
	if link, _ := (permalink.Codec{}).Decode(strings.SplitN(tab.share(), "#", 2)[1]); string(link.Input)+string(link.Output) != "3 1\n1 1 2\n2 " {
		t.Errorf("the link holds %q and %q", link.Input, link.Output)
	}

	tab.click("problem-virtual-memory")
	tab.shows("statement", "Virtual Memory")
	tab.click("tab-judge")
	tab.submit("run", solution(t, "right.cpp"), "Right on this input", "1 3")
	faulty := "#include <iostream>\nint a[3], n;\nint main() {\n  int unset;\n  std::cin >> n;\n  a[n + 1] = 1;\n  if (n > 5) return unset;\n  std::cout << \"1 3\";\n}"
	tab.submit("run", faulty, "line 6: access outside a: index 4, size 3", "happened to be right", "line 7: the variable unset is used uninitialised")
	tab.expect(`editor("code").querySelector(".cm-blamed").textContent`, "  a[n + 1] = 1;")
	tab.click("language-ru")
	tab.shows("findings", "строка 6: выход за границы a: индекс 4, размер 3")
	tab.click("language-en")
	tab.click("checks")
	tab.wait(`!editor("code").querySelector(".cm-blamed")`)
	tab.submit("run", faulty, "Right on this input")

	tab.click("problem-sport")
	tab.shows("statement", "Sport")
	tab.click("tab-judge")
	const start = "#include <bits/stdc++.h>\nusing namespace std;\n"
	tab.submit("judge", start+"int main() { for (;;); }", "Time-out: still running after 3 s", "Score: 0 of 100")
	tab.shows("findings", "look for an endless loop")
	tab.expect(`$("why-slow").hidden`, "true")
	for _, c := range [][]string{
		{"int main() {\n  cout << b<i>;\n}", "doesn't compile", "solution.cpp:4:", "b<i>"},
		{
			"int main() { try { throw 1; } catch (...) {} }",
			"catching", runtimeLimit, "upsolve judge sport solution.cpp",
		},
		{"template <class T> struct V { int n; void clear() const { n = 0; } };\nint main() {}", "nothing uses"},
		{"int main() { char s[9] = \"<\"; cin >> s + 1; cout << s << '>'; }", "finished", "<4>"},
		{
			"#include <ext/pb_ds/assoc_container.hpp>\nint main() { __gnu_pbds::priority_queue<int> q; }",
			"pb_ds", runtimeLimit,
		},
		{"int main() { thread([] {}).join(); }", "threads", runtimeLimit},
		{"int f(int x) { return x ? f(x - 1) ^ rand() : 0; }\nint main() { cout << f(-1); }", "Crash", "overflow"},
		{"int main() { for (;;) puts(\"1\"); }", "Too much output"},
		{"int main() { vector<vector<int>> v; for (;;) v.emplace_back(1e7); }", "Over the memory limit: the program needs at least"},
		{"char a[200 << 20];\nvector<char> v(100 << 20);\nint main() { cin >> a[0]; for (;;); }", "Over the memory limit: the program needs at least 301 MB"},
		{"vector<char> v(200 << 20);\nint main() { for (;;); }", "Time-out"},
		{"int main() { int n; scanf(\"%d\", &n); cerr << \"debug\"; cout << 100 / (n - 4); }", "division by zero", "debug"},
		{"int main() { cin >> x86 >> thread_count; }", "doesn't compile"},
		{"const int K = log2(1000) + 1;\nint up[K];\nint main() {}", runtimeLimit},
		{"int main() { int64_t a = 1; cout << max(a, 0L); }", runtimeLimit},
		{"int main() { vector<int> v; long long i = min(v.size() - 1, v.size() + ~0u); if (i >= 0) v.at(i); }",
			"32 bits", runtimeLimit},
		{`struct P { int x; bool operator<(P& o) { return x < o.x; } };
			int y1;
			int main() {
				freopen("/dev/stdin", "r", stdin);
				vector<P> v(3);
				for (auto& p : v) cin >> p.x;
				sort(v.begin(), v.end());
				system("pause");
				for (auto p : v) cout << p.x + y1;
			}`, "finished", "224"},
		{"int main() { int n; scanf(\"%d\", &n); printf(\"%.1Lf\", n / 8.0L); }", "finished", "0.5"},
	} {
		tab.submit("run", start+c[0], c[1:]...)
	}
	tab.submit("run", "#include <iostream>\nusing namespace std;\nint queue = 41;\nint main() { cout << queue + 1; }", "42")
	tab.click("checks") // only that build knows its lines
	tab.submit("run", start+"int main() { try { throw 2; } catch (...) {} }", "catching", "throw 2;")
}

func TestFindMyBugInPython(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=sport")
	tab.click("tab-judge")
	right := solution(t, "right.py")
	tab.chooseFile("code-file", "a.py", []byte("\ufeff"+strings.ReplaceAll(right, "\n", "\r\n")))
	tab.holds("language", "python")
	tab.click("judge")
	tab.shows("findings", "Score: 100 of 100")

	tab.submit("judge", strings.Replace(right, "(i - n) // g", "-1", 1), "Wrong answer: type 1: expected 3, found 2")
	tab.shows("counterexample", "3 2 2\n1 1 2")
	for _, c := range [][]string{
		{"x = 1\nif x\n  pass", "doesn't compile", "line 2"},
		{"def f():\n  return 1 / 0\nf()", "ZeroDivisionError", "line 2, in f"},
		{"import sys\nprint(len(sys.stdin.buffer.read()) * 111)", "1554"},
		{"open(1, 'w').write(open(0).read()[::-1])", "2 2 1 2\n2 2 4"},
		{"import os\nos.write(1, os.read(0, os.fstat(0).st_size))", "4 2 2\n2 1 2 2"},
		{"import sys\nopen('/tmp/x', 'x')\nprint(open('/dev/stdin').read(3), min(sys.maxsize, 10**12))", "4 2 1000000000000"},
		{"import os\nopen('/tmp/x', 'x')\nos.write(1, b'55')\ntry: os._exit(0)\nexcept: print(6)", "finished", "Your output\n55\n"},
		{"len(range(10**10))", "32 bits", runtimeLimit},
		{"import sys\nsys.exit(3)", "exit status 3"},
		{"while True: pass", "Time-out: still running after 4 s"},
		{"while True: print('1' * 9999)", "Too much output"},
		{"a = []\nwhile True: a.append([0] * 10**7)", "Over the memory limit"},
		{"import threading\nthreading.Thread(target=print).start()\nprint(1)", "threads", runtimeLimit},
		{"import sys\nsys.setrecursionlimit(10**6)\nf = lambda x: max(map(f, [x]))\nf(1)", "a stack overflow"},
		{"print(6 * 7)", "42"},
	} {
		tab.submit("run", c[0], c[1:]...)
	}

	tab.fill("code", "while True: pass")
	tab.click("judge")
	tab.shows("judge-status", "Running")
	tab.click("stop")
	tab.shows("judge-status", "Stopped")
	tab.submit("run", "print(7 * 7)", "49")
	tab.reload()
	tab.holds("code", "print(7 * 7)")
	tab.holds("language", "python")
}

func TestRuntimesAndTheSearcherLoadOnFirstUseAndStay(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	tab.click("tab-judge")
	tab.choose("language", "python")
	tab.shows("terms", "for Python")
	tab.fill("code", "print(6 * 7)")
	if early := host.requestsFor("runtimes/") + host.requestsFor("searcher."); early > 0 {
		t.Errorf("%d requests before the first use", early)
	}

	release := host.holdBack(t, "python_stdlib.*")
	tab.click("run")
	tab.shows("judge-status", " MB of 7.4 MB")
	tab.waitForRequest(host, "searcher.") // beside the runtime, not after it
	tab.click("stop")
	tab.shows("judge-status", "Stopped")
	release()
	host.fail("pyodide.*.js")
	tab.click("run")
	tab.shows("judge-status", "couldn't be downloaded. Check the connection")
	host.fail("")
	tab.submit("run", "print(6 * 7)", "42")
	tab.waitForRequest(host, "runtimes/")

	host.deploy(secondDeploy(t))
	tab.reload()
	tab.click("update")
	tab.wait(isRedeployed)
	host.goOffline()
	tab.reload()
	tab.wait(hasOneVersion)
	tab.click("tab-judge")
	tab.submit("run", "print(7 * 7)", "49")
}

func TestSiteWithoutRuntimes(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	folder, err := buildSite("bare", "-modules", t.TempDir())
	tab.must(err)
	tab.open(newHost(t, folder).address)
	tab.answers("1 3")
	tab.click("tab-judge")
	tab.shows("terms", "upsolve judge virtual-memory solution.cpp")
	tab.wait(`$("judge").disabled`)

	tab.fill("code", "x")
	tab.press(kb.Tab + " " + kb.Escape + kb.Tab)
	tab.holds("code", "x     ")
	tab.wait(`!$("code").contains(document.activeElement)`)
	tab.click("problem-cutting-out")
	tab.answers("1 2 3")
	tab.paste("input", "30000 1\n"+strings.Repeat("5 ", 29_999)+"6")
	tab.answers("5")
	tab.press("x")
	tab.shows("error", "6x")
	tab.wait(`!editor("input") && !editor("code")`)
}
