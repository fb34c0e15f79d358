package model

import (
	"slices"
	"strings"
	"unicode"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

const (
	maxPatternLength = 1000
	maxClassSize     = 2000
)

type PatternKind int

const (
	ClassPattern PatternKind = iota
	SequencePattern
	ChoicePattern
	RepeatPattern
)

// Pattern says which words a name may be.
type Pattern struct {
	Kind        PatternKind
	Letters     []rune // of a class, sorted
	Parts       []*Pattern
	Least, Most *Expr // of a repeat
}

// each visits the pattern and all its parts.
func (p *Pattern) each(visit func(*Pattern)) {
	visit(p)
	for _, part := range p.Parts {
		part.each(visit)
	}
}

func (p *Pattern) counts() (counts []*Expr) {
	p.each(func(part *Pattern) {
		if part.Kind == RepeatPattern {
			counts = append(counts, part.Least, part.Most)
		}
	})
	return counts
}

func (p *Pattern) lengths() (shortest, longest *Expr) {
	if p.Kind == ClassPattern {
		return constant(exact.One), constant(exact.One)
	}
	shortest, longest = constant(exact.Zero), constant(exact.Zero)
	for i, part := range p.Parts {
		switch short, long := part.lengths(); {
		case p.Kind == RepeatPattern && part.Kind == ClassPattern:
			return p.Least, p.Most
		case p.Kind == RepeatPattern:
			return combine(opMul, p.Least, short), combine(opMul, p.Most, long)
		case i == 0:
			shortest, longest = short, long
		case p.Kind == SequencePattern:
			shortest, longest = combine(opAdd, shortest, short), combine(opAdd, longest, long)
		default:
			shortest, longest = combine(opMin, shortest, short), combine(opMax, longest, long)
		}
	}
	return shortest, longest
}

// noteWords runs before the layout is read, which has to know the words from the numbers.
func (p *parser) noteWords() {
	names, _, _ := strings.Cut(inPlainSigns(p.at.Text), ":")
	for _, name := range anyName().FindAllString(names, -1) {
		p.words[name] = true
	}
}

func (p *parser) parsePatternLine() {
	names, text, _ := strings.Cut(p.at.Text, ":")
	text = strings.TrimSpace(text)
	if text == "" || len(text) > maxPatternLength {
		p.fail(both.Say("a pattern must be 1 to {0} characters long", "длина шаблона должна быть от 1 до {0} символов", maxPatternLength))
	}
	if strings.HasPrefix(text, "^") || strings.HasSuffix(text, "$") && !strings.HasSuffix(text, `\$`) {
		p.warn(both.Say("in a pattern, ^ and $ are plain characters of the word", "в шаблоне ^ и $ — обычные символы слова"),
			both.Say("Leave them out, or write \\^ and \\$ if they are meant", "Уберите их или напишите \\^ и \\$, если они нужны"))
	}
	p.lex(names)
	words := p.parseNames()
	p.expectEnd()
	reader := patternParser{parser: p, rest: []rune(text)}
	parsed := reader.parseChoice(0)
	if len(reader.rest) > 0 {
		reader.stray(reader.rest[0])
	}
	for _, c := range words {
		if c.Pattern != nil {
			p.fail(both.Say("“{0}” has two patterns", "у «{0}» два шаблона", syntax.Shown(c.Name)))
		}
		c.Kind, c.List.HasWords, c.Pattern, c.PatternSource = WordCell, true, parsed, Source{Line: p.at.Line, Text: text}
		c.CountCells = CellsOf(parsed.counts()...)
		for _, count := range parsed.counts() {
			p.checkCount(count, c)
		}
	}
}

// parseNames reads names, with or without commas, up to "is" or the end.
func (p *parser) parseNames() (cells []*Cell) {
	for p.peek().kind == nameToken && p.peek().text != "is" || len(cells) == 0 {
		cells = append(cells, p.parseName())
		p.take(",")
	}
	return cells
}

type patternParser struct {
	*parser
	rest []rune
}

func (p *patternParser) skip(r rune) bool {
	isNext := len(p.rest) > 0 && p.rest[0] == r
	if isNext {
		p.rest = p.rest[1:]
	}
	return isNext
}

func (p *patternParser) close(r rune) {
	if !p.skip(r) {
		p.fail(both.Say("“{0}” is missing from the pattern", "в шаблоне не хватает «{0}»", string(r)))
	}
}

func (p *patternParser) stray(r rune) {
	p.fail(both.Say("“{0}” doesn't belong at this place in the pattern", "«{0}» в этом месте шаблона не к месту", string(r)),
		both.Say(`For that very character, write \{0}`, `Если нужен сам этот символ, напишите \{0}`, string(r)))
}

func (p *patternParser) parseChoice(depth int) *Pattern {
	if depth > maxNesting {
		p.fail(both.Say("a pattern's brackets may be nested at most {0} deep", "скобки в шаблоне можно вкладывать не глубже {0}", maxNesting))
	}
	choice := &Pattern{Kind: ChoicePattern}
	for isMore := true; isMore; isMore = p.skip('|') {
		sequence := &Pattern{Kind: SequencePattern}
		for len(p.rest) > 0 && p.rest[0] != '|' && p.rest[0] != ')' {
			sequence.Parts = append(sequence.Parts, p.withCount(p.parseUnit(depth)))
		}
		choice.Parts = append(choice.Parts, unwrapped(sequence))
	}
	return unwrapped(choice)
}

func unwrapped(p *Pattern) *Pattern {
	if len(p.Parts) == 1 {
		return p.Parts[0]
	}
	return p
}

func (p *patternParser) parseUnit(depth int) *Pattern {
	switch {
	case p.skip('('):
		group := p.parseChoice(depth + 1)
		p.close(')')
		return group
	case p.skip('['):
		return p.parseClass()
	case strings.ContainsRune("]{}?*+", p.rest[0]):
		p.stray(p.rest[0])
	}
	return &Pattern{Letters: []rune{p.letter()}}
}

func (p *patternParser) letter() rune {
	isEscaped := p.skip('\\')
	if len(p.rest) == 0 {
		p.stray('\\')
	}
	r := p.rest[0]
	p.rest = p.rest[1:]
	switch {
	case unicode.IsSpace(r):
		p.fail(both.Say("a word has no spaces, so its pattern can't have one", "в слове нет пробелов, поэтому их не может быть и в шаблоне"))
	case isEscaped && strings.ContainsRune("dws", r):
		p.fail(both.Say(`patterns have no \{0}`, `в шаблонах нет \{0}`, string(r)), both.Say("List the characters, as in [0-9] or [a-z]", "Перечислите символы, например [0-9] или [a-z]"))
	}
	return r
}

func (p *patternParser) parseClass() *Pattern {
	var letters []rune
	isNegated := p.skip('^')
	for len(p.rest) > 0 && p.rest[0] != ']' {
		first := p.letter()
		last := first
		if len(p.rest) > 1 && p.rest[1] != ']' && p.skip('-') {
			last = p.letter()
		}
		if last < first || len(letters)+int(last-first) > maxClassSize {
			p.fail(both.Say("the range {0} runs backwards, or is too wide", "диапазон {0} идёт в обратную сторону или слишком широк", syntax.Shown(string(first)+"-"+string(last))),
				both.Say(`For a plain hyphen, write \-`, `Если нужен сам дефис, напишите \-`))
		}
		letters = append(letters, lettersBetween(first, last)...)
	}
	p.close(']')
	if listed := letters; isNegated {
		letters = slices.DeleteFunc(lettersBetween('!', '~'), func(r rune) bool { return slices.Contains(listed, r) })
	}
	if len(letters) == 0 {
		p.fail(both.Say("a class of the pattern has no characters", "в одном из классов шаблона нет ни одного символа"))
	}
	slices.Sort(letters)
	return &Pattern{Letters: slices.Compact(letters)}
}

func lettersBetween(first, last rune) (letters []rune) {
	for r := first; r <= last; r++ {
		if unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			letters = append(letters, r)
		}
	}
	return letters
}

