package page

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/twin"
	"upsolve/app/internal/text"
	"upsolve/solver"
)

func copiesOf(profile *twin.Profile, slot, content string) (copies int) {
	for _, record := range profile.Records {
		if record.Slot == slot && record.Text.String() == content {
			copies++
		}
	}
	return copies
}

func TestBringBackGivesWhatAnotherTabMadeOfTheDraft(t *testing.T) {
	for _, name := range []string{"input", "code"} {
		profile := twin.NewProfile()
		a := visit(t, profile, cuttingOut)
		a.pastesOver(name, "1 1\n5")
		b := visit(t, profile, cuttingOut)
		b.box(name).OpenFile(b.tab.File("a.txt", []byte("1 1\n9")))
		profile.Settle()
		a.types(name, "6")
		a.tab.Close()

		b.clicks(b.box(name).BringBack)
		b.sees(name, "1 1\n56")
	}
}

func TestBringingBackAStaleTextKeepsTheNewerOne(t *testing.T) {
	profile := twin.NewProfile()
	a := visit(t, profile, cuttingOut)
	a.pastesOver("input", "1 1\n5")
	b := visit(t, profile, link("1 1\n9"))
	a.edit("input", "1 1\n56", false)
	a.tab.Close()

	b.clicks(b.Fields.Input.BringBack) // before it has heard of the edit
	b.sees("input", "1 1\n5")
	b.hasEarlier("input", "1 1\n56")
}

func TestAnOpenTabSeesTheDraftsOfAnother(t *testing.T) {
	profile := twin.NewProfile()
	a, b := visit(t, profile, cuttingOut), visit(t, profile, cuttingOut)
	b.pastesOver("code", "one")
	a.hasEarlier("code", "one")
	b.types("code", " more")
	a.hasEarlier("code", "one more")
	a.sees("code", "")
}

func TestTypingLeavesAnotherTabTheTextThatItShows(t *testing.T) {
	for _, losesTheRace := range []bool{false, true} {
		profile := twin.NewProfile()
		profile.HidesShown = losesTheRace
		a := visit(t, profile, cuttingOut)
		a.pastesOver("code", "one")
		b := visit(t, profile, cuttingOut)
		a.types("code", " more")
		b.reload()
		b.sees("code", "one")
		visit(t, profile, cuttingOut).sees("code", "one more")
	}
}

func TestWhatOneActionReplacedComesBackTogether(t *testing.T) {
	for name, c := range map[string]struct {
		output, from string
		interrupt    func(u *user)
	}{
		"a link":             {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")) }},
		"from the output":    {"5", "output", func(u *user) { u.follows(link("1 1\n8", "8")) }},
		"I had no output":    {"", "input", func(u *user) { u.follows(link("1 1\n8", "8")) }},
		"two links":          {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.follows(link("1 1\n9")) }},
		"a link, reloaded":   {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.reload() }},
		"a link, edited":     {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.types("output", "1") }},
		"a link, answered":   {"", "input", func(u *user) { u.follows(link("1 1\n8")); u.types("output", "8") }},
		"a link and a paste": {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.pastesOver("input", "1 1\n7") }},
		"a link, pasted in":  {"", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.pastesOver("output", "9") }},
		"a link, edited and pasted in": {"5", "input", func(u *user) {
			u.follows(link("1 1\n8", "8"))
			u.types("output", "1")
			u.pastesOver("output", "9")
		}},
		"a link and samples": {"5", "input", func(u *user) { u.follows(link("1 1\n8", "8")); u.ShowSample(1); u.ShowSample(2) }},
		"a generated link":   {"5", "input", func(u *user) { u.follows(cuttingOut + "&gen=random.5.1&v=1") }},
		"samples":            {"5", "input", func(u *user) { u.ShowSample(1); u.ShowSample(2) }},
		"a generated test":   {"5", "input", func(u *user) { u.Generate.Submit(5, 1) }},
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			u.pastesOver("input", "1 1\n5")
			if c.output != "" {
				u.types("output", c.output)
			}
			c.interrupt(u)
			u.tab.Settle()
			u.isOffered("input", "1 1\n5")
			u.clicks(u.box(c.from).BringBack)
			u.sees("input", "1 1\n5")
			u.sees("output", c.output)
			expect(t, u.Check.Result == nil || u.Check.Result.Outcome == solver.Accepted, true)
		})
	}
}

func TestBringBackCanBeUndone(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n5")
	u.follows(link("1 1\n8", "8"))
	expect(t, u.Fields.Input.BringsPartnerBack(), true)
	u.clicks(u.Fields.Input.BringBack)
	u.clicks(u.Fields.Input.BringBack)
	u.sees("input", "1 1\n8")
	u.sees("output", "8")
}

func TestAnEarlierInputDoesNotMeetALinksOutput(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n4")
	u.pastesOver("input", "1 1\n5")
	u.follows(link("1 1\n8", "8"))
	u.Fields.Input.OpenEarlier(u.Fields.Input.Listing().Earlier[0].ID)
	u.sees("input", "1 1\n4")
	u.sees("output", "")
}

