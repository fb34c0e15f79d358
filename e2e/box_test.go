//go:build e2e

package e2e

import (
	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// boxScript runs in every tab before the page does.
const boxScript = `window.editor = (id) => $(id).querySelector(".editor")?.shadowRoot.querySelector(".cm-editor")`

func (t tab) holds(id, value string) {
	t.Helper()
	t.expect(script(`$(%s).value`, []any{id}), value)
}

// fill selects all of a box and types over it. It unfolds the parts of an own problem.
func (t tab) fill(id, text string) {
	t.Helper()
	t.wait(`($(%s).closest("#parts")?.toggleAttribute("open", true), $(%[1]s).checkVisibility())`, id)
	t.eval(`($(%s).focus(), $(%[1]s).select())`, id)
	call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// chord presses a key with Ctrl.
func (t tab) chord(key string) {
	t.Helper()
	definition := kb.Keys[[]rune(key)[0]]
	for _, kind := range []input.DispatchKeyEventType{"rawKeyDown", "keyUp"} {
		call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{
			Type: kind, Modifiers: 2, Key: definition.Key, Code: definition.Code,
			WindowsVirtualKeyCode: definition.Windows,
		})
	}
}

func (t tab) waitForEditor(id string) {
	t.Helper()
	t.wait(`editor(%s)`, id)
}

func (t tab) setClipboard(setting cdpbrowser.PermissionSetting) {
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.CallBrowser(t.ctx, cdpbrowser.SetPermission, cdpbrowser.SetPermissionParams{
			Permission:       &cdpbrowser.PermissionDescriptor{Name: name},
			Setting:          setting,
			BrowserContextID: chromedp.FromContext(t.ctx).BrowserContextID,
		})
		t.must(err)
	}
}

// paste goes through the real clipboard, at the present selection of the box.
func (t tab) paste(id, text string) {
	t.Helper()
	t.setClipboard(cdpbrowser.PermissionSettingGranted)
	t.wait(`$(%s).checkVisibility()`, id) // a hidden box takes no focus
	t.eval(`($(%s).focus(), navigator.clipboard.writeText(%s))`, id, text)
	call(t, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyDown", Commands: []string{"paste"}})
}
