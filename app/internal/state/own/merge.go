package own

import (
	"slices"
	"strings"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
)

// readParts are those that a statement can fill, besides the samples.
var readParts = append([]string{sheet.Title, sheet.Format}, sheet.Settings...)

// merge brings the parts from what the earlier statement says to what the present one does.
// A part that the user has corrected stays as it is.
func (m *Machine) merge(earlier, now sheet.Sheet) {
	ours := m.Sheet()
	for _, part := range readParts {
		switch {
		case part == sheet.Format:
			m.fill(part, m.mergedFormat(earlier.Get(part), now.Get(part)))
		case ours.Get(part) == earlier.Get(part):
			m.fill(part, now.Get(part))
		}
	}
	m.mergeSamples(samplesOf(earlier), samplesOf(now))
	m.IsUnfolded = m.IsUnfolded || m.HasNoFormat()
}

// mergedFormat doesn't bring back an unread sentence that the user has dismissed.
// A format that they have corrected gains only the sentences that are newly unread.
func (m *Machine) mergedFormat(earlier, now string) string {
	ours := m.Text(sheet.Format)
	if m.IsGuessed() && now != "" {
		return now
	}
	listed := sheet.Unread(ours)
	for _, sentence := range sheet.Unread(earlier) {
		if !slices.Contains(listed, sentence) {
			earlier, now = sheet.WithoutUnread(earlier, sentence), sheet.WithoutUnread(now, sentence)
		}
	}
	if isSameFormat(ours, earlier) {
		return now
	}
	for _, sentence := range sheet.Unread(now) {
		if !slices.Contains(listed, sentence) && !m.HasNoFormat() {
			ours = strings.TrimSuffix(ours, "\n") + "\n" + sheet.UnreadMark + sentence + "\n"
		}
	}
	return ours
}

// isSameFormat doesn't mind the language in which a guess is marked.
func isSameFormat(a, b string) bool {
	return sheet.WithoutGuess(a) == sheet.WithoutGuess(b) && sheet.HasGuess(a) == sheet.HasGuess(b)
}

func (m *Machine) fill(part, value string) {
	switch box := m.Fields[part]; {
	case value == m.Text(part):
	case box != nil:
		box.Load(drafts.Content{Origin: drafts.File, Text: text.Of(value)})
	default:
		m.set(m.ID, part, value)
	}
}

// mergeSamples keeps the samples that the user has added or changed, and doesn't bring back those that they dropped.
func (m *Machine) mergeSamples(earlier, now samples) {
	if slices.Equal(earlier, now) {
		return
	}
	ours := samplesOf(m.Sheet())
	isDropped := func(s sample) bool { return earlier.hasExactly(s) && !ours.hasExactly(s) }
	merged := slices.DeleteFunc(slices.Clone(now), isDropped)
	for _, s := range ours {
		if !earlier.hasExactly(s) && !merged.has(s) {
			merged = append(merged, s)
		}
	}
	merged = merged[:min(len(merged), sheet.MaxSamples)]
	merged = append(merged, make(samples, max(m.samples-len(merged), 0))...) // blank ones, over the rest
	for i, s := range merged {
		m.replaceSample(i+1, s)
	}
	m.samples = len(merged)
	m.ShowSample(1)
	m.SampleTyped(m.Sample.Text())
}

// replaceSample keeps the present one as a draft.
func (m *Machine) replaceSample(number int, s sample) {
	input, answer := sheet.SampleNames(number)
	for part, value := range map[string]string{input: s.input, answer: s.answer} {
		content := drafts.Content{Origin: drafts.File, Text: text.Of(value)}
		drafts.Replace(drafts.Change{Shelf: m.shelf(m.ID, part), Content: content})
	}
}

// Holds reports whether a line of the summary is still in force.
func (m *Machine) Holds(line searching.SummaryLine) bool {
	if line.Part != sheet.Format {
		return m.Rules().Get(line.Part) == m.Statement.Sheet.Get(line.Part)
	}
	ours := linesOf(m.Text(sheet.Format))
	return !slices.ContainsFunc(linesOf(line.Text), func(read string) bool { return !slices.Contains(ours, read) })
}

// SelectRead selects the last line of the format that a line of the summary has: its bounds, if it has any.
func (m *Machine) SelectRead(line searching.SummaryLine) {
	read, lines := linesOf(line.Text), strings.Split(m.Text(sheet.Format), "\n")
	for i, ours := range slices.Backward(lines) {
		if bare := linesOf(ours); len(bare) > 0 && slices.Contains(read, bare[0]) {
			m.Fields[sheet.Format].SelectLine(i + 1)
			return
		}
	}
}

// linesOf gives a format's lines without their spaces, and leaves out the comments.
func linesOf(format string) (lines []string) {
	for line := range strings.Lines(sheet.WithoutGuess(format)) {
		if line = strings.Join(strings.Fields(line), ""); line != "" && line[0] != '#' {
			lines = append(lines, line)
		}
	}
	return lines
}

// SamplesHeld returns how many samples the statement has, and how many of those the problem has as they are.
func (m *Machine) SamplesHeld() (held, read int) {
	theirs := samplesOf(m.Statement.Sheet)
	for _, s := range theirs {
		for number := 1; number <= m.samples; number++ {
			input, answer := sheet.SampleNames(number)
			isShort := m.SampleText(number).Len() <= 2*len(s.input) // a long test isn't worth copying at each render
			if isShort && (samples{s}).hasExactly(sample{m.Text(input), m.Text(answer)}) {
				held++
				break
			}
		}
	}
	return held, len(theirs)
}

// IsCorrected reports whether the problem differs from its statement in something that was read.
func (m *Machine) IsCorrected() bool {
	held, read := m.SamplesHeld()
	format := m.Statement.Sheet.Get(sheet.Format)
	return held < read || format != "" && !slices.Equal(linesOf(format), linesOf(m.Text(sheet.Format))) ||
		slices.ContainsFunc(m.Statement.Summary, func(line searching.SummaryLine) bool { return !m.Holds(line) })
}

// UseStatement takes the corrections back. The boxes keep them as drafts.
func (m *Machine) UseStatement() {
	read := m.Statement.Sheet
	for _, part := range readParts {
		isSaid := func(line searching.SummaryLine) bool { return line.Part == part }
		if read.Get(part) != "" || slices.ContainsFunc(m.Statement.Summary, isSaid) {
			m.fill(part, read.Get(part))
		}
	}
	theirs := samplesOf(read)
	isChanged := func(s sample) bool {
		return theirs.has(sample{input: s.input}) && !theirs.hasExactly(s)
	}
	m.mergeSamples(slices.DeleteFunc(samplesOf(m.Sheet()), func(s sample) bool { return !isChanged(s) }), theirs)
	m.Changed()
	m.touched()
}

type sample struct{ input, answer string }

type samples []sample

func samplesOf(parts sheet.Sheet) (all samples) {
	for number := 1; number <= sheet.MaxSamples; number++ {
		if input, answer := sheet.SampleNames(number); parts.Get(input) != "" {
			all = append(all, sample{parts.Get(input), parts.Get(answer)})
		}
	}
	return all
}

func isAlike(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }

func (all samples) hasExactly(s sample) bool {
	return slices.ContainsFunc(all, func(t sample) bool {
		return isAlike(s.input, t.input) && isAlike(s.answer, t.answer)
	})
}

// has also finds a sample that is given without its answer.
func (all samples) has(s sample) bool {
	return slices.ContainsFunc(all, func(t sample) bool {
		return isAlike(s.input, t.input) && (s.answer == "" || isAlike(s.answer, t.answer))
	})
}
