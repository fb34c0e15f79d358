//go:build e2e

package e2e

import (
	"archive/zip"
	"bytes"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	arrayFormat = "n\na[n]\n1 <= n <= 1000\n-100 <= a <= 100\n"
	// It tries every subset, so it is slow from some twenty values on.
	bruteForce = "n = int(input())\na = list(map(int, input().split()))\n" +
		"print(max(sum(a[i] for i in range(n) if mask >> i & 1) for mask in range(1, 1 << n)))\n"
	sumsPositive = "input()\nprint(sum(max(0, int(x)) for x in input().split()))\n"
)

func (t tab) finds(verdict string) {
	t.Helper()
	t.expect(`$("findings").dataset.verdict`, verdict)
}

func exampleFile(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join("../examples", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestAGuessAndALetterCaseAreAskedAbout(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=own")
	tab.fill("sample-input", "7\n")
	tab.shows("format-warnings", "is a guess")
	tab.fill("reference", "print('Yes' if int(input()) > 1 else 'No')")
	tab.submit("judge", "input()\nprint('Yes')", "Not confirmed")
	tab.finds("unconfirmed")
	tab.isAccessible()
	tab.click("confirm-input")
	tab.finds("wrong-answer")
	tab.holds("sample-input", tab.eval(`$("counterexample").textContent`))

	tab.fill("format", "n\n1 <= n <= 9")
	tab.submit("judge", "print('YES' if int(input()) > 1 else 'NO')", "It depends on the judge")
	tab.finds("depends")
	tab.click("set-ignore-case-yes")
	tab.finds("ok")
	tab.holds("ignore-case", "yes")
}

func TestFromASampleToAFindingAndItsLink(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=own")
	tab.isAccessible()
	tab.fill("sample-input", "3\n5 -7 2\n")
	tab.wait(`$("format").value.includes("a[n]")`)
	tab.shows("format-warnings", "is a guess")
	tab.fill("format", "n\na[m]")
	tab.shows("format-error", "Line 2")
	tab.wait(`editor("format").querySelector(".cm-blamed").textContent === "a[m]"`)
	tab.fill("format", arrayFormat)
	tab.wait(`$("format-tests").querySelectorAll("pre").length === 3`)
	tab.fill("reference", bruteForce)
	tab.holds("reference-language", "python")
	tab.answers("7")
	tab.eval(`$("reference-clear").focus()`)
	tab.press(kb.Tab + kb.Tab)
	tab.wait(`!editor("reference").classList.contains("cm-focused")`)
	tab.holds("reference", bruteForce)
	tab.fill("title", "<b>Subset</b>")
	tab.fill("input", "1\n500")
	tab.shows("error", "a[1] = 500 breaks the bound")

	tab.submit("judge", sumsPositive, "value 1 of the output is “0”, and should be “-1”")
	tab.shows("counterexample", "1\n-1")
	tab.isAccessible()
	tab.click("share-code")
	tab.click("share-finding")
	tab.wait(`$("link").value`)

	other := newTab(t)
	other.open(tab.eval(`$("link").value`))
	other.holds("title", "<b>Subset</b>")
	other.holds("input", "1\n-1\n")
	other.holds("output", "0\n")
	other.holds("code", sumsPositive)
	other.shows("progress", "Let it run")
	other.click("judge")
	other.shows("judge-status", "Let it run")
	other.expect(`document.querySelectorAll("iframe").length`, "0")
	other.isAccessible()
	other.click("trust")
	other.answers("-1")
	other.gives("wrong-answer")
}

// This runs alone: on a busy machine the page waits longer for an endless reference, or gives no verdict.
func TestASlowOrBrokenReferenceIsNotTheSolutionsBug(t *testing.T) {
	tab := openSite(t, "#p=own")
	tab.fill("format", arrayFormat)
	tab.fill("reference", bruteForce)
	tab.watchStatus()
	tab.submit("judge", "input()\na = list(map(int, input().split()))\nprint(sum(x for x in a if x > 0) or max(a))\n", "No failure found", "The reference is too slow for large inputs")
	tests, _ := strconv.Atoi(tab.eval(`$("findings").textContent.match(/(\d+) random/)[1]`))
	if renders, _ := strconv.Atoi(tab.eval(`statuses.length`)); renders == 0 || renders >= tests {
		t.Errorf("%d renders for %d tests", renders, tests)
	}

	for reference, said := range map[string]string{
		"print(1 +":                 "the reference can't be run",
		"print(input() + 1)":        "TypeError",
		"assert not input()":        "refuses most inputs",
		"input()\nwhile True: pass": "gives no answer even on the smallest input",
	} {
		tab.fill("reference", reference)
		tab.pressAndWait("judge")
		tab.shows("findings", said)
		tab.finds("broken-problem")
	}
}

func TestAnExampleWithAChecker(t *testing.T) {
	parallel(t)
	host, tab := installed(t)
	tab.click("problem-own")
	tab.click("language-ru")
	tab.click("example-pair-sum")
	tab.holds("title", "Пара с суммой")
	tab.pressAndWait("judge")
	tab.shows("findings", "is taken twice")
	tab.click("load-failure")
	tab.gives("wrong-answer")

	tab.click("tab-check")
	tab.eval(`$("helpers").open = true`)
	tab.fill("checker", "import sys\nexit(open(sys.argv[2]).read() != open(sys.argv[3]).read())")
	tab.shows("verdict", "чекер не принимает вывод")

	tab.wait(`caches.match(performance.getEntriesByType("resource").find(({ name }) => name.includes("searcher.")).name)`)
	host.goOffline()
	tab.reload()
	tab.fill("input", "3 5\n2 9 3")
	tab.answers("1 3")
	tab.click("generator")
	tab.click("generate")
	tab.wait(`$("input").value.split("\n")[1].split(" ").length <= 12 && $("input").value !== "3 5\n2 9 3"`)
}

func TestProblemsInCpp(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.click("example-tree-diameter")
	tab.holds("title", "Tree diameter")
	tab.pressAndWait("judge")
	tab.finds("wrong-answer")
	tab.click("load-failure")
	tab.expect(`$("picture").querySelectorAll("circle").length`, "6")
	tab.isAccessible()

	tab.click("own-new")
	tab.click("tab-judge")
	tab.holds("format", "")
	tab.fill("format", "a\n1 <= a <= 10^9\n")
	const head = "#include <bits/stdc++.h>\nint main(int, char** argv) {\n"
	tab.fill("reference", head+"int a; std::cin >> a;\nassert(a != 5);\nstd::cout << a * a; }")
	tab.fill("input", "5")
	tab.shows("meaning", "The reference refuses this input")
	tab.submit("judge", "print(int(input()) ** 2)", "the reference is at fault", "a * a")

	tab.eval(`$("helpers").open = true`)
	tab.fill("checker", head+"long long x; std::ifstream(argv[2]) >> x; std::cerr << \"saw \" << x; return x < 0; }")
	tab.fill("generator-code", head+"std::cout << atoi(argv[1]) + 1; }")
	tab.click("generator")
	tab.fill("seed", "6")
	tab.click("run-generator")
	tab.answers("49")
	tab.click("tab-check")
	tab.fill("output", "-3")
	tab.shows("verdict", "the checker says: saw -3")
}

func TestAJudgeWithFiles(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "a\n1 <= a <= 300\n")
	tab.fill("reference", "class Files: out = open('output.txt', 'w')\n"+
		"print(open('Input.txt').read(), file=Files.out)")
	tab.eval(`$("settings").open = true`)
	tab.fill("input-name", "input.txt")
	tab.fill("output-name", "output.txt")
	tab.click("tab-judge")
	tab.submit("judge", "print(input())", "Doesn't use the files")
	tab.submit("judge", "print(open('in').read())", "Uses files")
	tab.submit("judge", "import os\nif os.environ['ONLINE_JUDGE']: import networkx", "the library “networkx”")
	tab.submit("judge", "#include <atcoder/all>\nint main() {}", "the library “atcoder/all”")
	tab.submit("judge", "#if __has_include(<atcoder/dsu>)\n#endif\nint main() { dsu d; }", "the library “atcoder/dsu”")
	tab.submit("judge", `#include <cstdio>
int main() { freopen("INPUT.TXT", "r", stdin); freopen("OUTPUT.TXT", "w", stdout);
int a; scanf("%d", &a); printf("%d", a); }`, "No failure found")
}

func TestAProblemTravelsAsAZipAndAsALink(t *testing.T) {
	parallel(t)
	const folder = "../examples/pair-sum"
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	tab := openSite(t, "#p=own")
	tab.must(archive.AddFS(os.DirFS(folder)))
	tab.must(archive.Close())
	tab.chooseFile("own-file", "cut.zip", packed.Bytes()[:100])
	tab.shows("own-status", "“cut.zip” can't be opened: it isn't a zip archive")
	tab.chooseFile("own-file", "pair.zip", packed.Bytes())
	tab.holds("checker", exampleFile(t, "pair-sum/checker.py"))
	tab.wait(`$("format-tests") && document.body.innerText.includes("may erase your work")`) // these move Share down
	link := tab.share()
	if want := linkTo(t, folder, exampleFile(t, "pair-sum/sample-1.in")); link != want {
		t.Errorf("the page gives\n%s\nand the command line\n%s", link, want)
	}

	unpacked := t.TempDir()
	saved := tab.saves("own-save", "pair-sum.zip", func(content []byte) bool { return len(content) > 0 })
	files, err := zip.NewReader(bytes.NewReader(saved), int64(len(saved)))
	tab.must(err)
	tab.must(os.CopyFS(unpacked, files))
	if answer := answerTo(t, unpacked, "3 5\n2 9 3\n"); answer != "1 3" {
		t.Errorf("the saved problem answers %q", answer)
	}

	tab.fill("title", "Mine")
	tab.eval(`location = %s`, link)
	tab.holds("title", "Pair sum")
	tab.wait(`$("trust") && $("helpers").open`)
	tab.eval(`history.back()`)
	tab.holds("title", "Mine")
	tab.click("own-delete")
	tab.reload()
	tab.holds("title", "Pair sum")
	tab.eval(`($("own-deleted").open = true, document.querySelector("[id^=restore-]").click())`)
	tab.holds("title", "Mine")
	tab.expect(`$("own-list").selectedOptions[0].text`, "Mine")
	tab.eval(`location = %s`, strings.Replace(link, "own=e", "own=f", 1))
	tab.shows("link-error", "This link is damaged")
}
