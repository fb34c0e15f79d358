//go:build !js

package ui

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/page"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/state/speed"
	"upsolve/app/internal/state/twin"
	"upsolve/app/internal/text"
	"upsolve/internal/constants"
	"upsolve/internal/wording"
	"upsolve/solver/catalog"
)

// busyPage has something to show in every view, with markup wherever a user's text can stand.
func busyPage(lang wording.Lang) *page.Page {
	tab := twin.NewProfile().Open("p=cutting-out")
	tab.Runner.Program = func(string) string { return "<u>" }
	p := page.New(tab, lang, catalog.Find("cutting-out"))
	p.Start()
	for _, content := range []string{"<u>", "<u>1", "1 1\n5"} {
		p.Fields.Input.Edited(text.Of(content), true)
		p.Code.Edited(text.Of(content), true)
	}
	p.Fields.Output.Edited(text.Of("<u>"), true)
	p.Code.OpenFile(tab.File("<u>", nil))
	p.Judging.FindBug()
	p.Share.Share()
	tab.Settle()
	return p
}

func TestEachIdStandsOnceInEveryTab(t *testing.T) {
	promised := strings.Fields(`input file error notes answer share link timings tab-explain tab-check tab-judge tab-speed
		picture step narration output verdict language code judge counterexample stop`)
	p := busyPage(wording.English)
	for _, tab := range constants.Of[frame.Tab](t) {
		p.Frame.Show(tab)
		var ids []string
		for _, match := range regexp.MustCompile(` id="([^"]+)"`).FindAllStringSubmatch(app.HTMLString(pageView(p, false)), -1) {
			if slices.Contains(ids, match[1]) {
				t.Errorf("%s: the id %s is repeated", tab, match[1])
			}
			ids = append(ids, match[1])
		}
		for _, id := range promised {
			if !slices.Contains(ids, id) {
				t.Errorf("%s: the id %s is missing", tab, id)
			}
		}
	}
}

func TestUsersTextStaysText(t *testing.T) {
	markup := app.HTMLString(pageView(busyPage(wording.Russian), false))
	if strings.Contains(markup, "<u>") || strings.Count(markup, "&lt;u&gt;") < 7 {
		t.Error(markup)
	}
}

func TestEveryStateHasWords(t *testing.T) {
	l := wording.Russian
	said := map[any]string{}
	for _, tab := range constants.Of[frame.Tab](t) {
		said[tab] = tabName(l, tab)
	}
	for _, status := range constants.Of[speed.Status](t) {
		said[status] = speedStatus(l, status)
	}
	for _, status := range constants.Of[judging.Status](t) {
		said[status] = judgingStatus(l, &judging.Findings{Status: status, Preparation: running.Preparation{Step: running.Starting}}, "")
	}
	for _, step := range constants.Of[running.Step](t) {
		said[step] = preparationStatus(l, running.Preparation{Step: step})
	}
	for state, words := range said {
		if words == wording.Missing {
			t.Errorf("%T %v has no words", state, state)
		}
	}
}

func TestThePrerenderedPageOffersOnlyWhatWorksWithoutTheWasm(t *testing.T) {
	markup := Prerender(wording.English, catalog.Find("sport"))
	if !strings.Contains(markup, ">4 2 2\n2 1 2 2\n</textarea>") || strings.Contains(markup, `id="code"`) {
		t.Error(markup)
	}
	for _, id := range []string{"share", "generator", "tab-judge"} {
		if tag := regexp.MustCompile(`<button[^>]* id="` + id + `"[^>]*>`).FindString(markup); !regexp.MustCompile(` disabled[ >]`).MatchString(tag) {
			t.Errorf("%s is not disabled: %s", id, tag)
		}
	}
}
