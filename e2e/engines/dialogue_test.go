//go:build browsers

package engines

import "testing"

// A browser that can't suspend a program replays it, which only a short dialogue allows.
func TestADialogue(t *testing.T) {
	inEachEngine(t, func(p page, site string, _ func()) {
		const folder = "e2e/testdata/dialogue/"
		p.open(site + "#p=own")
		p.wait(`$("interactor")`)
		p.eval(`$("format").value = "n\n1 <= n <= 10^5"`)
		p.eval(script(`$("interactor").value = %s`, p.file(folder+"interactor.py")))
		p.wait(`$("format-tests").querySelector("pre")`)
		p.paste("input", "12")
		p.click("tab-judge")
		p.judges("run", "import sys\ninput()\nprint(0)\nsys.stdin.readline()", "time-out", "flush")
		p.judges("run", p.file(folder+"solution.cpp"), "ok", "11")

		p.paste("input", "20000")
		if p.eval(`"Suspending" in WebAssembly`) == "true" {
			p.judges("run", p.file(folder+"solution.py"), "ok", "19999")
		} else {
			p.judges("run", p.file(folder+"solution.py"), "runtime-limit", "a dialogue this long")
		}
	})
}
