//go:build e2e

package e2e

import "testing"

func TestALackOfMemoryIsTriedAgainAndThenNamed(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.eval(`(window.refusals = 2, window.Worker = class extends Worker {
		postMessage(request, ...rest) {
			const isPlainBuild = request.op === "compile" && !request.isChecked;
			if (!isPlainBuild || refusals-- <= 0) return super.postMessage(request, ...rest);
			this.dispatchEvent(new ErrorEvent("error", { message: "Uncaught RangeError: Array buffer allocation failed" }));
		}
	}, 0)`)
	tab.click("tab-judge")
	tab.submit("run", "#include <cstdio>\nint main() { printf(\"%d\", 6 * 7); }")
	tab.shows("judge-status", "The browser has run out of memory")
	tab.eval(`refusals = 1`)
	tab.pressAndWait("run")
	tab.shows("findings", "42")
}

func TestMemoryThatTheBrowserRefusesIsNoVerdict(t *testing.T) {
	parallelAndLong(t)
	const (
		refuse    = `(() => { throw new RangeError("Out of memory") })()`
		atStart   = `WebAssembly.instantiateStreaming = async () => ` + refuse
		largeStep = `WebAssembly.Memory.prototype.grow = new Proxy(WebAssembly.Memory.prototype.grow, {
			apply: (grow, memory, [pages]) => (pages > 1000 ? ` + refuse + ` : grow.call(memory, pages)),
		})`
		catching = "try:\n    a = [0] * 40_000_000\nexcept MemoryError:\n    print(-1)\n"
	)
	for name, c := range map[string]struct{ shortage, code string }{
		"C++":                    {largeStep, "#include <vector>\nstd::vector<char> v(160 << 20);\nint main() { return v[5]; }"},
		"Python's start":         {atStart, catching},
		"Python that goes on":    {largeStep, catching + "b = [0] * 10_000_000"},
		"Python that then hangs": {largeStep, catching + "while True: pass"},
	} {
		t.Run(name, func(t *testing.T) {
			tab := openSite(t, "#p=sport")
			// The page hands a sandbox its script as text, which is the only way in.
			tab.eval(`TextDecoder.prototype.decode = new Proxy(TextDecoder.prototype.decode, {
				apply: (...call) => Reflect.apply(...call).replace(/^(?=.*self\.onmessage)/s, %s + ";"),
			})`, c.shortage)
			tab.click("tab-judge")
			if name == "C++" {
				tab.click("checks") // the plain build runs first, and gets no further
			} else {
				tab.writePython()
			}
			tab.submit("run", c.code)
			tab.shows("judge-status", "The browser has run out of memory")
			tab.expect(`$("findings").dataset.verdict`, "undefined")
		})
	}
}

func TestWithNoMemoryForChecksThereIsStillAVerdict(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.eval(`(window.Worker = class extends Worker {
		postMessage(request, ...rest) {
			if (!request.isChecked || window.hasRoom) return super.postMessage(request, ...rest);
			this.dispatchEvent(new ErrorEvent("error", { message: "RangeError: WebAssembly.Memory(): could not allocate memory" }));
		}
	}, 0)`)
	tab.click("tab-judge")
	tab.submit("run", solution(t, "right.cpp"), "Right on this input", "The checked build couldn't be made")
	tab.eval(`window.hasRoom = true`)
	tab.pressAndWait("run")
	tab.shows("findings", "Right on this input")
	tab.expect(`$("findings").innerText.includes("couldn't be made")`, "false")
}
