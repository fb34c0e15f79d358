//go:build e2e

package e2e

import (
	"encoding/json"
	"os"
	"strings"
	"testing"

	"upsolve/internal/permalink"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// follow opens an address over the open page.
func (t tab) follow(address string) { t.eval(`location.assign(%s)`, address) }

func (t tab) share() string {
	t.Helper()
	t.click("share")
	t.wait(`$("link").value`)
	return t.eval(`$("link").value`)
}

func TestSharedLinkOpensElsewhere(t *testing.T) {
	parallel(t)
	const input = "Ввод %d\n2 2 1\n[1, 1]  "
	tab := openSite(t, "?from=chat#p=sport")
	tab.fill("input", "")
	tab.paste("input", input)
	tab.answers("2 0")
	link := tab.share()
	tab.expect(`navigator.clipboard.readText()`, link)
	tab.fill("input", "1")
	tab.wait(`!$("link")`)

	friend := newTab(t)
	friend.open(link)
	friend.holds("input", input)
	friend.answers("2 0")
}

func TestGoldenLinksOverTheOpenPage(t *testing.T) {
	parallel(t)
	var golden []struct {
		Fragment, Problem string
		Input             *string
	}
	data, err := os.ReadFile("../internal/permalink/testdata/golden.json")
	tab := openSite(t, "")
	tab.must(err)
	tab.must(json.Unmarshal(data, &golden))
	for _, link := range golden {
		tab.follow("#" + link.Fragment)
		tab.expect(`document.querySelector(".page").dataset.problem`, link.Problem)
		if link.Input != nil {
			tab.holds("input", *link.Input)
		}
	}
}

func TestBrokenLinksLeaveAWorkingPage(t *testing.T) {
	parallel(t)
	link := linkTo(t, "virtual-memory", "2\n1\n1\n2\n")
	bomb, err := permalink.Codec{}.Encode(site, permalink.Link{Problem: catalog.All()[0], Input: make([]byte, solver.MaxTextBytes+1)})
	tab := openSite(t, "#100%")
	tab.must(err)
	tab.shows("error", "cut short")
	for address, message := range map[string]string{
		site + "#p=sport&in=eJwz5jICQkMFYy4AByo&v=1": "damaged or cut",
		strings.Replace(link, "&in=e", "&in=", 1):    "This link is damaged",
		link + "2":    "newer version",
		site + "#%zz": "cut short",
		bomb:          "64 MiB",
	} {
		tab.follow(address)
		tab.shows("link-error", message)
		tab.answers("1 3")
	}
	tab.fill("input", "5\n1\n1\n5")
	tab.answers("5")
	tab.expect(`$("link-error").textContent + $("error").textContent + location.hash`, "#p=virtual-memory")
}

func TestLongLinks(t *testing.T) {
	parallel(t)
	input := largeInput("cutting-out", 200_000)
	tab := openSite(t, "#p=cutting-out")
	tab.paste("input", input)
	tab.shows("input-summary", "MB")
	link := tab.share()
	tab.shows("shared", "chat apps may cut")
	friend := newTab(t)
	friend.open(link)
	friend.shows("input-summary", "MB")
	friend.downloads("input-download", "cutting-out-input.txt", input)

	input = largeInput("cutting-out", 400_000)
	tab.paste("input", input)
	tab.shows("notes", "beyond")
	tab.click("share")
	tab.shows("shared", "too much for a link")
	tab.downloads("share-file", "cutting-out-input.txt", input)
}

func TestHistory(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	entries := tab.eval(`history.length`)
	tab.fill("input", "5\n1\n1\n")
	tab.press("4")
	tab.answers("4")
	tab.expect(`history.length`, entries)

	tab.click("problem-cutting-out")
	tab.answers("1 2 3")
	for _, value := range []string{"8", "9"} {
		tab.follow(linkTo(t, "cutting-out", "1 1\n"+value))
		tab.answers(value)
	}
	tab.reload()
	for _, move := range strings.Split("back 8,back 1 2 3,back 4,forward 1 2 3,forward 8,forward 9", ",") {
		direction, answer, _ := strings.Cut(move, " ")
		tab.eval(`history[%s]()`, direction)
		tab.answers(answer)
	}
}

func TestShareDuringPlayAndWithALongOutput(t *testing.T) {
	tab := openSite(t, "#p=sport")
	tab.click("sample-3")
	tab.shows("position", "Step 0 of 8")
	tab.click("play")
	link := tab.share()
	tab.wait(`$("step").value > %s`, tab.eval(`$("step").value`))
	tab.holds("link", link)

	tab.click("tab-check")
	tab.paste("output", largeInput("sport", 400_000))
	tab.gives("wrong-answer")
	if link := tab.share(); strings.Contains(link, "&out=") {
		t.Error(link[:100])
	}
	tab.shows("shared", "Your output is too long for it")
}
