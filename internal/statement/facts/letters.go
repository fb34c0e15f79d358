package facts

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// spelling is what is known of how a value is written.
type spelling struct {
	choices      []string // its letters, or the words that it may be
	isWhole      bool     // it is one of the choices, unless it has a length
	lengthSymbol string   // a name for its length that the input lacks
	sentence     document.Sentence
}

// looseLetter is one whose meaning a sentence explains, as in "`#` is a wall".
type looseLetter struct {
	text     string
	sentence document.Sentence
}

const (
	lowercase = "abcdefghijklmnopqrstuvwxyz"
	uppercase = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	digits    = "0123456789"
)

// classes are the phrases that stand for letters. The first that fits is taken.
var classes = []struct{ phrase, letters string }{
	{`<latin>? <case> <latin>? <letter>? and|or|, and|or? <case> <latin>? <letters>`, lowercase + uppercase},
	{`<latin>? <lower> <latin>? <letters>`, lowercase},
	{`<latin>? <upper> <latin>? <letters>`, uppercase},
	{`<latin> <letters> in? <lower>`, lowercase},
	{`<latin> <letters> | <letter> of <latin> alphabet`, lowercase + uppercase},
	{`letter~ !!(and|or digit~)`, lowercase + uppercase},
	{`nonzero digit~`, digits[1:]},
	{`binary digit~ | bits`, "01"},
	{`decimal|arabic? digit~`, digits},
	{`zero~`, "0"},
	{`ones`, "1"},
	{`space|spaces`, " "},
	{`dot|dots|period|periods`, "."},
	{`comma|commas`, ","},
	{`asterisk~|star|stars`, "*"},
	{`underscore~`, "_"},
	{`question mark~`, "?"},
	{`[opening and closing] round? parenthes~ | round bracket~`, "()"},
}

// readItem returns the choices that the first tokens stand for, and the rest.
func readItem(tokens []words.Token) ([]string, []words.Token) {
	if m := grammar.Prefix(`[<class> ,|:|—?] (<letterRange> | \( <letterRange> \))`, tokens); m != nil {
		first, last := m.Text("first"), m.Text("last")
		for _, class := range []string{lowercase, uppercase, digits} {
			from, to := strings.Index(class, first), strings.Index(class, last)
			if len(first+last) == 2 && 0 <= from && from < to {
				return strings.Split(class[from:to+1], ""), m.Rest()
			}
		}
	}
	if m := grammar.Prefix(`[<class> :|—?] item:@|# !th|@ 's|s? sign~|character~?`, tokens); m != nil {
		text := m.Text("item")
		if text != "" && (m.Get("item")[0].Kind == words.Code || !starts(`!<link> %`, m.Rest())) {
			return []string{text}, m.Rest()
		}
	}
	if starts(`$`, tokens) && pattern.Matches(`^-?\d+(, *-?\d+){2,}$`, tokens[0].Text) {
		return strings.Split(strings.ReplaceAll(tokens[0].Text, " ", ""), ","), tokens[1:]
	}
	if m := grammar.Prefix(`first count:# case:<case>? <latin>? <letters>`, tokens); m != nil {
		if count := evaluate(formula.Expr(m.Text("count"))); count >= 1 && count <= 26 && m.Has("case") {
			class := map[bool]string{true: lowercase, false: uppercase}[starts(`<lower>`, m.Get("case"))]
			return strings.Split(class[:int(count)], ""), m.Rest()
		}
	}
	for _, class := range classes {
		if m := grammar.Prefix(class.phrase, tokens); m != nil {
			return strings.Split(class.letters, ""), m.Rest()
		}
	}
	return nil, tokens
}

// readItems reads a list such as "lowercase letters, `.` (an empty cell) and `#`".
func readItems(tokens []words.Token) (choices []string, rest []words.Token) {
	for rest = tokens; ; {
		items, after := readItem(tokens)
		if items == nil {
			return choices, rest
		}
		if gloss := grammar.Prefix(`\( (!\) !<strong> item:@ | !\) !<strong> %|,|—|#)+ \)`, after); gloss != nil {
			after = gloss.Rest()
			if len(items) > 2 && len(gloss.All("item")) > 1 && !has(`— | to`, tokens[:len(tokens)-len(after)]) {
				items = strings.Fields(gloss.Text("item")) // letters (`a` or `b`)
			}
		}
		choices, rest = append(choices, items...), after
		tokens = grammar.Prefix(`,? and? or? of|to? only|also?`, rest).Rest()
	}
}

