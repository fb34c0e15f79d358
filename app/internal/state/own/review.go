package own

import (
	"strings"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
)

// A line that is being typed is wrong most of the time, so remarks wait for a pause.
const typingPause = 300 * time.Millisecond

// Review is what the searcher says of the format and the shown sample. It stays while the next is awaited.
type Review struct {
	searching.ReviewReply
	GuessFault *searching.Remark
	NoSkeleton sheet.Role // the program that got none, for want of a format
}

// Samples is how many there are to choose from.
func (m *Machine) Samples() int { return max(m.samples, m.SampleNumber) }

// ShowSample puts a sample in the two boxes. The one after the last is a new one.
func (m *Machine) ShowSample(number int) {
	input, answer := sheet.SampleNames(number)
	m.SampleNumber, m.SampleFault = number, nil
	m.Sample.Open(input+"/"+m.Owner(), "")
	m.Answer.Open(answer+"/"+m.Owner(), "")
	m.ReviewFormat()
}

// SampleText returns a sample's input.
func (m *Machine) SampleText(number int) text.Text {
	input, _ := sheet.SampleNames(number)
	if number > m.samples {
		return text.Text{}
	}
	return m.shelf(m.ID, input).Current().Text
}

// AnswerText returns a sample's answer.
func (m *Machine) AnswerText(number int) text.Text {
	_, answer := sheet.SampleNames(number)
	return m.shelf(m.ID, answer).Current().Text
}

func (m *Machine) sampleChanged() {
	m.samples = m.Samples()
	m.ReviewFormat()
	if m.IsGuessed() && m.SampleNumber == 1 || m.HasNoFormat() {
		m.Propose(m.Sample.Text())
	}
	m.SampleTyped(m.Sample.Text())
	m.Changed()
}

func (m *Machine) formatChanged() {
	m.guesses.Void()
	m.GuessFault, m.NoSkeleton = nil, ""
	m.ReviewFormat()
	m.Changed()
}

// HasNoFormat reports whether its box is blank.
func (m *Machine) HasNoFormat() bool { return strings.TrimSpace(m.Text(sheet.Format)) == "" }

// IsGuessed reports whether the format is a guess that the user hasn't touched.
func (m *Machine) IsGuessed() bool { return m.Fields[sheet.Format].Draft().Origin == drafts.Generated }

// ReviewFormat asks for the review anew.
func (m *Machine) ReviewFormat() {
	review := m.reviews.Take()
	if m.HasNoFormat() {
		m.ReviewReply = searching.ReviewReply{}
		return
	}
	m.ports.Clock.After(typingPause, review.Guard(func() {
		request := searching.FormatRequest{Format: m.Text(sheet.Format)}
		searching.Review.Ask(m.ports.Searcher, review, request, m.Sample.Text(), func(reply searching.ReviewReply, _ text.Text) { m.ReviewReply = reply })
	}))
}

// Propose guesses the format from a sample. The one that it replaces is kept as a draft.
func (m *Machine) Propose(sample text.Text) { m.propose(sample, m.Fields[sheet.Format].Replace) }

// ProposeMissing guesses a format that was never there, as when the problem was left before its guess came.
// A link's problem stays as it was sent, and an interactive one's sample may be a dialogue.
func (m *Machine) ProposeMissing() {
	format := m.Fields[sheet.Format]
	mayGuess := !m.Rules().Has(sheet.Generator) && !(Entry{ID: m.ID}).IsFromLink() && !m.IsInteractive()
	if format.Draft().ID == "" && mayGuess {
		m.propose(m.SampleText(1), format.Load)
	}
}

func (m *Machine) propose(sample text.Text, put func(drafts.Content)) {
	guess := m.guesses.Take()
	if m.GuessFault = nil; strings.TrimSpace(sample.Excerpt(0, 1000)) == "" {
		return
	}
	m.ports.Clock.After(typingPause, guess.Guard(func() {
		searching.Guess.Ask(m.ports.Searcher, guess, m.ports.Lang(), sample, func(reply searching.GuessReply, format text.Text) {
			if m.GuessFault = reply.Fault; reply.Fault == nil {
				put(drafts.Content{Origin: drafts.Generated, Text: format})
			}
		})
	}))
}

// GuessFormat is Propose for the shown sample.
func (m *Machine) GuessFormat() { m.Propose(m.Sample.Text()) }

// CanAddSample reports whether there is room for one, and the last isn't blank.
func (m *Machine) CanAddSample() bool {
	return m.Samples() < sheet.MaxSamples && m.SampleText(m.Samples()).Len() > 0
}

// AddSample shows a blank sample after the last.
func (m *Machine) AddSample() {
	m.ShowSample(m.Samples() + 1)
	m.Sample.Focus()
}

// ShowFault selects the line of the format's fault.
func (m *Machine) ShowFault() {
	if m.Fault != nil {
		m.Fields[sheet.Format].SelectLine(m.Fault.Line)
	}
}
