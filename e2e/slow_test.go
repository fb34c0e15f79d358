//go:build e2e

package e2e

import "testing"

// handClock lets a test move on the seconds that the page counts while it waits. CDP's throttling slows no worker,
// and to the page, a worker is slow if many of these seconds pass before it replies.
const handClock = `{
	const [ticks, set, clear] = [new Map(), setInterval, clearInterval];
	window.setInterval = (tick, ms) => {
		const id = set(tick, ms);
		if (ms === 1000) ticks.set(id, tick);
		return id;
	};
	window.clearInterval = (id) => (ticks.delete(id), clear(id));
	window.passAnHour = () => {
		if (ticks.size > 1) return false; // a file is on its way
		for (let second = 0; second < 3600; second++) ticks.forEach((tick) => tick());
		return true;
	};
}`

// waitsAnHour lets that pass at a step, and wants to be told that the step goes on.
func (t tab) waitsAnHour(status, step string) {
	t.Helper()
	t.shows(status, step)
	t.wait(`passAnHour()`)
	t.shows(status, step+" It is still at work")
}

func TestASlowStartGoesOnAndAStuckOneCanBeTriedAgain(t *testing.T) {
	parallel(t)
	tab := newTab(t)
	// While window.held is a list, no request reaches a sandbox.
	tab.beforeLoad(handClock + `MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
		apply: (post, port, args) => window.held?.push(() => post.apply(port, args)) ?? post.apply(port, args),
	})`)
	tab.open(site + "#p=own")
	tab.fill("format", arrayFormat)
	tab.fill("input", "2\n3 4")
	tab.eval(`window.held = []`)
	tab.fill("reference", bruteForce)
	tab.waitsAnHour("progress", "Starting…")
	tab.eval(`window.held = undefined`)
	tab.click("retry-answer")
	tab.answers("7")

	tab.eval(`window.held = []`)
	tab.writePython()
	tab.click("run")
	tab.waitsAnHour("judge-status", "Starting…")
	tab.eval(`held.forEach((post) => post()), window.held = undefined`)
	tab.shows("findings", "42")
}
