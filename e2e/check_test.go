//go:build e2e

package e2e

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"

	"upsolve/solver"
	"upsolve/solver/catalog"
)

func (t tab) choose(id, value string) {
	t.wait(`$(%s)`, id)
	t.eval(`($(%s).value = %s, $(%[1]s).dispatchEvent(new Event("change")))`, id, value)
}

func (t tab) gives(verdict string) {
	t.Helper()
	t.expect(`$("verdict").dataset.verdict`, verdict)
}

func TestCheckMyOutput(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=cutting-out")
	tab.click("tab-check")
	tab.fill("output", "3 2\n1")
	tab.gives("ok")
	tab.fill("output", "1 2 <b>")
	tab.gives("wrong-format")
	tab.click("verdict-place")
	tab.expect(`$("output").selectionStart`, "4")
	tab.fill("output", "1 2 4")
	tab.shows("verdict", "value 4 runs out")
	tab.isAccessible()

	friend := newTab(t)
	friend.open(tab.share())
	friend.holds("output", "1 2 4")
	friend.shows("verdict", "value 4 runs out")
	friend.fill("input", "3 3\n4 2")
	friend.gives("undefined")
	friend.press(" 1")
	friend.gives("ok")
}

func TestGenerateAndShare(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.click("generator")
	tab.choose("shape", "k-coprime")
	tab.fill("size", "200000")
	tab.fill("seed", "4294967295")
	tab.click("generate")
	tab.shows("meaning", "200000 legs")
	tab.reload()
	tab.shows("recipe", "upsolve gen sport --shape k-coprime -n 200000 --seed 4294967295")
	if link := tab.share(); link != site+"#p=sport&gen=k-coprime.200000.4294967295&sum=96c19f79&v=2" {
		t.Error(link)
	}
	tab.waitForEditor("input")
	tab.eval(`($("input").focus(), $("input").setSelectionRange(6, 6))`)
	tab.press(" ")
	tab.wait(`!$("link")`)
	if link := tab.share(); len(link) < 100_000 {
		t.Errorf("an edited test is shared as %s", link)
	}
}

func TestShapesAreTheSameInWasm(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	for _, p := range catalog.All() {
		for _, shape := range p.Shapes {
			recipe := solver.Recipe{Shape: shape.Name, N: min(3000, shape.Largest()), Seed: 1 << 31}
			in := p.Generate(recipe)
			tab.follow("#p=" + p.ID + "&gen=" + recipe.String() + "&v=1")
			tab.expect(`crypto.subtle.digest("SHA-256", new TextEncoder().encode($("input").value)).then((sum) => new Uint8Array(sum).join(" "))`,
				strings.Trim(fmt.Sprint(sha256.Sum256(p.Format.Append(nil, &in))), "[]"))
		}
	}
}
