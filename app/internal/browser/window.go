package browser

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
)

// Now implements port.Clock.
func (World) Now() time.Time { return time.Now() }

// After implements port.Clock.
func (World) After(delay time.Duration, done func()) {
	time.AfterFunc(delay, func() { dispatch(done) })
}

// Run implements port.Background.
func (World) Run(work, done func()) {
	go func() {
		work()
		dispatch(done)
	}()
}

// Pause implements port.Background.
func (World) Pause() { time.Sleep(time.Millisecond) }

// Setting implements port.Settings.
func (World) Setting(name string) string { return bridge().Call("preference", name).String() }

// SetSetting implements port.Settings.
func (World) SetSetting(name, value string) { bridge().Call("setPreference", name, value) }

// SetTitle implements frame.Window.
func (World) SetTitle(title string, lang wording.Lang) {
	document().Set("title", title)
	document().Get("documentElement").Set("lang", string(lang))
}

// Focus implements frame.Window.
func (World) Focus(id string) { Element(id).Call("focus") }

// Reveal unfolds an element, brings it onto the screen and gives it the keyboard.
func (World) Reveal(id string) { bridge().Call("reveal", id) }

// Unfold implements page.World.
func (World) Unfold(id string) { Element(id).Set("open", true) }

// ScrollTo implements page.World.
func (World) ScrollTo(ids ...string) { bridge().Call("scrollTo", strings.Join(ids, " ")) }

// ApplyUpdate implements frame.Window.
func (World) ApplyUpdate() { bridge().Call("applyUpdate") }

// ShowAnswer implements page.World.
func (World) ShowAnswer(answer string) { Element("answer").Set("textContent", answer) }

// SetSlider implements page.World. go-app would set the two in any order, and a value set before
// its maximum is cut down.
func (World) SetSlider(step, last int) {
	slider := Element("step")
	slider.Set("max", last)
	slider.Set("value", step)
}

// WorkOffline installs the service worker, and calls onUpdate when a new version is ready.
func WorkOffline(onUpdate func()) {
	bridge().Call("workOffline", callback(func([]app.Value) { onUpdate() }))
}
