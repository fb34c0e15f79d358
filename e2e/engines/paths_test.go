//go:build browsers

package engines

import (
	"fmt"
	"strings"
	"testing"
)

func (p page) answers(problem, input string) {
	p.Helper()
	answer := strings.TrimSpace(p.upsolve(input, "solve", problem))
	p.poll(`$("answer").textContent`, answer[:min(len(answer), 500)], strings.HasPrefix)
}

func TestSolvingLinksAndDrafts(t *testing.T) {
	inEachEngine(t, func(p page, site string, _ func()) {
		p.open(site + "#p=sport")
		p.answers("sport", "4 2 2\n2 1 2 2\n")
		p.wait(`$("timings").dataset.write > 0`)

		const typed = "5 3 4\n2 1 3 2 3"
		p.paste("input", strings.TrimSuffix(typed, "3"))
		p.shows("error", "5 values expected, 4 found")
		p.press("3")
		p.answers("sport", typed)
		p.click("share")
		p.wait(`$("link").value`)
		link := p.eval(`$("link").value`)

		large := strings.TrimSpace(p.upsolve("", "gen", "sport", "-n", "200000", "--seed", "1"))
		p.paste("input", large)
		p.answers("sport", large)
		p.wait(`editor("input")`)
		p.press(" ")
		p.press("1")
		p.shows("error", "200001")
		p.press(backspace)
		p.answers("sport", large)

		p.open(site + "#p=sport")
		p.holds("input", large+" ")
		p.answers("sport", large)

		p.open(link)
		p.holds("input", typed)
		p.answers("sport", typed)
		p.open(strings.TrimSpace(p.upsolve(large, "link", "sport", "--site", site)))
		p.answers("sport", large)
	})
}

func TestBoxesTakeTheKeyboard(t *testing.T) {
	inEachEngine(t, func(p page, site string, _ func()) {
		p.open(site + "#p=cutting-out")
		p.click("tab-judge")
		p.wait(`editor("code")`)
		for _, id := range []string{"input", "code"} {
			p.eval(script(`$(%s).value = "1 1\n8"`, id))
			p.onElement("[for="+id+"-area]", "click", object{})
			p.press("7")
			p.click(id)
			p.press("6")
			// Selenium's send_keys. WebKit's driver refuses an element that passes the focus on.
			if strings.HasSuffix(p.Name(), "webkit") {
				p.press("5")
			} else {
				p.eval(`document.activeElement.blur()`)
				p.onElement("#"+id, "value", object{"text": "5"})
			}
			p.holds(id, "1 1\n8765")
		}
		p.expect(`$("answer").textContent`, "8765")
	})
}

// recurses expects verdicts where the browser has more than one stack, and elsewhere that the page can't tell.
func (p page) recurses(right string) {
	p.Helper()
	const recursion = "volatile int kept, zero;\nint f(int n) {\n  if (n == 0) return %s;\n" +
		"  return kept = f(n - 1) ^ kept;\n}\nint deep = f(%d);\n"
	hasStacks := p.eval(`"Suspending" in WebAssembly`) == "true"
	for _, c := range []struct {
		atBottom      string
		depth         int
		verdict, line string
	}{
		{"0", 200_000, "ok", "undefined"},
		{"kept / zero", 200_000, "fault", "3"},
		{"0", -1, "crash", "4"},
	} {
		code := fmt.Sprintf(recursion, c.atBottom, c.depth) + right
		if !hasStacks {
			p.judges("run", code, "runtime-limit", "a stack overflow", "return kept = f(n - 1)")
			continue
		}
		p.judges("run", code, c.verdict)
		p.expect(`$("findings").dataset.line`, c.line)
	}
}

// runsCodeForLinux takes pb_ds, a 64-bit long and an exception in one run. The built-in problems' long has 32 bits.
func (p page) runsCodeForLinux(site string) {
	p.Helper()
	p.open(site + "#p=own")
	p.wait(`$("system")`)
	p.eval(`($("system").value = "linux", $("system").dispatchEvent(new Event("change")))`)
	p.eval(`$("format").value = "n\n1 <= n <= 10^10"`)
	p.wait(`$("format-tests").querySelector("pre")`)
	p.paste("input", "6000000000")
	p.click("tab-judge")
	p.addsToLibrary("mine.h", "inline long same(long n) { return n; }")
	p.judges("run", `#include <bits/stdc++.h>
#include <ext/pb_ds/assoc_container.hpp>
#include "mine.h"
using namespace std;
using namespace __gnu_pbds;
int main() {
  long n;
  scanf("%ld", &n);
  tree<long, null_type, less<long>, rb_tree_tag, tree_order_statistics_node_update> t;
  for (long key : {same(n), stol("5000000000"), lround(7e9)}) t.insert(key);
  printf("%ld %ld ", *t.find_by_order(0), *t.find_by_order(2));
  cout << t.order_of_key(n) << ' ' << __builtin_popcountl(-1L) << endl;
  throw runtime_error("read " + to_string(n));
}`, "crash", "5000000000 7000000000 1 64", "read 6000000000")
	p.expect(`$("findings").dataset.line`, "13")
}