func (p *patternParser) withCount(unit *Pattern) *Pattern {
	repeat := &Pattern{Kind: RepeatPattern, Parts: []*Pattern{unit}, Least: constant(exact.Zero), Most: constant(exact.Infinity)}
	switch {
	case p.skip('*'):
	case p.skip('+'):
		repeat.Least = constant(exact.One)
	case p.skip('?'):
		repeat.Most = constant(exact.One)
	case p.skip('{'):
		p.parseCounts(repeat)
	default:
		return unit
	}
	return repeat
}

func (p *patternParser) parseCounts(repeat *Pattern) {
	end := 0
	for open := 1; end < len(p.rest); end++ {
		open += map[rune]int{'{': 1, '}': -1}[p.rest[end]]
		if open == 0 {
			break
		}
	}
	p.lex(string(p.rest[:end]))
	p.warnOfLostExponent()
	p.rest = p.rest[end:]
	p.close('}')
	repeat.Least = p.parseSum()
	if !p.take(",") {
		repeat.Most = repeat.Least
	} else if p.peek().kind != endToken {
		repeat.Most = p.parseSum()
	}
	p.expectEnd()
}

func (p *Pattern) AllLetters() (letters []rune) {
	p.each(func(part *Pattern) { letters = append(letters, part.Letters...) })
	slices.Sort(letters)
	return slices.Compact(letters)
}
