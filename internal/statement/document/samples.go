package document

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// startsSample tells the "Input" above a sample from the heading of a section.
func (p *parser) startsSample() bool {
	l := p.lines[0]
	if l.label != inputLabel {
		return l.label == sampleInput
	}
	return p.section == Examples || p.seen[Input] && p.seen[Output] && !isProse(first(p.lines[1:]).text)
}

// readSample reads several where all the inputs come before the answers.
func (p *parser) readSample() {
	p.enter(Examples)
	var inputs, answers []string
	for inputs == nil || first(p.lines).label == sampleInput {
		p.lines = skipBlank(p.lines)
		inputs = append(inputs, textOf(p.takeBody(p.take())))
	}
	for _, input := range inputs {
		if next := first(p.lines); next.label == outputLabel || next.label == sampleOutput {
			p.lines = skipBlank(p.lines)
			answers = append(answers, p.takeAnswer(p.take(), input))
		}
	}
	if len(answers) < len(inputs) { // it isn't known whose they are
		answers = make([]string, len(inputs))
	}
	for i, input := range inputs {
		p.addSample(input, answers[i])
	}
}

func (p *parser) addSample(input, answer string) {
	if strings.TrimSpace(input) == "" {
		return
	}
	p.add(Verbatim, input)
	if answer = strings.TrimRight(answer, " \t\n"); answer != "" {
		p.add(Verbatim, answer)
		answer += "\n"
	}
	p.Samples = append(p.Samples, Sample{input + "\n", answer})
}

// takeBody takes a fenced block, or the lines up to the next heading.
func (p *parser) takeBody(heading line) []line {
	p.lines = skipBlank(p.lines)
	if len(p.lines) > 1 && p.lines[1].isFenced && strings.HasSuffix(string(p.lines[0].label), string(heading.label)) {
		p.take() // the fence is named too
	}
	end := slices.IndexFunc(p.lines, func(l line) bool { return l.isFenced || endsBody(l, heading) })
	if end < 0 {
		end = len(p.lines)
	} else if end == 0 && p.lines[0].isFenced {
		end = 1
	}
	body := p.lines[:end]
	p.lines = p.lines[end:]
	return body
}

// endsBody takes a word such as "note" or "OUTPUT" for data, unless the sample's own heading is in that case.
func endsBody(l, heading line) bool {
	differs := func(toCase func(string) string) bool {
		return l.text == toCase(l.text) && heading.text != toCase(heading.text)
	}
	isData := (differs(strings.ToLower) || differs(strings.ToUpper)) && !strings.Contains(l.text, " ")
	return l.label != "" && l.label != copyButton && !isData || l.isMarked && wordCount(l.text) > 0
}

func trimBlank(lines []line) []line {
	lines = skipBlank(lines)
	for len(lines) > 0 && lines[len(lines)-1].isBlank() {
		lines = lines[:len(lines)-1]
	}
	return lines
}

func textOf(lines []line) string {
	var texts []string
	for _, l := range trimBlank(lines) {
		texts = append(texts, l.raw)
	}
	return strings.Join(texts, "\n")
}

// takeAnswer leaves the explanation that may follow an answer. It returns "" if it can't tell them apart.
func (p *parser) takeAnswer(heading line, input string) string {
	p.lines = skipBlank(p.lines)
	all := p.lines
	body := p.takeBody(heading)
	if len(body) == 0 || body[0].isFenced || len(p.lines) > 0 && p.explainsInNotes() {
		return textOf(body)
	}
	end := slices.IndexFunc(body, func(l line) bool { return isProse(l.text) })
	if end < 0 {
		end = len(body)
	}
	p.lines = all[end:]
	if !isWholeAnswer(body[:end], body[end:], input) {
		return ""
	}
	return textOf(body[:end])
}

// explainsInNotes reports whether the header is that of Codeforces, where only a heading can follow an answer.
func (p *parser) explainsInNotes() bool {
	return p.Blocks != nil && p.Blocks[0].Section == Header && cue.In("per-test", strings.ToLower(p.Blocks[0].Text))
}

// isWholeAnswer reports whether nothing of an explanation or of a menu can be among an answer's lines.
func isWholeAnswer(answer, explanation []line, input string) bool {
	lines := trimBlank(answer)
	if len(lines) == 0 {
		return false
	}
	if len(explanation) > 0 {
		// An explanation that starts in mid-sentence has left its start among the lines above.
		isApart := len(lines) == 1 || answer[len(answer)-1].isBlank()
		startsWell := pattern.Matches("^(?:- )?(?:\\p{Lu}\\p{Ll}|[$`])", explanation[0].text)
		if !isApart && !startsWell || len(lines) > 1 && slices.ContainsFunc(lines, line.isBlank) {
			return false
		}
	}
	return !slices.ContainsFunc(lines[1:], func(l line) bool { return isUnlike(l.text, lines[0].text, input) })
}

// isUnlike reports whether a line has signs of a formula, or words, that the answer's first line lacks.
func isUnlike(text, firstLine, input string) bool {
	for _, signs := range []string{`[=×→≤,$\\(]`, `\w\.$`} {
		if pattern.Matches(signs, text) && !pattern.Matches(signs, firstLine) {
			return true
		}
	}
	isWords := pattern.Matches(`^\p{Lu}\p{Ll}{2}|\p{Cyrillic}`, text) && !strings.HasPrefix(text, "Yes")
	return isWords && wordCount(firstLine) == 0 && !strings.Contains(input, text)
}
