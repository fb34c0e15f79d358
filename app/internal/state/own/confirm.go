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

// AddedSample returns the number of the sample with an input, if the user has added it to the statement's; or 0.
func (m *Machine) AddedSample(input []byte) int {
	theirs := samplesOf(m.Statement.Sheet)
	if len(theirs) == 0 {
		return 0
	}
	for number := m.samples; number > 0; number-- {
		ours := m.SampleText(number)
		if len(input) > 0 && ours.Len() == len(input) && ours.Equal(text.Of(input)) &&
			!theirs.has(sample{input: ours.String()}) {
			return number
		}
	}
	return 0
}

// DropSample takes a confirmation back.
func (m *Machine) DropSample(number int) {
	m.replaceSample(number, sample{})
	m.ShowSample(1)
	m.Changed()
	m.touched()
}
