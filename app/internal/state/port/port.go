// Package port has the interfaces to the world outside that several machines share. A callback
// always comes later, as an event of the page, and never within the call that asked for it.
package port

import (
	"time"

	"upsolve/app/internal/text"
)

// Clock tells the time, and calls back after a delay.
type Clock interface {
	Now() time.Time
	After(delay time.Duration, done func())
}

// Settings keeps small choices between visits, where the browser allows that.
type Settings interface {
	Setting(name string) string // empty if there is none
	SetSetting(name, value string)
}

// Exporter takes a text out of the page.
type Exporter interface {
	// Copy puts the text on the clipboard, and tells done whether the browser allowed that.
	Copy(t text.Text, done func(isCopied bool))
	Download(t text.Text, name string)
}

// Background runs slow work without holding up the page.
type Background interface {
	// Run calls work, which must touch no machine, and then done.
	Run(work, done func())
	// Pause, called from the work, lets the browser draw.
	Pause()
}
