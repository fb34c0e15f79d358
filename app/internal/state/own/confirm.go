package own

import (
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
)

// What the user says of a failure that is in doubt goes into the problem, so that a link or a zip has it too.

// SetSetting gives a setting a value, or with "" leaves it unknown.
func (m *Machine) SetSetting(name, value string) {
	if box := m.Fields[name]; box != nil {
		box.Replace(drafts.Content{Origin: drafts.Typed, Text: text.Of(value)})
		return
	}
	m.set(m.ID, name, value)
	m.Changed()
	m.touched()
}

// ConfirmFormat deletes the comments that mark it as a guess.
func (m *Machine) ConfirmFormat() {
	checked := text.Of(sheet.WithoutGuess(m.Text(sheet.Format)))
	m.Fields[sheet.Format].Replace(drafts.Content{Origin: drafts.Typed, Text: checked})
}

// DismissUnread deletes one of the format's unread sentences, from 0.
func (m *Machine) DismissUnread(index int) {
	format := m.Text(sheet.Format)
	if unread := sheet.Unread(format); index < len(unread) {
		without := text.Of(sheet.WithoutUnread(format, unread[index]))
		m.Fields[sheet.Format].Replace(drafts.Content{Origin: drafts.Typed, Text: without})
	}
}

// HasRoomForSample reports whether ConfirmTest can add one.
func (m *Machine) HasRoomForSample() bool { return m.samples < sheet.MaxSamples }

// ConfirmTest adds a sample, which is known to be valid. The answer may be empty.
func (m *Machine) ConfirmTest(input, answer []byte) {
	m.samples++
	inputPart, answerPart := sheet.SampleNames(m.samples)
	m.set(m.ID, inputPart, string(input))
	m.set(m.ID, answerPart, string(answer))
	m.ShowSample(m.samples)
	m.Changed()
	m.touched()
}
