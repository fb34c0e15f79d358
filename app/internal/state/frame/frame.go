// Package frame is what surrounds the features: the language, the problem, the open tab and the banners.
package frame

import (
	"cmp"
	"slices"

	"upsolve/app/internal/state/port"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// Tab names a tab. Its element is "tab-" and the name.
type Tab string

// The tabs.
const (
	Explain Tab = "explain"
	Check   Tab = "check"
	Judge   Tab = "judge"
	Speed   Tab = "speed"
)

// Tabs lists them in the page's order.
var Tabs = []Tab{Explain, Check, Judge, Speed}

// IsOwn reports whether the problem is the user's own.
func (m *Machine) IsOwn() bool { return m.Problem == sheet.Problem }

// Tabs returns those that are offered.
func (m *Machine) Tabs() []Tab {
	switch {
	case !m.IsHomework:
		return Tabs
	case m.IsInteractive(): // so there is no output to check
		return []Tab{Judge}
	default:
		return []Tab{Check, Judge}
	}
}

// SetHomework leaves a tab that is no longer offered.
func (m *Machine) SetHomework(isHomework bool) {
	m.IsHomework = isHomework
	m.Show(m.Tab)
}

// Window is the browser's window.
type Window interface {
	SetTitle(title string, lang wording.Lang)
	Focus(id string)
	// ApplyUpdate reloads the page as the new version.
	ApplyUpdate()
}

// Machine is the state of the frame.
type Machine struct {
	Lang            wording.Lang
	Problem         *solver.Problem
	Tab             Tab
	IsStarted       bool // the page is no longer the prerendered one
	IsHomework      bool // the answer and the lessons are hidden
	IsAboutOutput   bool // the last link brought an output
	HasSolverFailed bool
	IsUpdateReady   bool

	IsInteractive func() bool
	TabShown      func(Tab)
	Retry         func() // the user wants the solver started again

	ownTitle string
	window   Window
	settings port.Settings
}

// New returns the frame with its first tab open.
func New(window Window, settings port.Settings, lang wording.Lang, p *solver.Problem) *Machine {
	return &Machine{Lang: lang, Problem: p, Tab: Explain, window: window, settings: settings}
}

// Open turns to a problem, and remembers it for the next visit.
func (m *Machine) Open(p *solver.Problem) {
	m.Problem, m.IsStarted, m.IsAboutOutput, m.ownTitle = p, true, false, ""
	m.settings.SetSetting("problem", p.ID)
	m.nameWindow()
}

// SetLang changes the page's language, for later visits too.
func (m *Machine) SetLang(lang wording.Lang) {
	m.Lang = lang
	m.settings.SetSetting("language", string(lang))
	m.nameWindow()
}

// Rename gives the window an own problem's title.
func (m *Machine) Rename(title string) {
	m.ownTitle = title
	m.nameWindow()
}

func (m *Machine) nameWindow() {
	m.window.SetTitle(cmp.Or(m.ownTitle, m.Lang.Pick(m.Problem.Manual.Title))+" · Upsolve", m.Lang)
}

// Show opens a tab, or the first in place of one that isn't offered.
func (m *Machine) Show(tab Tab) {
	m.Tab = tab
	if !slices.Contains(m.Tabs(), tab) {
		m.Tab = m.Tabs()[0]
	}
	m.TabShown(m.Tab)
}

// ShowAndFocus opens a tab, and puts the keyboard on its label.
func (m *Machine) ShowAndFocus(tab Tab) {
	m.Show(tab)
	m.window.Focus("tab-" + string(m.Tab))
}

// OfferUpdate says that a new version of the site is ready.
func (m *Machine) OfferUpdate() { m.IsUpdateReady = true }

// Update takes the new version.
func (m *Machine) Update() { m.window.ApplyUpdate() }
