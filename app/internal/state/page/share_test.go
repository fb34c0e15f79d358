package page

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"upsolve/app/internal/state/explain"
	"upsolve/app/internal/state/share"
	"upsolve/app/internal/state/twin"
)

func noise(numbers int) string {
	random := rand.New(rand.NewPCG(1, 2))
	var line []byte
	for range numbers {
		line = fmt.Appendf(line, "%d ", 1+random.IntN(200_000))
	}
	return string(line)
}

func TestALinkMadeDuringPlayStays(t *testing.T) {
	u := newUser(t)
	u.clicks(u.Explain.TogglePlay)
	u.clicks(u.Share.Share)
	u.tab.Wait(explain.PlayInterval)
	expect(t, u.Explain.Step.Number, 2)
	expect(t, u.Share.Address, u.tab.Clipboard)
	expect(t, strings.Contains(u.Share.Address, "&step=1&sum="), true)
	u.Explain.GoTo(0)
	expect(t, u.Share.Status, share.None)
}

func TestALinkOfAPageThatHasChangedIsNotCopied(t *testing.T) {
	u := newUser(t)
	u.Share.Share()
	u.types("output", "1")
	expect(t, u.Share.Status, share.None)
	expect(t, u.tab.Clipboard, "")
}

func TestOnlyWhatIsTooLongIsLeftOut(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n5")
	inputAlone := twin.Site + "#" + link("1 1\n5")

	u.pastesOver("output", noise(400_000))
	u.clicks(u.Share.Share)
	expect(t, u.Share.Link, share.Link{Status: share.Copied, Address: inputAlone, LacksOutput: true})

	u.pastesOver("output", noise(1000))
	u.clicks(u.Share.Share)
	expect(t, u.Share.HasOutput && u.Share.IsShortWithoutOutput, true)
	u.tab.IsClipboardBlocked = true
	u.clicks(u.Share.ShareWithoutOutput)
	expect(t, u.Share.Link, share.Link{Status: share.NotCopied, Address: inputAlone})

	u.pastesOver("input", noise(400_000))
	u.clicks(u.Share.Share)
	expect(t, u.Share.Link, share.Link{Status: share.TooLong})
}
