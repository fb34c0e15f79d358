package document

import (
	"cmp"
	"strings"

	"upsolve/internal/pattern"
)

// label is what a line announces. It is the name of a cue.
type label string

const (
	inputLabel   label = "input"
	outputLabel  label = "output"
	sampleInput  label = "sample-input"
	sampleOutput label = "sample-output"
	columns      label = "columns"
	examples     label = "examples"
	notes        label = "notes"
	footer       label = "footer"
	copyButton   label = "copy"
)

var (
	labels = []label{
		inputLabel, outputLabel, sampleInput, sampleOutput, examples, notes, "legend", "constraints", "interaction",
		"scoring", columns, copyButton, footer,
	}
	sectionOf = map[label]Section{
		"legend": Legend, inputLabel: Input, "constraints": Constraints, outputLabel: Output,
		"interaction": Interaction, "scoring": Scoring, examples: Examples, notes: Notes,
	}
)

// line is a line of the text, or a whole fenced block.
type line struct {
	raw      string
	text     string // without the spaces around it and a heading's marks
	label    label
	isMarked bool // as a heading
	isFenced bool
}

func (l line) isBlank() bool { return l.text == "" && !l.isFenced }

// longestLabel is in bytes.
const longestLabel = 160

func lineOf(raw string) line {
	l := line{raw: raw, text: strings.TrimSpace(raw)}
	if !hasLetter(l.text) || len(l.text) > longestLabel {
		return l
	}
	if heading := pattern.Find(`^#{1,6} +(.*)`, l.text); heading != "" {
		l.text, l.isMarked = heading, true
	}
	name := strings.Join(strings.Fields(strings.ToLower(l.text)), " ")
	if cue.In("copy", name) && !cue.Is("copy", name) {
		name = cmp.Or(pattern.Find(`^(.+?)[ *]*(?:(?:`+cue("copy")+`) ?)+$`, name), name)
	}
	for _, candidate := range labels {
		if cue.Is(string(candidate), strings.Trim(name, "*_:.| ")) {
			l.label = candidate
			break
		}
	}
	return l
}

func linesOf(markdown string) (lines []line) {
	raws := strings.Split(strings.ReplaceAll(markdown, "\r\n", "\n"), "\n")
	known := map[string][]line{} // a text of very many lines has short ones, which repeat
	for i := 0; i < len(raws); i++ {
		fence := pattern.Groups("^(```+) *([\\w+ -]*)$", raws[i])
		if fence == nil {
			if known[raws[i]] == nil {
				known[raws[i]] = unglued(raws[i])
			}
			lines = append(lines, known[raws[i]]...)
			continue
		}
		start := i + 1
		for i++; i < len(raws) && strings.TrimSpace(raws[i]) != fence[0]; {
			i++
		}
		// Some sites name a sample in the fence alone: input1.
		if named := lineOf(fence[1]); named.label == sampleInput || named.label == sampleOutput {
			lines = append(lines, named)
		}
		lines = append(lines, line{raw: strings.Join(raws[start:i], "\n"), isFenced: true})
	}
	return lines
}

// unglued gives a line of its own to each heading that a copy has joined to its neighbours.
func unglued(raw string) (lines []line) {
	const mostHeadings = 20
	for len(lines) < 2*mostHeadings {
		whole := lineOf(raw)
		start, end := gluedHeading(raw)
		if whole.label != "" || start == end {
			return append(lines, whole)
		}
		if start > 0 {
			lines = append(lines, lineOf(raw[:start]))
		}
		lines = append(lines, lineOf(raw[start:end]))
		if raw = strings.TrimLeft(raw[end:], ":. "); raw == "" {
			return lines
		}
	}
	return append(lines, lineOf(raw))
}

func gluedHeading(raw string) (start, end int) {
	if !hasLetter(raw) || !cue.In("glued", raw) {
		return 0, 0
	}
	match := pattern.Compiled(cue("glued")).FindStringSubmatchIndex(raw)
	for i := 2; i < len(match); i += 2 {
		if match[i] >= 0 {
			return match[i], match[i+1]
		}
	}
	return 0, 0
}

// skipBlank also skips the buttons that stand beside samples.
func skipBlank(lines []line) []line {
	for len(lines) > 0 && (lines[0].isBlank() || lines[0].label == copyButton) {
		lines = lines[1:]
	}
	return lines
}

// first returns the first line that says something, or a blank one.
func first(lines []line) line {
	if lines = skipBlank(lines); len(lines) > 0 {
		return lines[0]
	}
	return line{}
}
