package model

import (
	"slices"
	"unicode/utf8"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// Rules know only numbers, so a bound on a word's letters is one on a measure of the word: a LetterCell, a TallyCell
// or a MatchCell.

// isText reports whether a term of a bound is a letter or a word.
func (e *Expr) isText() bool { return e.Op >= opQuoted || e.Op == OpCell && e.Cell.IsLetter }

func (c *Cell) isOneLetter() bool {
	if c.Pattern == nil {
		return false
	}
	isOne := func(e *Expr) bool { return e.Op == OpConstant && e.Value.Clamped() == 1 }
	shortest, longest := c.Pattern.lengths()
	return isOne(shortest) && isOne(longest)
}

// isOfCase reports whether a repeated word is plainly one of a test case, and no row of a grid or a list.
func (c *Cell) isOfCase() bool {
	return len(c.List.Lists) > 0 || slices.ContainsFunc(c.CountCells, func(n *Cell) bool {
		return n.List == c.List && n.IsValue()
	})
}

// wholeValue is a name without a subscript, as a term of a bound.
func (b *builder) wholeValue(c *Cell) *Expr {
	switch {
	case !c.IsWord():
		return valueOf(c)
	case c.isOneLetter():
		return valueOf(b.letter(c, place{at: constant(exact.One)}))
	default:
		return &Expr{Op: opWord, Cell: c}
	}
}

// textAt gives a word, one of its letters, or any of them.
func (b *builder) textAt(word *Cell, places []place) *Expr {
	if len(places) == 0 {
		return b.wholeValue(word)
	}
	last, rows := places[len(places)-1], places[:len(places)-1]
	isListed := word.List != b.Top() && len(rows) == 0
	switch {
	case word.List != b.Top() && word.isOneLetter():
		return b.inRows(b.wholeValue(word), places)
	case isListed && last.at == nil && !word.isOfCase():
		if last.shift != 0 && !word.List.IsArray {
			b.fail(both.Say("it isn't clear whether “{0}” has neighbouring words or letters in mind",
				syntax.Shown(word.Name+"["+last.text+"]")),
				both.Say("For letters, write {0}[i][j] and {0}[i][j+1]. For words, “{0} is sorted” may say it",
					syntax.Shown(word.Name)))
		}
		return &Expr{Op: opWord, Cell: word, shift: last.shift}
	case isListed && (word.List.IsArray || last.text == word.List.CountText && len(word.CountCells) == 0):
		b.unclearText() // it looks like one word of the list
	case last.at != nil:
		return b.inRows(valueOf(b.letter(word, last)), rows)
	}
	if slices.ContainsFunc(rows, func(p place) bool { return p.at != nil || p.shift != 0 }) {
		b.wholeRows()
	}
	return &Expr{Op: opLetters, Cell: word, shift: last.shift}
}

func (b *builder) unclearText() {
	b.fail(both.Say("a bound can't compare words or letters in this way"),
		both.Say(`It can say s != t, s != "no", s[1] = "a" or s[i] != s[i+1]. A pattern says which letters there are`))
}

func (b *builder) measureOf(key derivedKey, name string, guards func() []Guard) *Cell {
	if b.derived[key] == nil {
		word := key.of
		c := b.newCell(key.kind, name, word.List, guards())
		c.Of, c.Sought, c.Other = word, key.text, key.other
		word.Measures, b.derived[key] = append(word.Measures, c), c
	}
	return b.derived[key]
}

// letter takes a place with no text for a word of one letter.
func (b *builder) letter(word *Cell, p place) *Cell {
	name := word.Name
	if p.text != "" {
		name += "[" + p.text + "]"
	}
	b.checkPlace(p, func(c *Cell) bool {
		return c.List.Contains(word.List) && (c.List != word.List || c.ID <= word.ID)
	})
	c := b.measureOf(derivedKey{kind: LetterCell, of: word, text: p.text}, name, func() []Guard {
		return b.gated(word.List, word.Guards, roomAround(p.at, valueOf(word)))
	})
	c.Place, c.IsLetter = p.at, true
	return c
}

// match is 1 if a word is another word or a quoted one, and else 0.
func (b *builder) match(word, other *Expr) *Cell {
	if other.Op == opWord && word.Op == opWord {
		first, second := other.Cell, word.Cell
		scope := b.sharedScope([]*Cell{first, second})
		if second.List != scope || first.List == scope && first.ID > second.ID { // it is the later one's to fit
			word, other = other, word
		}
	} else if other.Op == opWord {
		word, other = other, word
	}
	key := derivedKey{kind: MatchCell, of: word.Cell, other: other.Cell, text: other.text}
	return b.measureOf(key, word.Cell.Name, func() []Guard {
		guards, _ := guardsOf(slices.DeleteFunc([]*Cell{key.of, key.other}, func(c *Cell) bool { return c == nil }))
		return guards
	})
}

// asLetter turns a quoted letter into its code. It returns nil for what is no letter.
func asLetter(e *Expr) *Expr {
	if letter, size := utf8.DecodeRuneInString(e.text); e.Op == opQuoted && size > 0 && size == len(e.text) {
		return constant(exact.Of(int64(letter)))
	}
	if e.Op == OpCell && e.Cell.IsLetter {
		return e
	}
	return nil
}

func (b *builder) addTextComparison(left *Expr, l link, right *Expr) {
	forward, areNeighbours := betweenNeighbours(left, l, right)
	isWord := func(e *Expr) bool { return (e.Op == opWord || e.Op == opQuoted) && e.shift == 0 }
	switch {
	case !left.isText():
		b.notANumber(right)
	case !right.isText():
		b.notANumber(left)
	case left.Cell == nil && right.Cell == nil:
		b.unclearText()
	case asLetter(left) != nil && asLetter(right) != nil:
		b.addNumberComparison(asLetter(left), l, asLetter(right))
	case areNeighbours && left.Op == opLetters && spellings[forward] != 0:
		left.Cell.Spellings = append(left.Cell.Spellings, Spelling{Kind: spellings[forward], Source: b.at})
	case isWord(left) && isWord(right) && left.Cell != right.Cell && l.relation >= Equal:
		b.addRule(valueOf(b.match(left, right)), l.relation, constant(exact.One), written)
	default:
		b.unclearText()
	}
}

func (b *builder) notANumber(e *Expr) {
	switch {
	case e.Op == opQuoted:
		b.fail(both.Say("“{0}” in quotes is a word, not a number", syntax.Shown(e.text)),
			both.Say("Only a name with a pattern can be compared with it"))
	case e.Op == opLetters || e.Cell.Of != nil && e.Cell.Name != e.Cell.Of.Name || e.Cell.Kind == TotalCell:
		b.fail(both.Say("a letter is not a number"), both.Say(`Compare it with one in quotes, as in s[1] != "0"`))
	}
	b.fail(both.Say("“{0}” is a word, not a number", syntax.Shown(e.Cell.Name)),
		both.Say("Its length is len({0})", syntax.Shown(e.Cell.Name)))
}

// count gives count(a, 0) and count(s, "a").
func (b *builder) count(e *syntax.Call) *Expr {
	if name, isName := e.Args[0].(*syntax.Name); isName {
		if c, ending := b.find(name); c.IsWord() {
			return b.countInWords(e, c, b.placesOf(c, ending, name.Subscript))
		}
	}
	isSought := b.calculate(opSame, b.expr(e.Args[0]), b.expr(e.Args[1]))
	b.checkFinished(e)
	if b.sharedScope(CellsOf(isSought)) == b.Top() {
		b.notRepeated(nameOf(e.Args[0]))
	}
	return valueOf(b.total(nameOf(e), opAdd, isSought))
}

func (b *builder) countInWords(e *syntax.Call, word *Cell, places []place) *Expr {
	b.checkSyntax()
	sought, name := b.operand(e.Args[1]), syntax.ExprString(e)
	isOfEach := word.List == b.Top() || len(places) == 1 && !word.isOneLetter()
	var inWord *Cell
	switch {
	case sought.Op == opQuoted && asLetter(sought) != nil:
		key := derivedKey{kind: TallyCell, of: word, text: sought.text}
		inWord = b.measureOf(key, name, func() []Guard { return word.Guards })
	case sought.Op == opQuoted && !isOfEach && len(word.CountCells) == 0:
		inWord = b.match(&Expr{Op: opWord, Cell: word}, sought)
	default:
		b.fail(both.Say("in a word, “count” counts one letter"),
			both.Say(`Write it in quotes, as in count({0}, "a")`, syntax.Shown(word.Name)))
	}
	if isOfEach {
		return b.inRows(valueOf(inWord), places)
	}
	if slices.ContainsFunc(places, func(p place) bool { return p.at != nil || p.shift != 0 }) {
		b.wholeRows()
	}
	if word.isOfCase() {
		b.warn(both.Say("{0} counts in all the cases together", syntax.Shown(name)),
			both.Say("For each case by itself, write {0}[i] in place of {0}", syntax.Shown(word.Name)))
	}
	return valueOf(b.total(name, opAdd, valueOf(inWord)))
}

// wordSets returns the pattern lines that a bound stands for: c in {"L", "R"} is c: L|R, if c has no other pattern.
func (b *builder) wordSets(bound *syntax.Bound) (lines []syntax.Line) {
	for _, c := range bound.Chains {
		last := len(c.Signs) - 1
		if last < 0 || c.Signs[last] != "in" {
			continue
		}
		line := &syntax.Words{Written: syntax.Written{Number: bound.Number}, Pattern: choiceOf(c.Groups[last+1])}
		for _, term := range c.Groups[last][min(last, 1):] { // the first term may end an earlier bound
			name, isName := term.(*syntax.Name)
			if !isName || line.Pattern == nil {
				continue
			}
			if stem, _ := b.stemOf(name.Text); !slices.Contains(b.words, stem) {
				b.words, line.Names = append(b.words, stem), append(line.Names, syntax.Ident(stem))
			}
		}
		if len(line.Names) > 0 {
			line.Text = line.String()
			lines = append(lines, line)
		}
	}
	return lines
}

// choiceOf returns nil unless all the terms are in quotes.
func choiceOf(terms []syntax.Expr) syntax.Pattern {
	var choice syntax.Choice
	for _, term := range terms {
		quoted, isQuoted := term.(*syntax.Quoted)
		if !isQuoted {
			return nil
		}
		var word syntax.Sequence
		for _, letter := range quoted.Text {
			word = append(word, syntax.Letter(letter))
		}
		choice = append(choice, word)
	}
	return choice
}

func (b *builder) addTextSet(term *Expr, values []*Expr) {
	if i := slices.IndexFunc(values, func(e *Expr) bool { return e.isText() != term.isText() }); i >= 0 {
		b.addTextComparison(term, links["="], values[i]) // which refuses a number beside a word
	}
	word := term.Cell
	if word != nil && word.Kind == LetterCell && word.Of.isOneLetter() {
		word = word.Of
	}
	if word != nil && word.PatternSource.Line == b.at.Line && term.Op != opLetters {
		return // the set is its pattern
	}
	var codes exact.Members
	for _, value := range values {
		if asLetter(term) != term || value.Op != opQuoted || asLetter(value) == nil {
			b.unclearText()
		}
		codes = append(codes, asLetter(value).Value.Clamped())
	}
	slices.Sort(codes)
	b.addSieve(b.inOneRow(term)[0], slices.Compact(codes))
}

// defineMeasures gives the ranges of a word's measures.
func (b *builder) defineMeasures(word *Cell) {
	letters, tallied, tallies := word.Pattern.Letters, constant(exact.Zero), 0
	for _, c := range word.Measures {
		b.at = Source{Line: c.line, Text: c.Name}
		least, most := constant(exact.Zero), constant(exact.One)
		switch sought, _ := utf8.DecodeRuneInString(c.Sought); {
		case c.Kind == LetterCell && len(letters) > 0:
			least, most = constant(exact.Of(int64(letters[0]))), constant(exact.Of(int64(slices.Max(letters))))
		case c.Kind == TallyCell && !slices.Contains(letters, sought):
			b.fail(both.Say("the pattern of “{0}” has no letter “{1}”",
				syntax.Shown(word.Name), syntax.Shown(c.Sought)))
		case c.Kind == TallyCell:
			most, tallied, tallies = valueOf(word), combine(opAdd, tallied, valueOf(c)), tallies+1
		}
		b.addRule(least, NotAbove, valueOf(c), ofTotal)
		b.addRule(valueOf(c), NotAbove, most, defining)
	}
	if tallies == len(letters) && tallies > 0 {
		b.addRule(tallied, Equal, valueOf(word), implied)
	} else if tallies > 1 {
		b.addRule(tallied, NotAbove, valueOf(word), implied)
	}
}
