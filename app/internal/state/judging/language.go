package judging

import (
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/ticket"
	"upsolve/internal/language"
)

// LanguageSetting names the setting that has the language of a problem's solution.
func LanguageSetting(owner string) string { return "code-language/" + owner }

func (m *Machine) languageSetting() string { return LanguageSetting(m.Problem.Owner()) }

// SetLanguage chooses the language of the code.
func (m *Machine) SetLanguage(id language.ID) {
	m.useLanguage(id)
	m.ports.Settings.SetSetting(m.languageSetting(), string(m.Language.ID))
	m.WarmUp()
}

// GuessLanguage chooses the language that a file's name shows, if it shows one.
func (m *Machine) GuessLanguage(fileName string) {
	if id := running.LanguageOfFile(fileName); id != "" && id != m.Language.ID {
		m.SetLanguage(id)
	}
}

// followCode turns to the language that the code is plainly in, before the other is downloaded for it.
func (m *Machine) followCode() {
	if id := running.LanguageOfCode(m.ports.Code.Text()); id != "" && id != m.Language.ID {
		m.SetLanguage(id)
		m.WasLanguageNoticed = true
	}
}

func (m *Machine) useLanguage(id language.ID) {
	m.Stop()
	m.Language, m.Download, m.WasLanguageNoticed = running.Find(id), running.Download{}, false
	m.startOver(Findings{})
	m.askDownloadSize()
}

// SetVisible says whether the user can see the tab. Nothing is loaded for it before.
func (m *Machine) SetVisible(isVisible bool) {
	m.isVisible = isVisible
	m.askDownloadSize()
}

func (m *Machine) askDownloadSize() {
	asked := m.sizes.Take()
	if m.isVisible && m.CanRun() {
		show := func(download running.Download) { m.Download = download }
		m.ports.Jobs.Runtime.PendingDownload(m.Language.ID, ticket.Guard(asked, show))
	}
}
