package formula

import "unicode"

// maxLength keeps the parser's depth and time small. No statement has a longer formula about its input.
const maxLength = 600

// parser walks over a plain formula. After a failure it stands at the end.
type parser struct {
	text      []rune
	at        int
	hasFailed bool
	isInBars  bool // a | closes an absolute value, and doesn't open another
}

func newParser(tex string) *parser {
	if len(tex) > maxLength {
		return &parser{hasFailed: true}
	}
	return &parser{text: []rune(Plain(tex))}
}

func (p *parser) fail() { p.hasFailed, p.at = true, len(p.text) }

func (p *parser) isDone() bool { return p.peek() == 0 && !p.hasFailed }

// here returns the next character, or 0 at the end.
func (p *parser) here() rune {
	if p.at >= len(p.text) {
		return 0
	}
	return p.text[p.at]
}

// peek skips spaces, and returns the next character.
func (p *parser) peek() rune {
	p.run(unicode.IsSpace)
	return p.here()
}

func (p *parser) take(r rune) bool {
	isNext := p.peek() == r
	if isNext {
		p.at++
	}
	return isNext
}

func (p *parser) expect(r rune) {
	if !p.take(r) {
		p.fail()
	}
}

func (p *parser) run(fits func(rune) bool) string {
	start := p.at
	for p.at < len(p.text) && fits(p.text[p.at]) {
		p.at++
	}
	return string(p.text[start:p.at])
}

// enclosed reads from an opening bracket to its partner, and returns what is between them.
func (p *parser) enclosed(opening, closing rune) string {
	start, depth := p.at, 0
	for ; p.at < len(p.text); p.at++ {
		switch p.text[p.at] {
		case opening:
			depth++
		case closing:
			depth--
		}
		if depth == 0 {
			p.at++
			return string(p.text[start+1 : p.at-1])
		}
	}
	p.fail()
	return ""
}
