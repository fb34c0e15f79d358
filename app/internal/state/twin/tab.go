// Package twin is a browser in memory, for testing the page's state. Nothing happens in it until a
// test lets it, so a test can put any action between a request and its reply.
package twin

import (
	"cmp"
	"slices"
	"time"

	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/internal/wording"
)

// Site is the twin's address.
const Site = "https://example.org/"

// Tab is one page load. It implements page.World.
type Tab struct {
	*History
	Runner *Runner

	Title, Answer      string
	Slider             [2]int // the step, and the last
	Clipboard          string
	IsClipboardBlocked bool
	Downloads          map[string]string
	Solvers, Searchers []*Thread

	profile *Profile
	storage *storage
	boxes   map[string]*Box
	events  []func()
	timers  []timer
	elapsed time.Duration
}

type timer struct {
	at   time.Duration
	done func()
}

// Later queues an event.
func (t *Tab) Later(event func()) { t.events = append(t.events, event) }

// Step runs the next event, and reports whether there was one.
func (t *Tab) Step() bool {
	if len(t.events) == 0 {
		return false
	}
	event := t.events[0]
	t.events = t.events[1:]
	event()
	return true
}

// Settle runs the events of all tabs until none is left. No time passes.
func (t *Tab) Settle() { t.profile.Settle() }

// Wait lets time pass in this tab.
func (t *Tab) Wait(d time.Duration) {
	end := t.elapsed + d
	for t.Settle(); len(t.timers) > 0 && t.timers[0].at <= end; t.Settle() {
		due := t.timers[0]
		t.timers, t.elapsed = t.timers[1:], due.at
		due.done()
	}
	t.elapsed = end
}

// Now implements port.Clock.
func (t *Tab) Now() time.Time { return t.profile.Now }

// After implements port.Clock.
func (t *Tab) After(delay time.Duration, done func()) {
	t.timers = append(t.timers, timer{t.elapsed + delay, done})
	slices.SortStableFunc(t.timers, func(a, b timer) int { return cmp.Compare(a.at, b.at) })
}

// Run implements port.Background.
func (t *Tab) Run(work, done func()) {
	t.Later(func() {
		work()
		done()
	})
}

// Pause implements port.Background.
func (t *Tab) Pause() {}

// Setting implements port.Settings.
func (t *Tab) Setting(name string) string { return t.profile.settings[name] }

// SetSetting implements port.Settings.
func (t *Tab) SetSetting(name, value string) { t.profile.settings[name] = value }

// Copy implements port.Exporter.
func (t *Tab) Copy(copied text.Text, done func(isCopied bool)) {
	if !t.IsClipboardBlocked {
		t.Clipboard = copied.String()
	}
	t.Later(func() { done(!t.IsClipboardBlocked) })
}

// Download implements port.Exporter.
func (t *Tab) Download(file text.Text, name string) { t.Downloads[name] = file.String() }

// SetTitle implements frame.Window.
func (t *Tab) SetTitle(title string, _ wording.Lang) { t.Title = title }

// Focus implements frame.Window.
func (t *Tab) Focus(string) {}

// Persist implements page.World.
func (t *Tab) Persist(done func(isGranted bool)) {
	t.profile.PersistRequests++
	t.Later(func() { done(t.profile.GrantsPersistence) })
}

// ScrollTo implements page.World.
func (t *Tab) ScrollTo(...string) {}

// Unfold implements page.World.
func (t *Tab) Unfold(string) {}

// ApplyUpdate implements frame.Window.
func (t *Tab) ApplyUpdate() {}

// Site implements page.World.
func (t *Tab) Site() string { return Site }

// ShowAnswer implements page.World.
func (t *Tab) ShowAnswer(answer string) { t.Answer = answer }

// SetSlider implements page.World.
func (t *Tab) SetSlider(step, last int) { t.Slider = [2]int{step, last} }

// Runtime implements page.World.
func (t *Tab) Runtime(string) running.Runtime { return t.Runner }

// File returns a file with the given content, or one that can't be read for nil.
func (t *Tab) File(name string, content []byte) field.File {
	return field.File{Name: name, Size: int64(len(content)), Read: func(done func(*text.Text)) {
		var data *text.Text
		if content != nil {
			data = new(text.Of(content))
		}
		t.Later(func() { done(data) })
	}}
}

// Box is a text area.
type Box struct {
	Text, Selected string
}

// Box implements page.World.
func (t *Tab) Box(name string) field.Box { return t.Area(name) }

// Area returns a box, for a test to look into.
func (t *Tab) Area(name string) *Box {
	if t.boxes[name] == nil {
		t.boxes[name] = &Box{}
	}
	return t.boxes[name]
}

// Show implements field.Box.
func (b *Box) Show(shown text.Text) { b.Text, b.Selected = shown.String(), "" }

// Select implements field.Box.
func (b *Box) Select(_ text.Text, start, end int) { b.Selected = b.Text[start:end] }

// Focus implements field.Box.
func (b *Box) Focus() {}
