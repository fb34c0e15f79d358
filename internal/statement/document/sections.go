package document

import (
	"strings"

	"upsolve/internal/pattern"
)

// parser moves lines into a document.
type parser struct {
	Document
	lines   []line
	section Section
	seen    [Notes + 1]bool // by their headings
}

func (p *parser) add(kind Kind, text string) {
	p.Blocks = append(p.Blocks, Block{p.section, kind, text})
}

func (p *parser) take() line {
	l := p.lines[0]
	p.lines = p.lines[1:]
	return l
}

func (p *parser) drop(count int) {
	for range count {
		if l := p.take(); !l.isBlank() {
			p.Around = append(p.Around, l.text)
		}
	}
}

// readPart takes at least one line.
func (p *parser) readPart() {
	l := p.lines[0]
	fields, rest := fieldsAt(p.lines)
	switch {
	case l.isBlank() || l.label == copyButton:
		p.take()
	case fields != nil && (l.label == "" || p.section == Legend):
		for _, field := range fields {
			p.Blocks = append(p.Blocks, Block{Header, Paragraph, field})
		}
		p.lines = rest
	case l.label == footer && p.section >= Output:
		p.dropFooter()
	case l.label == columns:
		p.readSampleTable()
	case p.startsSample():
		p.readSample()
	case p.startsSection():
		p.enter(sectionOf[l.label])
		p.add(Heading, strings.Trim(p.take().text, "*_: "))
	case l.isMarked:
		p.add(Heading, p.take().text)
	default:
		if p.section == Constraints && cue.In("input-figure", l.text) {
			p.enter(Input)
		}
		p.readBlock()
	}
}

func (p *parser) enter(section Section) { p.section, p.seen[section] = section, true }

// dropFooter stops at a heading or a limit, which some sites put last.
func (p *parser) dropFooter() {
	for p.drop(1); len(p.lines) > 0; p.drop(1) {
		_, isSection := sectionOf[p.lines[0].label]
		if fields, _ := fieldsAt(p.lines); fields != nil || isSection {
			return
		}
	}
}

// startsSection tells a heading from the "Note:" or "Example:" that leads to a part of a section.
func (p *parser) startsSection() bool {
	l := p.lines[0]
	_, isSection := sectionOf[l.label]
	switch l.label {
	case examples:
		next := first(p.lines[1:]).label
		isLast := (p.seen[Output] || p.seen[Interaction] || p.seen[Constraints]) && !strings.HasSuffix(l.text, ":")
		return isLast || next == inputLabel || next == sampleInput || next == columns
	case notes:
		return l.isMarked || p.section == Examples || !strings.HasSuffix(l.text, ":")
	case inputLabel, outputLabel:
		return !p.seen[Examples] || !p.seen[sectionOf[l.label]] && isProse(first(p.lines[1:]).text)
	}
	return isSection
}

// inferSections finds the input and the output of a statement that has no headings, by their first words.
func (p *parser) inferSections() {
	section := Legend
	for i, b := range p.Blocks {
		if b.Section != Legend {
			continue
		}
		starts := func(name string) bool { return pattern.Matches("^(?:"+cue(name)+")", strings.ToLower(b.Text)) }
		if starts("input-starts") {
			section = Input
		} else if section == Input && starts("output-starts") {
			section = Output
		}
		p.Blocks[i].Section = section
	}
}
