//go:build e2e

package e2e

import "testing"

func TestCodeForPyPyFollowsTheJudgesPython(t *testing.T) {
	parallelAndLong(t)
	tab := openSite(t, "#p=own")
	tab.fill("format", "a\n1 <= a <= 9")
	tab.fill("reference", "import pypyjit\nprint(input())")
	tab.fill("input", "7")
	tab.answers("7")
	tab.choose("language", "python")
	const guarded = "try: import pypyjit\nexcept ImportError: pass\nheld = bytes(2 * 10**9)"
	tab.submit("run", guarded, "this much memory")
	tab.finds("runtime-limit")
	tab.submit("run", "import pypyjit\nprint(input())")
	tab.finds("ok")

	tab.choose("python", "cpython")
	tab.submit("run", "import pypyjit\nprint(input())", "pypyjit")
	tab.finds("runtime-limit")
	tab.submit("run", guarded)
	tab.finds("memory-limit")
}
