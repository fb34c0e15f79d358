//go:build e2e

package e2e

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestWatchingARun(t *testing.T) {
	parallel(t)
	tab := openRise(t)
	tab.submit("judge", `import threading
def main():
    input()
    a = ["<img src=x>", *input().split()]
    a[1] = "<b>"
    print(0)
    if not a:
        main()
threading.Thread(target=main).start()
`, "Wrong answer")
	tab.click("show-trace")
	tab.shows("trace", "Step 1 of")
	tab.eval(`$("trace").querySelector(".trace-jumps button").click()`)
	tab.expect(`$("trace").querySelector("[aria-current]").textContent.trim()`, "print(0)")
	tab.shows("trace", "The first wrong word is printed here.")

	tab.eval(`$("trace-step").focus()`)
	tab.press(kb.ArrowLeft)
	const marked = `[...$("trace-values").querySelectorAll(".trace-changed")].map((cell) => cell.textContent).join()`
	tab.expect(marked, `"<b>" (just changed)`)
	tab.expect(`String($("trace").querySelector("img, b, .trace-wrong"))`, "null")
	tab.expect(`String(/^\d+\n\d/.test($("trace-input").textContent))`, "true")
	tab.eval(`$("trace").querySelector(".trace-code li:nth-child(8).trace-stepless").click()`)
	tab.shows("trace", "None of these steps is on line 8.")
	tab.eval(`$("trace").querySelector("[aria-current]").click()`)
	tab.shows("trace", "This is the only step on line 5.")
	tab.isAccessible()
	tab.click("language-ru")
	tab.shows("trace", "Выполнена строка 5")
}
