//go:build e2e

package e2e

import (
	"os"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// isAccessible runs axe's WCAG A and AA rules in both themes, and checks that the page fits a phone.
func (t tab) isAccessible() {
	t.Helper()
	axe, err := os.ReadFile("../node_modules/axe-core/axe.min.js")
	t.must(err)
	t.do(chromedp.EmulateViewport(360, 740))
	_, err = chromedp.Run(t.ctx, chromedp.Evaluate[bool](string(axe)+";true"))
	t.must(err)
	for _, theme := range []string{"light", "dark"} {
		call(t, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: theme}}})
		violations := t.eval(`axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21aa", "wcag22aa"], preload: false })
			.then((result) => result.violations.map((v) => v.id + ": " + v.nodes.map((node) => node.html)))`)
		if violations != "" {
			t.Errorf("%s: %s", theme, violations)
		}
	}
	t.expect(`document.documentElement.scrollWidth <= 360`, "true")
}

func TestAccessibility(t *testing.T) {
	parallel(t)
	tab := openSite(t, "#p=sport")
	tab.click("language-ru")
	tab.click("statement-title")
	tab.click("share")
	tab.wait(`$("link") && $("timings").dataset.read`)
	tab.isAccessible()
	tab.fill("input", "2 2 x")
	tab.shows("error", "x")
	tab.isAccessible()
}

func TestKeyboardAlone(t *testing.T) {
	parallel(t)
	tab := openSite(t, "")
	tabTo := func(id string) {
		for range 30 {
			if tab.press(kb.Tab); tab.eval(`document.activeElement.id`) == id {
				tab.wait(`getComputedStyle(document.activeElement).outlineStyle === "solid"`)
				return
			}
		}
		t.Fatalf("Tab doesn't reach %s", id)
	}
	tabTo("problem-sport")
	tab.press(kb.Enter)
	tab.answers("1 2")
	tabTo("sample-2")
	tab.press(kb.Enter)
	tab.wait(`[...document.querySelectorAll("[role=status]")].some((region) => region.textContent.includes("Answer: 5 5 4."))`)
	tabTo("input-area")
	tabTo("copy")
}
