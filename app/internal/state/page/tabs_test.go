package page

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/need"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

var boxNames = []string{"input", "output", "code"}

// written is a text in a slot.
type written struct{ slot, text string }

// crowd is two or three tabs over one store, and an account of their texts that knows nothing of records.
type crowd struct {
	*rapid.T
	profile *twin.Profile
	users   []*user
	serial  int

	// owed counts how often a text was put in a box, less how often the same page load then typed on in it.
	owed  map[written]int
	mine  map[*twin.Tab]map[string]string // the text that a page load last put in each slot
	shown map[*twin.Tab]map[string]string
}

// No action in any tab deletes the only copy of a text, short of the limits.
func TestNoActionInAnyTabLosesAText(t *testing.T) {
	need.Time(t)
	prunings := 0
	rapid.Check(t, func(t *rapid.T) {
		c := &crowd{T: t, profile: twin.NewProfile(), owed: map[written]int{}, mine: map[*twin.Tab]map[string]string{}, shown: map[*twin.Tab]map[string]string{}}
		c.profile.Deleted = func(draft drafts.Draft) { prunings += c.excuse(draft) }
		for range rapid.IntRange(2, 3).Draw(t, "tabs") {
			c.users = append(c.users, visit(t, c.profile, cuttingOut))
		}
		for range rapid.IntRange(1, 400).Draw(t, "actions") {
			c.act()
		}
		c.audit()
	})
	if prunings == 0 {
		t.Error("no run came to the limits")
	}
}

func (c *crowd) fresh() string {
	c.serial++
	return fmt.Sprint("1 1\n", c.serial)
}

// known returns a new text, or now and then one that was used before.
func (c *crowd) known() string {
	if c.serial > 0 && rapid.IntRange(0, 3).Draw(c.T, "again") == 0 {
		return fmt.Sprint("1 1\n", rapid.IntRange(1, c.serial).Draw(c.T, "text"))
	}
	return c.fresh()
}

func (c *crowd) act() {
	i := rapid.IntRange(0, len(c.users)-1).Draw(c.T, "tab")
	u, name := c.users[i], rapid.SampledFrom(boxNames).Draw(c.T, "box")
	f := u.box(name)
	navigate := func(fragment string) {
		u.tab.Push(fragment)
		u.Address.Follow()
	}
	c.note(u)
	actions := map[string]func(){
		"type": func() {
			if before := (written{f.Draft().Slot, f.Text().String()}); c.mine[u.tab][before.slot] == before.text {
				c.owed[before]--
				c.shown[u.tab][before.slot] = ""
			}
			u.edit(name, c.known(), false)
		},
		"paste over": func() { u.edit(name, c.known(), true) },
		"clear":      f.Clear,
		"file":       func() { f.OpenFile(u.tab.File("a.txt", []byte(c.known()))) },
		"sample":     func() { u.ShowSample(0) },
		"generate":   func() { u.Generate.Submit(3, uint32(c.serial)) },
		"link":       func() { navigate(link(c.known(), c.fresh())) },
		"problem":    func() { navigate(rapid.SampledFrom([]string{cuttingOut, cuttingOut, "p=sport"}).Draw(c.T, "problem")) },
		"bring back": f.BringBack,
		"open earlier": func() {
			if earlier := f.Listing().Earlier; len(earlier) > 0 {
				f.OpenEarlier(earlier[rapid.IntRange(0, len(earlier)-1).Draw(c.T, "draft")].ID)
			}
		},
		"back or forward": func() {
			if u.tab.Go(rapid.SampledFrom([]int{-2, -1, 1}).Draw(c.T, "by")) {
				u.Address.Follow()
			}
		},
		"reload": func() { c.users[i] = arrive(c.T, u.tab.Reload()) },
		"close, and open another": func() {
			u.tab.Close()
			c.users[i] = arrive(c.T, c.profile.Open(cuttingOut))
		},
		"set the clock": func() {
			c.profile.Now = c.profile.Now.Add(time.Duration(rapid.IntRange(-5, 20).Draw(c.T, "ms")) * time.Millisecond)
		},
		"audit": c.audit,
	}
	names := []string{"type", "type", "paste over", "paste over", "link"}
	for action := range actions {
		names = append(names, action)
	}
	slices.Sort(names)
	actions[rapid.SampledFrom(names).Draw(c.T, "action")]()
	c.note(u)

	// Any part of what is under way happens before the next action.
	for range rapid.IntRange(0, 12).Draw(c.T, "events") {
		other := c.users[rapid.IntRange(0, len(c.users)-1).Draw(c.T, "whose")]
		c.profile.Commit()
		c.step(other)
	}
}