func TestAPasteOverKeepsTheDraftAndTypingMakesNone(t *testing.T) {
	u := newUser(t)
	for _, key := range strings.Split("one", "") {
		u.types("code", key)
	}
	u.pastesOver("code", "two")
	u.pastesOver("code", "three")
	u.reload()
	u.isOffered("code", "two")
	u.hasEarlier("code", "one")
}

func TestRecordsOfTheFirstReleaseComeBackTogether(t *testing.T) {
	profile := twin.NewProfile()
	for i, record := range [][5]string{
		{"a", "input", "typed", "1 1\n5", ""}, {"b", "input", "link", "1 1\n8", "a"}, {"c", "output", "link", "8", ""},
	} {
		profile.Records[record[0]] = drafts.Draft{
			ID: record[0], Slot: record[1] + "/cutting-out", Replaced: record[4], SavedAt: int64(i + 1),
			Content: drafts.Content{Origin: drafts.Origin(record[2]), Text: text.Of(record[3])},
		}
	}
	u := visit(t, profile, cuttingOut)
	u.sees("output", "8")
	u.clicks(u.Fields.Input.BringBack)
	u.sees("input", "1 1\n5")
	u.sees("output", "")
}

func TestPruningSparesTypedTextsAndWhatAnotherTabShows(t *testing.T) {
	for _, losesTheRace := range []bool{false, true} {
		profile := twin.NewProfile()
		a := visit(t, profile, link("1 1\n77"))
		a.follows(cuttingOut)
		b := visit(t, profile, cuttingOut)
		b.pastesOver("input", "1 1\n88")
		b.pastesOver("input", "1 1\n99")
		profile.HidesShown = losesTheRace
		for i := range 2 * drafts.MaxEarlier {
			b.follows(link(fmt.Sprint("1 1\n", i+100)))
		}
		expect(t, copiesOf(profile, "input/cutting-out", "1 1\n88"), 1)
		expect(t, copiesOf(profile, "input/cutting-out", "1 1\n100"), 0)
		expect(t, len(b.Fields.Input.Listing().Earlier), drafts.MaxEarlier+1) // with the other tab's
		a.reload()
		a.sees("input", "1 1\n77")
	}
}

func TestLargeDraftsGiveWayToNewerOnesButSmallOnesStay(t *testing.T) {
	u := newUser(t)
	u.pastesOver("code", "small")
	large := strings.Repeat("x", drafts.MaxEarlierBytes*2/5)
	for _, letter := range "abcde" {
		u.pastesOver("code", string(letter)+large)
	}
	u.isOffered("code", "d"+large)
	u.hasEarlier("code", "c"+large, "b"+large, "small")
}

func TestSwappingTwoTextsFillsNoStorage(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, cuttingOut)
	u.pastesOver("code", "one")
	u.pastesOver("code", "two")
	for range 10 {
		u.clicks(u.Code.BringBack)
	}
	expect(t, len(profile.Records), 3)
	u.hasEarlier("code")
}

func TestFullStorageIsReportedAndDeletesNothing(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, cuttingOut)
	u.pastesOver("code", "one")
	profile.IsFull = true
	for i := range 2 * drafts.MaxEarlier {
		u.pastesOver("code", fmt.Sprint(i))
	}
	expect(t, u.Drafts.IsSaving(), false)
	u.isOffered("code", "38")
	expect(t, copiesOf(profile, "code/cutting-out", "one"), 1)

	profile.IsFull = false
	u.reload()
	profile.IsFull = true
	u.types("code", "!")
	profile.IsFull = false
	u.types("code", "!")
	expect(t, u.Drafts.IsSaving(), true)
}

func TestStorageThatWasOnlyLateIsSaving(t *testing.T) {
	profile := twin.NewProfile()
	other := visit(t, profile, cuttingOut)
	profile.IsLate, profile.IsFull = true, true
	u := visit(t, profile, cuttingOut)
	u.pastesOver("code", "one")
	expect(t, u.Drafts.IsSaving(), false)
	profile.IsFull = false
	other.pastesOver("code", "two")
	expect(t, u.Drafts.IsSaving(), true)
	expect(t, copiesOf(profile, "code/cutting-out", "one"), 1)

	u.reload()
	expect(t, u.Drafts.IsSaving(), false)
	u.types("code", "!")
	expect(t, u.Drafts.IsSaving(), true)
}

func TestDraftsThatWereNeverStoredPushNoneOut(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, cuttingOut)
	u.pastesOver("code", "one")
	profile.IsFull = true
	for i := range 2 * drafts.MaxEarlier {
		u.pastesOver("code", fmt.Sprint(i))
	}
	profile.IsFull = false
	u.pastesOver("code", "two")
	expect(t, copiesOf(profile, "code/cutting-out", "one"), 1)
}

func TestASampleTakesAwayOnlyAnOutputThatCameWithTheInput(t *testing.T) {
	u := visit(t, twin.NewProfile(), link("1 1\n8", "8"))
	u.ShowSample(1)
	u.sees("output", "")
	u.types("output", "1 1")
	u.ShowSample(2)
	u.sees("output", "1 1")
}