// readListing takes "consists of" or "is" with a list of letters or words. It moves the match's end to the list's.
func (c *clause) readListing(m *words.Match) bool {
	tokens := m.Get("all")
	opening := grammar.Prefix(`<opening>`, tokens)
	choices, rest := readItems(opening.Rest())
	values := c.subjectValues()
	if len(values) == 0 && (opening.Has("parts") || len(choices) > 9) && !c.isHedged {
		values = filter(c.introduced, isWord)
	}
	switch {
	case len(choices) == 0 || len(values) == 0 || c.measure == ofLength && !opening.Has("parts"):
		return false
	case opening.End == 0 && len(c.introduced) == 0 && !every(values, c.mayBeWord):
		return false // "k digits"
	case opening.End == 0 && starts(`@|#`, tokens) && (len(c.introduced) == 0 || !starts(`_ ,|or|and`, tokens)):
		return false // nothing says that they are its letters
	case starts(`<condition>`, rest) || !c.isStrict && slices.ContainsFunc(rest, isLooseLetter):
		return false // more letters come later, each with its meaning
	case len(choices) == 1 && !has(`1 of`, tokens[:opening.End]) &&
		(!c.isStrict || c.measure != ofValue || opening.Has("parts") && !has(`only`, tokens)):
		return false // "contains `a`" is no alphabet
	}
	for _, v := range values {
		if len(choices) == 1 && c.measure == ofLetters { // "each letter is one of `abc`"
			choices = strings.Split(choices[0], "")
		}
		isWhole := !opening.Has("parts") && c.measure != ofLetters && (opening.Has("whole") || !v.isWord)
		v.isWord = v.isWord || !isWhole && c.mayBeWord(v) && !v.isArray
		c.spell(v, choices, isWhole)
	}
	m.End -= len(grammar.Prefix(`only?`, rest).Rest())
	return true
}

// spell narrows what a value may be written with.
func (c *clause) spell(v *value, choices []string, isWhole bool) {
	if known := v.spelling.choices; known != nil {
		common := filter(choices, func(choice string) bool { return slices.Contains(known, choice) })
		if c.sentence.Section == document.Legend || len(common) == len(known) && len(common) == len(choices) {
			return
		}
		if !every(choices, isLetter) && every(known, isLetter) { // "a string of letters, either `yes` or `no`"
			common = choices
		} else if len(common) < len(choices) && len(common) < len(known) {
			common = append(slices.Clone(known), choices...)
			c.leaveUnread(c.sentence)
		}
		choices = common
	}
	v.spelling.choices, v.spelling.isWhole, v.spelling.sentence = choices, isWhole, c.sentence
}

func isLetter(text string) bool { return utf8.RuneCountInString(text) == 1 }

func isLooseLetter(token words.Token) bool { return token.Kind == words.Code && isLetter(token.Text) }

func (c *clause) markWords() {
	for _, v := range c.subjectValues() {
		v.isWord = c.mayBeWord(v)
	}
}

func (c *clause) readString(*words.Match) bool {
	c.markWords()
	return true
}

// readNamedAlphabet takes "binary" and "bracket sequence".
func (c *clause) readNamedAlphabet(m *words.Match) bool {
	values := c.subjectValues()
	if m.Has("name") {
		values = c.valuesIn(m.Get("name"))
	}
	if len(values) == 0 && len(c.introduced) > 0 {
		values = filter(c.introduced, isWord)
	}
	for _, v := range values {
		v.isWord = v.isWord || (m.Has("string") || m.Has("brackets")) && c.mayBeWord(v)
		if m.Has("brackets") {
			c.spell(v, []string{"(", ")"}, false)
		} else if v.isWord || c.isList(v) {
			c.spell(v, []string{"0", "1"}, false)
		}
		if m.Has("balanced") {
			c.addProperty(c.sentence, "balanced", v)
		}
	}
	return len(values) > 0
}
