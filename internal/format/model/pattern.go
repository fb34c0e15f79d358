package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// PatternKind says how a pattern is made of its parts.
type PatternKind int

// The kinds of pattern.
const (
	ClassPattern PatternKind = iota
	SequencePattern
	ChoicePattern
	RepeatPattern
)

// Pattern says which words a name may be.
type Pattern struct {
	Kind        PatternKind
	Letters     []rune // all that a word may have, sorted
	Parts       []*Pattern
	Least, Most *Expr // of a repeat
}

func (p *Pattern) counts() (counts []*Expr) {
	if p.Kind == RepeatPattern {
		counts = []*Expr{p.Least, p.Most}
	}
	for _, part := range p.Parts {
		counts = append(counts, part.counts()...)
	}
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

func (b *builder) addWords(line *syntax.Words) {
	b.Warnings = append(b.Warnings, line.Warnings...)
	words := b.lookUpAll(line.Names)
	if len(words) > 0 {
		b.counting = words[0].List
	}
	pattern := b.pattern(line.Pattern)
	b.counting = nil
	b.checkSyntax()
	_, quoted, _ := strings.Cut(b.at.Text, ":")
	for _, c := range words {
		if c.Pattern != nil {
			b.fail(both.Say("“{0}” has two patterns", syntax.Shown(c.Name)))
		}
		if _, isReal := b.reals[c.Name]; isReal {
			b.fail(both.Say("“{0}” is a real number, so it can't have a pattern", syntax.Shown(c.Name)))
		}
		c.Kind, c.List.HasWords = WordCell, true
		c.Pattern, c.PatternSource = pattern, Source{Line: b.at.Line, Text: strings.TrimSpace(quoted)}
		c.CountCells = CellsOf(pattern.counts()...)
		for _, count := range pattern.counts() {
			b.checkCount(count, c)
		}
	}
}

func (b *builder) pattern(written syntax.Pattern) *Pattern {
	switch written := written.(type) {
	case syntax.Letter:
		return &Pattern{Letters: []rune{rune(written)}}
	case *syntax.Class:
		class := &Pattern{Letters: written.Letters()}
		if len(class.Letters) == 0 {
			b.fail(both.Say("a class of the pattern has no characters"))
		}
		return class
	case syntax.Sequence:
		return b.patternOf(SequencePattern, written...)
	case syntax.Choice:
		return b.patternOf(ChoicePattern, written...)
	case *syntax.Group:
		return b.pattern(written.Of)
	default:
		return b.repeated(written.(*syntax.Repeated))
	}
}

func (b *builder) patternOf(kind PatternKind, parts ...syntax.Pattern) *Pattern {
	whole := &Pattern{Kind: kind}
	for _, written := range parts {
		part := b.pattern(written)
		whole.Parts, whole.Letters = append(whole.Parts, part), append(whole.Letters, part.Letters...)
	}
	slices.Sort(whole.Letters)
	whole.Letters = slices.Compact(whole.Letters)
	return whole
}

func (b *builder) repeated(written *syntax.Repeated) *Pattern {
	repeat := b.patternOf(RepeatPattern, written.Of)
	repeat.Least, repeat.Most = constant(exact.Zero), constant(exact.Infinity)
	switch written.Sign {
	case '+':
		repeat.Least = constant(exact.One)
	case '?':
		repeat.Most = constant(exact.One)
	case 0:
		repeat.Least = b.inOneRow(b.expr(written.Least))[0]
		if written.Most != nil {
			repeat.Most = b.inOneRow(b.expr(written.Most))[0]
		} else if !written.IsOpen {
			repeat.Most = repeat.Least
		}
	}
	return repeat
}
