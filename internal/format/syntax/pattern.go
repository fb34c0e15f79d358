package syntax

import (
	"slices"
	"strings"
	"unicode"
)

const (
	maxPatternLength = 1000
	maxPatternDepth  = 8
	maxClassSize     = 2000
)

func parseWords(w Written, clashing clashes) *Words {
	words := &Words{Written: w}
	p := parser{Written: &words.Written, clashes: clashing}
	names, text, _ := strings.Cut(w.Text, ":")
	text = strings.TrimSpace(text)
	if text == "" || len(text) > maxPatternLength {
		p.fail(both.Say("a pattern must be 1 to {0} characters long", maxPatternLength))
	}
	if strings.HasPrefix(text, "^") || strings.HasSuffix(text, "$") && !strings.HasSuffix(text, `\$`) {
		p.warn(both.Say("in a pattern, ^ and $ are plain characters of the word"),
			both.Say("Leave them out, or write \\^ and \\$ if they are meant"))
	}
	p.lex(names)
	words.Names, words.Mentions = p.names(), NamesIn(inPlainSigns(names))
	p.expectEnd()
	if p.Mistake == nil {
		p.letters = []rune(text)
	}
	words.Pattern = p.choice(0)
	if len(p.letters) > 0 {
		p.stray(p.letters[0])
	}
	return words
}

// skip passes the next letter if it is this one.
func (p *parser) skip(r rune) bool {
	isNext := len(p.letters) > 0 && p.letters[0] == r
	if isNext {
		p.letters = p.letters[1:]
	}
	return isNext
}

func (p *parser) close(r rune) {
	if !p.skip(r) {
		p.fail(both.Say("“{0}” is missing from the pattern", string(r)))
	}
}

func (p *parser) stray(r rune) {
	p.fail(both.Say("“{0}” doesn't belong at this place in the pattern", string(r)),
		both.Say(`For that very character, write \{0}`, string(r)))
}

// straySpace is for one that looks like spacing, as in "yes | no" and "[a-z] {n}".
func (p *parser) straySpace() {
	p.fail(both.Say("a space in a pattern is a space in the input"),
		both.Say("Leave it out, or write [ ] if it is meant"))
}

func (p *parser) choice(depth int) Pattern {
	if depth > maxPatternDepth {
		p.fail(both.Say("a pattern's brackets may be nested at most {0} deep", maxPatternDepth))
	}
	var choice Choice
	for isMore := true; isMore; isMore = p.skip('|') {
		if len(choice) > 0 && p.skip(' ') {
			p.straySpace()
		}
		var sequence Sequence
		for len(p.letters) > 0 && p.letters[0] != '|' && p.letters[0] != ')' {
			sequence = append(sequence, p.withCount(p.unit(depth)))
		}
		choice = append(choice, unwrapped(sequence, sequence))
	}
	return unwrapped(choice, choice)
}

func unwrapped(whole Pattern, parts []Pattern) Pattern {
	if len(parts) == 1 {
		return parts[0]
	}
	return whole
}

func (p *parser) unit(depth int) Pattern {
	switch {
	case p.skip('('):
		group := &Group{Of: p.choice(depth + 1)}
		p.close(')')
		return group
	case p.skip('['):
		return p.class()
	case strings.ContainsRune("]{}?*+", p.letters[0]):
		p.stray(p.letters[0])
	case p.letters[0] == ' ' && len(p.letters) > 1 && strings.ContainsRune("{|#", p.letters[1]):
		p.straySpace()
	}
	return Letter(p.letter())
}

func (p *parser) letter() rune {
	isEscaped := p.skip('\\')
	if len(p.letters) == 0 {
		p.stray('\\')
		return 0
	}
	r := p.letters[0]
	p.letters = p.letters[1:]
	switch {
	case r == '\t':
		p.fail(both.Say("a pattern can't have a tab"))
	case isEscaped && strings.ContainsRune("dws", r):
		p.fail(both.Say(`patterns have no \{0}`, string(r)),
			both.Say("List the characters, as in [0-9] or [a-z]"))
	}
	return r
}

func (p *parser) class() Pattern {
	class, size := &Class{IsNegated: p.skip('^')}, 0
	for len(p.letters) > 0 && p.letters[0] != ']' {
		first := p.letter()
		last := first
		if len(p.letters) > 1 && p.letters[1] != ']' && p.skip('-') {
			last = p.letter()
		}
		if last < first || size+int(last-first) > maxClassSize {
			p.fail(both.Say("the range {0} runs backwards, or is too wide", Shown(string(first)+"-"+string(last))),
				both.Say(`For a plain hyphen, write \-`))
			break
		}
		class.Ranges = append(class.Ranges, Range{first, last})
		size += len(Range{first, last}.letters())
	}
	p.close(']')
	if p.Mistake != nil {
		return Sequence{} // and not a class that seems to be empty
	}
	return class
}

// Letters returns all that the class matches, sorted.
func (p *Class) Letters() []rune {
	var listed []rune
	for _, r := range p.Ranges {
		listed = append(listed, r.letters()...)
	}
	if p.IsNegated {
		return slices.DeleteFunc(Range{'!', '~'}.letters(), func(r rune) bool { return slices.Contains(listed, r) })
	}
	slices.Sort(listed)
	return slices.Compact(listed)
}

// letters leaves out those that can't be seen, but for a space that is written.
func (r Range) letters() (letters []rune) {
	for letter := r.First; letter <= r.Last; letter++ {
		if unicode.IsGraphic(letter) && (!unicode.IsSpace(letter) || letter == r.First) {
			letters = append(letters, letter)
		}
	}
	return letters
}

func (p *parser) withCount(unit Pattern) Pattern {
	for _, sign := range "?*+" {
		if p.skip(sign) {
			return &Repeated{Of: unit, Sign: sign}
		}
	}
	if !p.skip('{') {
		return unit
	}
	counts := p.upToClosingBrace()
	p.lex(counts)
	p.warnOfLostExponent()
	p.close('}')
	repeated := &Repeated{Of: unit, Least: p.sum()}
	if p.take(",") {
		repeated.IsOpen = p.peek().kind == endToken
		if !repeated.IsOpen {
			repeated.Most = p.sum()
		}
	}
	p.expectEnd()
	return repeated
}

// upToClosingBrace passes over pairs of braces, as in {1,10^{5}}.
func (p *parser) upToClosingBrace() string {
	end := 0
	for open := 0; end < len(p.letters) && (open > 0 || p.letters[end] != '}'); end++ {
		open += map[rune]int{'{': 1, '}': -1}[p.letters[end]]
	}
	passed := string(p.letters[:end])
	p.letters = p.letters[end:]
	return passed
}