func TestCpp(t *testing.T) {
	inEachEngine(t, func(p page, site string, stopServer func()) {
		p.open(site + "#p=cutting-out")
		p.click("tab-judge")
		right := p.file("solver/cuttingout/solutions/right.cpp")
		p.judges("judge", right, "ok", "No failure found", "The checked build found no fault")

		const start = "#include <bits/stdc++.h>\nusing namespace std;\nint a[3], n;\nint main() {\n  cin >> n;\n"
		p.judges("judge", start+"  cin >> n;\n  while (n--) cout << 1 << ' ';\n}", "wrong-answer")
		p.wait(`$("counterexample")`)
		for _, c := range [][3]string{
			{"a[n + 1] = 1;", "fault", "access outside a: index 8, size 3"},
			{"cout << n * 1000000000;", "fault", "overflow"},
			{"vector<int> v(2); v[n] = 1;", "fault", "access outside v: index 7, size 2"},
			{"cin >> a[n - 4];", "fault", "access outside a"},
			{"int* p = new int[n]; p[n] = 1; cout << p[n / 2];", "fault", "index 7, size 7"},
		} {
			p.judges("run", start+"  "+c[0]+"\n}", c[1], c[2])
			p.expect(`$("findings").dataset.line`, "6")
			p.expect(`editor("code").querySelector(".cm-blamed").textContent`, "  "+c[0])
		}
		// WebKit's memory has spare room, where only the checked build notices.
		stray := "crash"
		if strings.HasSuffix(p.Name(), "webkit") {
			stray = "fault"
		}
		// So has any heap that has doubled.
		for before, verdict := range map[string]string{"": stray, "vector<int> v(n * 170000); cout << v[n];": "fault"} {
			const strays = "int* p = new int[n << 14]; cin >> n; p[n << 17] = 1; cout << p[n];\n}"
			p.judges("run", start+"  "+before+strays, verdict)
			p.expect(`$("findings").dataset.line`, "6")
		}
		p.judges("run", start+"  int* p = new int[n]; p[n << 20] = 1; cout << p[n / 2];\n}", stray)
		p.judges("run", start+"  volatile int* p = (int*)malloc(n);\n  for (int i = 0; i < n << 16; i++) p[i] = 1;\n}", stray)
		p.expect(`/index \d/.test($("findings").innerText)`, "false")
		// This fits the plain build's stack alone, and the checked build's trap is no fault.
		p.judges("run", right+"bool isUsed = [] { volatile char local[200 << 20]; volatile int i = 5; local[i] = 1; return local[i] == 1; }();\n", "ok")
		p.recurses(right)
		manyBlocks := right + "#include <set>\nbool filled = [] { std::set<int> s; for (int i = 0; i < 500000; i++) s.insert(i); return s.empty(); }();\n"
		p.judges("run", manyBlocks, "ok")
		p.judges("run", start+"  for (;;);\n}", "time-out")
		p.comesToRest()
		p.judges("run", "unsigned f(int n) { return n < 2 ? n : f(n - 1) * f(n - 2) + 1; }\nint main() { return f(90); }", "time-out")
		p.comesToRest()
		p.judges("run", "#include <vector>\nstd::vector<char> v(300 << 20);\nint main() { for (;;); }", "memory-limit")
		p.comesToRest()
		// As on an iPhone, the program is left none of the few memories that WebKit can grow in place.
		p.eval(`(window.held = Array.from({ length: 8 }, () => new WebAssembly.Memory({ initial: 1 })))`)
		p.judges("run", manyBlocks, "ok")
		p.runsCodeForLinux(site)

		stopServer()
		p.open(site + "#p=cutting-out")
		p.click("tab-judge")
		p.judges("run", right, "ok")
	})
}

// inTemplate gives code that runs a solution in a thread, after a deep recursion through a cache.
func inTemplate(solution string) string {
	return script(`import functools, sys, threading
import pypyjit
pypyjit.set_param("max_unroll_recursion=-1")
sys.setrecursionlimit(10**6)
threading.stack_size(1 << 27)
@functools.cache
def depth(left):
    return left and depth(left - 1) + 1
def main():
    assert depth(50000) == 50000
    exec(%s, {"__name__": "__main__"})
threading.Thread(target=main).start()`, solution)
}

func TestPython(t *testing.T) {
	inEachEngine(t, func(p page, site string, stopServer func()) {
		p.open(site + "#p=sport")
		p.click("tab-judge")
		right := p.file("e2e/testdata/right.py")
		p.judges("judge", right, "ok", "Score: 100 of 100")
		p.judges("judge", strings.Replace(right, "print(*photos[1:])", "print(*photos[:0:-1])", 1), "wrong-answer")
		p.wait(`$("counterexample")`)
		p.judges("run", "def f():\n    return 1 / 0\n\n\nprint(f())", "crash", "ZeroDivisionError")
		p.expect(`$("findings").dataset.line`, "2")
		p.addsToLibrary("mine.py", "size = 1")
		p.judges("run", inTemplate("import mine\n"+right), "ok", "Right on this input")
		p.judges("run", "print(1)\nwhile True: pass", "time-out")
		p.comesToRest()

		stopServer()
		p.open(site + "#p=sport")
		p.answers("sport", "4 2 2\n2 1 2 2\n")
		p.click("tab-judge")
		p.judges("run", right, "ok")
	})
}

func TestAnOwnProblemFromALink(t *testing.T) {
	inEachEngine(t, func(p page, site string, _ func()) {
		p.open(strings.TrimSpace(p.upsolve("2\n3 4\n", "link", "../../examples/best-segment", "-", "--site", site)))
		p.holds("format", p.file("examples/best-segment/format.txt"))
		p.click("trust")
		p.expect(`$("answer").textContent`, "7")
		p.click("tab-judge")
		p.judges("judge", "input()\nprint(sum(map(int, input().split())))\n", "wrong-answer")
		p.wait(`$("counterexample")`)
	})
}
