package browser

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Timer runs one callback later, as an event of the page. The zero value is ready.
type Timer struct {
	pending *time.Timer
}

// After sets the timer, in place of whatever it was set to.
func (t *Timer) After(delay time.Duration, callback func()) {
	t.Stop()
	var timer *time.Timer
	timer = time.AfterFunc(delay, func() {
		dispatch(func() {
			if t.pending == timer { // it may have been stopped while this event waited
				t.pending = nil
				callback()
			}
		})
	})
	t.pending = timer
}

// Stop cancels the callback.
func (t *Timer) Stop() {
	if t.pending != nil {
		t.pending.Stop()
		t.pending = nil
	}
}

// IsSet reports whether a callback is due.
func (t *Timer) IsSet() bool { return t.pending != nil }

// NextTask runs callback in a task of its own. A Go timer that is due would run within this one.
func NextTask(callback func()) {
	await(bridge().Call("nextTask"), func(app.Value, bool) { callback() })
}
