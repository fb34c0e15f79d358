package facts

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// value is a name of the layout, with what has been learnt of it.
type value struct {
	*reading.Name
	order   int           // in the input
	rows    []*syntax.Row // several, if kinds of query share it
	repeat  *syntax.Repeat
	count   syntax.Expr // of its array, or else of its repeat
	isArray bool

	symbols      []string
	introduction sentence
	group        []*value // those that it was introduced with
	isWord       bool
	isReal       bool
	notation     string // of a real number, such as "real(3)", if its digits are told
	spelling     spelling
	hasPattern   bool
	hasLongest   bool              // its pattern limits its length
	kindBound    string            // its bound in one kind of query
	boundKinds   []*syntax.Row     // the kinds that a bound of it was said of
	kindSentence document.Sentence // the last such bound
}

func (v *value) ident() *syntax.Name { return syntax.Ident(v.Text) }

// origin returns the sentence that says how a value is written.
func (v *value) origin() document.Sentence {
	return cmp.Or(v.spelling.sentence, v.introduction.Sentence)
}

// description returns the words that say what a value means. "n and m — the rows and the columns" has some for each.
func (v *value) description() []words.Token {
	m := grammar.Find(`<meaning>`, v.introduction.tokens)
	if m == nil {
		return v.introduction.tokens
	}
	var parts [][]words.Token
	for rest := m.Rest(); ; {
		comma := grammar.Find(`,? and !$ | , !respectively`, rest)
		if comma == nil {
			parts = append(parts, rest)
			break
		}
		parts, rest = append(parts, rest[:comma.Start]), comma.Rest()
	}
	if len(parts) != len(v.group) {
		return m.Rest()
	}
	return parts[slices.Index(v.group, v)]
}

func (v *value) first() int64 {
	if v.First == nil {
		return 1
	}
	return int64(*v.First)
}

func valuesOf(layout reading.Reading) []*value {
	var values []*value
	for _, name := range layout.Names {
		v := &value{Name: name, order: len(values), symbols: name.Symbols}
		v.isWord = name.Kind == reading.Word || name.Kind == reading.Text || name.Length != nil
		v.isReal = name.Kind == reading.Real
		values = append(values, v)
	}
	place(values, layout.Layout, nil)
	for _, v := range filter(values, func(v *value) bool { return len(v.rows) > 0 }) {
		v.introduction.Sentence = layout.Sources[v.rows[0]]
	}
	return values
}

// place tells the values of some lines where they stand.
func place(values []*value, lines []syntax.Line, repeat *syntax.Repeat) {
	for _, line := range lines {
		switch line := line.(type) {
		case *syntax.Repeat:
			place(values, line.Body, line)
		case *syntax.OneOf:
			place(values, line.Body, repeat)
		case *syntax.Row:
			for _, v := range values {
				v.placeIn(line, repeat)
			}
		}
	}
}

func (v *value) placeIn(row *syntax.Row, repeat *syntax.Repeat) {
	for _, item := range row.Items {
		if item, isValue := item.(*syntax.Value); isValue && item.Name == v.Text {
			v.rows, v.repeat, v.count, v.isArray = append(v.rows, row), repeat, item.Count, item.Count != nil
			if !v.isArray && repeat != nil {
				v.count = repeat.Count
			}
		}
	}
}

func hasCases(doc *document.Document, layout []syntax.Line) bool {
	if len(layout) != 2 {
		return false
	}
	header, isRow := layout[0].(*syntax.Row)
	repeat, isRepeat := layout[1].(*syntax.Repeat)
	if !isRow || !isRepeat || len(header.Items) > 1 {
		return false
	}
	return strings.EqualFold(syntax.ExprString(repeat.Count), "t") ||
		slices.ContainsFunc(doc.Sentences(document.Input, document.Constraints), func(s document.Sentence) bool {
			return has(`test~|cases|datasets | queries ... independent`, words.Split(s.Text))
		})
}

// levels says in how many lists a value lies within its test case.
func (r *reader) levels(v *value) int {
	if r.hasCases && v.Depth > 0 {
		return v.Depth - 1
	}
	return v.Depth
}

func (r *reader) isList(v *value) bool { return r.levels(v) > 0 }

// isHiddenCount reports whether a value only names the length of a list that ends with a mark or with the input.
func (v *value) isHiddenCount() bool { return len(v.rows) == 0 }

// rowMate returns a single value from the repeat that holds an array, or nil. Its index is the number of the row.
func (r *reader) rowMate(array *value) *value {
	for _, v := range r.values {
		if array.isArray && !v.isArray && v.repeat == array.repeat && r.isList(v) {
			return v
		}
	}
	return nil
}

func isWord(v *value) bool { return v.isWord }

// mayBeWord reports whether nothing has shown a value to be a number.
func (r *reader) mayBeWord(v *value) bool {
	_, high := r.limits(v)
	return v.isWord || v.Kind == reading.Unknown && high == nil
}

func (r *reader) named(text string) *value {
	if at := slices.IndexFunc(r.values, func(v *value) bool { return v.Text == text }); at >= 0 {
		return r.values[at]
	}
	return nil
}

// bare returns the value that an expression of the format is, or nil.
func (r *reader) bare(e syntax.Expr) *value {
	if name, isName := e.(*syntax.Name); isName && name.Subscript == "" {
		return r.named(name.Text)
	}
	return nil
}

// lookUp returns the values that a symbol stands for, and the subscripts that pick an element of them.
func (r *reader) lookUp(s formula.Symbol) ([]*value, []string) {
	spellings := []formula.Symbol{s, {Base: s.Name()}}
	if parts := pattern.Groups(`^(\pL)(\d|i|j|ij)$`, s.String()); parts != nil { // a1 and ai, in plain text
		spellings = append(spellings, formula.Symbol{Base: parts[0], Subscripts: parts[1:]})
	}
	for _, s := range spellings {
		for kept := len(s.Subscripts); kept >= 0; kept-- {
			written := formula.Symbol{Base: s.Base, Subscripts: s.Subscripts[:kept]}.String()
			found := filter(r.values, func(v *value) bool { return slices.Contains(v.symbols, written) })
			if len(found) > 0 {
				return found, s.Subscripts[kept:]
			}
		}
	}
	return nil, nil
}

// lengthNamed returns the word whose length a symbol is, though the input doesn't give it.
func (r *reader) lengthNamed(s formula.Symbol) *value {
	if s.IsDots() {
		return nil
	}
	for _, v := range r.values {
		if v.spelling.lengthSymbol == s.Name() || syntax.ExprString(v.Length) == s.Name() && r.named(s.Name()) == nil {
			return v
		}
	}
	return nil
}
