package read

import (
	"bytes"
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Input is an input that obeys its format. It never changes.
type Input struct {
	Text    []byte // laid out as the format says
	Values  int    // its numbers and words
	Size    int    // its numbers and letters
	Longest int    // its longest list or word
	Largest uint64 // its number that is furthest from 0, without the sign

	Format    *model.Format
	Root      *Table
	StyleSeed uint64 // from which the generator chose the kinds of its values; 0 if it was read
}

// newInput lays out and measures values that have passed the checker.
func newInput(f *model.Format, root *Table) *Input {
	const usualLength = 64 // of a small test
	in := &Input{Text: make([]byte, 0, usualLength), Format: f, Root: root}
	w := writer{Cursor: NewCursor(f, root, nil), in: in}
	w.block(f.Layout)
	return in
}

// writer lays an input out, and measures it.
type writer struct {
	*Cursor
	in        *Input
	lineStart int
}

func (w *writer) block(lines []*model.Line) {
	for _, l := range lines {
		switch {
		case l.Repeat != nil:
			w.eachRow(l.Repeat, func() { w.block(l.Block) })
		case l.Choice != nil:
			w.line(l.Block[w.number(l.Choice)])
		default:
			w.line(l)
		}
	}
}

func (w *writer) eachRow(l *model.List, write func()) {
	t := w.enter(l)
	w.in.Longest = max(w.in.Longest, t.Rows)
	for w.Rows[l.ID] = 0; w.Rows[l.ID] < t.Rows; w.Rows[l.ID]++ {
		write()
	}
}

func (w *writer) line(l *model.Line) {
	w.lineStart = len(w.in.Text)
	for _, it := range l.Items {
		switch {
		case it.Cell == nil:
			w.startValue(1)
			w.in.Text = append(w.in.Text, it.Literal...)
		case it.IsArray:
			w.eachRow(it.Cell.List, func() { w.value(it.Cell) })
		default:
			w.value(it.Cell)
		}
	}
	w.in.Text = append(w.in.Text, '\n')
}

func (w *writer) startValue(size int) {
	w.in.Values++
	w.in.Size += size
	if len(w.in.Text) > w.lineStart {
		w.in.Text = append(w.in.Text, ' ')
	}
}

func (w *writer) value(c *model.Cell) {
	if c.IsInteger() {
		w.startValue(1)
		w.in.Text = strconv.AppendInt(w.in.Text, w.number(c), 10)
		w.in.Largest = max(w.in.Largest, exact.Magnitude(w.number(c)))
	} else if word := w.word(c); word != "" {
		length := utf8.RuneCountInString(word)
		w.startValue(length)
		w.in.Text, w.in.Longest = append(w.in.Text, word...), max(w.in.Longest, length)
	}
}

// Extremes has, for each name of a format, a number's distance from 0 or a word's length.
type Extremes []uint64

// Covers reports whether none of them is less than the other's.
func (e Extremes) Covers(other Extremes) bool {
	for i, value := range e {
		if value < other[i] {
			return false
		}
	}
	return true
}

// Extremes returns the greatest for each name.
func (in *Input) Extremes() Extremes {
	extremes := make(Extremes, len(in.Format.Cells))
	in.Root.eachValue(func(s Spot) {
		if s.Cell.IsValue() {
			extremes[s.Cell.ID] = max(extremes[s.Cell.ID], exact.Magnitude(*s.Number()))
		}
	})
	return extremes
}

// Describe gives extremes as bounds: "n ≤ 20, len(s) ≤ 5".
func Describe(f *model.Format, extremes Extremes) string {
	var bounds []string
	for _, c := range f.Cells {
		name := c.Name
		switch {
		case !c.IsValue():
			continue
		case c.IsWord():
			name = "len(" + name + ")"
		case f.Domains[c.ID].Low.Sign() < 0:
			name = "|" + name + "|"
		}
		bounds = append(bounds, name+" ≤ "+strconv.FormatUint(extremes[c.ID], 10))
	}
	return strings.Join(bounds, ", ")
}

// An input whose lists are no longer than this is large by its numbers, if at all.
const shortLists = 10

// IsScaledByLists reports whether the input has a list or a word that isn't short.
func (in *Input) IsScaledByLists() bool { return in.Longest > shortLists }

// Scale is the input's n: its longest list or word, or if those are short, its largest number.
func (in *Input) Scale() int {
	if in.IsScaledByLists() {
		return in.Longest
	}
	return int(min(in.Largest, math.MaxInt64))
}

// Compare orders inputs by how easy they are to read: fewer values, then smaller parameters, then smaller values.
func Compare(a, b *Input) int {
	if a.Size != b.Size {
		return cmp.Compare(a.Size, b.Size)
	}
	return keyOf(a).compare(keyOf(b))
}

// Sort puts inputs in the order of Compare, and looks through each only once.
func Sort(inputs []*Input) {
	keys := make([]*sortKey, len(inputs))
	for i, in := range inputs {
		keys[i] = keyOf(in)
	}
	slices.SortFunc(keys, (*sortKey).compare)
	for i, key := range keys {
		inputs[i] = key.Input
	}
}

// sortKey has an input's letters, and its numbers without their signs.
type sortKey struct {
	*Input
	params, values     []uint64
	paramSum, valueSum exact.Int
}

func keyOf(in *Input) *sortKey {
	key := &sortKey{Input: in, values: make([]uint64, 0, in.Size)}
	in.Root.eachValue(func(s Spot) {
		switch {
		case s.Cell.IsWord():
			for _, letter := range *s.Word() {
				key.values = append(key.values, uint64(letter))
			}
		case s.Table == in.Root:
			key.params = append(key.params, exact.Magnitude(*s.Number()))
		default:
			key.values = append(key.values, exact.Magnitude(*s.Number()))
		}
	})
	key.paramSum, key.valueSum = sumOf(key.params), sumOf(key.values)
	return key
}

func (a *sortKey) compare(b *sortKey) int {
	return cmp.Or(
		cmp.Compare(a.Size, b.Size), a.paramSum.Cmp(b.paramSum), a.valueSum.Cmp(b.valueSum),
		slices.Compare(a.values, b.values), slices.Compare(a.params, b.params),
		bytes.Compare(b.Text, a.Text), // 1 before -1
	)
}

func sumOf(weights []uint64) (sum exact.Int) {
	for _, weight := range weights {
		sum = sum.Add(exact.Of(int64(min(weight, math.MaxInt64))))
	}
	return sum
}
