package page

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/twin"
	"upsolve/app/internal/text"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
	"upsolve/solver/catalog"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

// user is a started page in a tab.
type user struct {
	*Page
	t   failer
	tab *twin.Tab
}

const cuttingOut = "p=cutting-out"

// arrive starts a page, and leaves its first events waiting.
func arrive(t failer, tab *twin.Tab) *user {
	fields, _ := url.ParseQuery(tab.Fragment())
	problem := permalink.FindProblem(fields.Get("p"))
	if problem == nil {
		problem = catalog.All()[0]
	}
	u := &user{Page: New(tab, wording.English, problem), t: t, tab: tab}
	u.Start()
	u.Address.Follow()
	return u
}

func visit(t failer, profile *twin.Profile, fragment string) *user {
	u := arrive(t, profile.Open(fragment))
	u.tab.Settle()
	return u
}

func newUser(t failer) *user { return visit(t, twin.NewProfile(), cuttingOut) }

func (u *user) reload() {
	*u = *arrive(u.t, u.tab.Reload())
	u.tab.Settle()
}

func (u *user) box(name string) *field.Field {
	all := append(u.Own.AllFields(), u.Fields.Input, u.Fields.Output, u.Code)
	return all[slices.IndexFunc(all, func(f *field.Field) bool { return f.Name == name })]
}

// edit is what web/box/ does, and lets nothing else happen.
func (u *user) edit(name, content string, replacesMost bool) {
	u.tab.Area(name).Text = content
	u.box(name).Edited(text.Of(content), replacesMost)
}

func (u *user) types(name, more string) {
	u.edit(name, u.tab.Area(name).Text+more, false)
	u.tab.Settle()
}

func (u *user) pastesOver(name, content string) {
	u.edit(name, content, true)
	u.tab.Settle()
}

func (u *user) clicks(action func()) {
	action()
	u.tab.Settle()
}

func (u *user) follows(fragment string) {
	u.tab.Push(fragment)
	u.clicks(u.Address.Follow)
}

func (u *user) goes(by int) {
	if u.tab.Go(by) {
		u.clicks(u.Address.Follow)
	}
}

// link is the fragment for an input of Cutting Out, and perhaps an output.
func link(input string, output ...string) string {
	content := permalink.Link{Problem: catalog.Find("cutting-out"), Input: []byte(input)}
	if len(output) > 0 {
		content.Output = []byte(output[0])
	}
	address, _ := permalink.Codec{}.Encode("", content)
	return strings.TrimPrefix(address, "#")
}

func (u *user) sees(name, want string) {
	u.t.Helper()
	if shown, held := u.tab.Area(name).Text, u.box(name).Text().String(); shown != want || held != want {
		u.t.Fatalf("%s shows %.80q and holds %.80q, want %.80q", name, shown, held, want)
	}
}

func (u *user) isOffered(name, want string) {
	u.t.Helper()
	offered := ""
	if replaced := u.box(name).Listing().Replaced; replaced != nil {
		offered = replaced.Text.String()
	}
	expect(u.t, offered, want)
}

func (u *user) hasEarlier(name string, want ...string) {
	u.t.Helper()
	var earlier []string
	for _, entry := range u.box(name).Listing().Earlier {
		earlier = append(earlier, entry.Text.String())
	}
	if !slices.Equal(earlier, want) {
		u.t.Fatalf("the earlier drafts of %s are %.80q, want %.80q", name, earlier, want)
	}
}

func expect[T comparable](t failer, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("got %.200s, want %.200s", fmt.Sprint(got), fmt.Sprint(want))
	}
}
