package judging

import (
	"path"
	"slices"
	"strings"

	"upsolve/app/internal/ticket"
	"upsolve/internal/source"
)

// A judge takes no longer source, and this much shows the language.
const codeBytes = 64 << 10

func (m *Machine) languageSetting() string { return "code-language/" + m.Problem.ID }

// SetLanguage chooses the language of the code.
func (m *Machine) SetLanguage(id LanguageID) {
	m.useLanguage(id)
	m.ports.Settings.SetSetting(m.languageSetting(), string(m.Language.ID))
}

// GuessLanguage chooses the language that a file's name shows, if it shows one.
func (m *Machine) GuessLanguage(fileName string) {
	for _, language := range Languages {
		if language != m.Language && slices.Contains(language.Extensions, strings.ToLower(path.Ext(fileName))) {
			m.SetLanguage(language.ID)
		}
	}
}

// followCode turns to the language that the code is plainly in, before the other is downloaded for it.
func (m *Machine) followCode() {
	code, id := m.ports.Code.Text().Excerpt(0, codeBytes), m.Language.ID
	if source.LooksLikeCpp(code) {
		id = Cpp
	} else if source.LooksLikePython(code) {
		id = Python
	}
	if id != m.Language.ID {
		m.SetLanguage(id)
		m.WasLanguageNoticed = true
	}
}

func (m *Machine) useLanguage(id LanguageID) {
	m.Stop()
	index := slices.IndexFunc(Languages, func(l *Language) bool { return l.ID == id })
	m.Findings, m.Language, m.MissingBytes, m.WasLanguageNoticed = Findings{}, Languages[max(index, 0)], 0, false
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
		m.ports.Runtime.MissingBytes(m.Language.ID, ticket.Guard(asked, func(bytes int) { m.MissingBytes = bytes }))
	}
}