func (c *crowd) step(u *user) bool {
	c.note(u)
	defer c.note(u)
	return u.tab.Step()
}

// note enters the texts that a page has newly put in its boxes. The first that it shows in a slot were stored before.
func (c *crowd) note(u *user) {
	if c.shown[u.tab] == nil {
		c.shown[u.tab], c.mine[u.tab] = map[string]string{}, map[string]string{}
	}
	for _, name := range boxNames {
		draft := u.box(name).Draft()
		now := written{draft.Slot, u.tab.Area(name).Text}
		before, wasOpen := c.shown[u.tab][now.slot]
		c.shown[u.tab][now.slot] = now.text
		if wasOpen && before != now.text {
			delete(c.mine[u.tab], now.slot)
			if draft.Origin != drafts.Sample {
				c.owed[now]++
				c.mine[u.tab][now.slot] = now.text
			}
		}
	}
}

// excuse writes off a deleted last copy if the limit calls for that, and returns 1 then.
func (c *crowd) excuse(deleted drafts.Draft) int {
	lost := written{deleted.Slot, deleted.Text.String()}
	if c.owed[lost] <= 0 || lost.text == "" || copiesOf(c.profile, lost.slot, lost.text) > 0 {
		return 0
	}
	rank := map[drafts.Origin]int{drafts.Generated: 1, drafts.Link: 2, drafts.File: 2, drafts.Typed: 3}
	better := 0
	for _, record := range c.profile.Records {
		isBetter := rank[record.Origin] > rank[deleted.Origin] || rank[record.Origin] == rank[deleted.Origin] && record.SavedAt >= deleted.SavedAt
		if record.Slot == lost.slot && isBetter {
			better++
		}
	}
	if better < drafts.MaxEarlier {
		c.Fatalf("%q was deleted with only %d better drafts kept", lost, better)
	}
	c.owed[lost] = 0
	return 1
}

func (c *crowd) audit() {
	for c.profile.Commit() || slices.ContainsFunc(c.users, c.step) {
		continue
	}
	stored := map[written]bool{}
	for _, record := range c.profile.Records {
		stored[written{record.Slot, record.Text.String()}] = true
	}
	for text, count := range c.owed {
		if count > 0 && text.text != "" && !stored[text] {
			c.Fatalf("%q is lost", text)
		}
	}
	for _, u := range c.users {
		for _, name := range boxNames {
			c.auditBox(u, name)
		}
	}
}

// auditBox checks that a reload would show what the box does, and that it lists every other stored text.
func (c *crowd) auditBox(u *user, name string) {
	draft, listing := u.box(name).Draft(), u.box(name).Listing()
	u.sees(name, draft.Text.String())
	if kept := c.profile.Records[u.tab.Storage().Shown(draft.Slot)]; draft.ID != "" && !kept.Text.Equal(draft.Text) {
		c.Fatalf("%s shows %q, and its record has %q", name, draft.Text, kept.Text)
	}
	reachable := map[string]bool{"": true, draft.Text.String(): true}
	for _, entry := range listing.Earlier {
		reachable[entry.Text.String()] = true
	}
	if listing.Replaced != nil {
		reachable[listing.Replaced.Text.String()] = true
	}
	for _, record := range c.profile.Records {
		if record.Slot == draft.Slot && record.Origin != drafts.Sample && !reachable[record.Text.String()] {
			c.Fatalf("%s doesn't list %q", name, record.Text)
		}
	}
}
