package generate

import (
	"cmp"
	"math"
	"math/bits"
	"slices"
	"unicode/utf8"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// chooser says which values it would like. The builder takes the nearest that the format allows.
type chooser interface {
	begin(l *model.List) // the list's size is known, and its rows come next
	number(c *model.Cell, low, high int64) int64
	word(c *model.Cell, s *read.Shape, length int64) string
}

// builder makes one input, value by value. In each row the single values come before the lists,
// whatever the layout, so that a bound such as "k <= max(a)" never has to wait for a value.
type builder struct {
	*model.Narrower
	format  *model.Format
	at      *read.Cursor
	chooser chooser
	retrier chooser // takes over a row that came to a dead end; if nil, a chosen value is never replaced

	longest     int64   // lists and words stay within it, where their bounds allow
	rooms       []int64 // by list: how many values a row may hold, likewise
	trackers    [][]*read.Tracker
	courses     []*course // by cell; nil if none has one
	values      int
	isTooLarge  bool
	maxWork     int
	valuesSoFar int // the most that values has been
	planning    int // the work that the longest list took before its first row
}

const mostWork = model.WorkPerValue * model.MaxValues

// rowTries rises with a list's length, or in a long one some row would always have bad luck.
func rowTries(rows int64) int {
	const least, perDoubling, short = 8, 4, 64
	return least + perDoubling*bits.Len64(uint64(rows/short))
}

func newBuilder(f *model.Format, longest, room int) *builder {
	e := &model.Budget{}
	b := &builder{
		Narrower: f.NewNarrower(e), format: f, at: read.NewCursor(f, read.NewRoot(f), e), maxWork: mostWork,
		longest: int64(longest), rooms: make([]int64, len(f.Lists)), trackers: make([][]*read.Tracker, len(f.Lists)),
	}
	b.rooms[0] = int64(room)
	return b
}

// build returns the input, or else the line of the format that stood in the way.
func (b *builder) build() (*read.Input, model.Source) {
	root := b.at.Tables[0]
	b.grow(0)
	if !b.fillRow(root) {
		return nil, b.Blamed
	}
	in, broken := read.Check(b.format, root)
	if in != nil && len(in.Text) > model.MaxTestBytes {
		in, b.isTooLarge = nil, true
	}
	return in, broken
}

// grow counts new values, and reports whether building may go on. The limit of work rises only with the most values
// that there have been, so dead ends soon reach it.
func (b *builder) grow(values int) bool {
	b.values += values
	b.valuesSoFar = max(b.valuesSoFar, b.values)
	const spareValues, workPerRule = 2000, 10
	perValue := model.WorkPerValue + workPerRule*len(b.format.Rules)
	b.Limit = min((spareValues+b.valuesSoFar)*perValue+b.planning, b.maxWork)
	b.isTooLarge = b.isTooLarge || b.values > model.MaxValues
	return !b.isTooLarge && !b.IsSpent()
}

// spent is the work done, with that of storing and writing the values.
func (b *builder) spent() int {
	const workPerValue = 10
	return b.Work + workPerValue*b.valuesSoFar
}

func (b *builder) exists(c *model.Cell) bool {
	for _, g := range c.Guards {
		if _, must := b.GuardHolds(g); !must {
			return false
		}
	}
	return true
}

func (b *builder) fillRow(t *read.Table) bool {
	for _, c := range t.List.Columns {
		if b.exists(c) && !b.fill(c) {
			return false
		}
	}
	return b.fillLists(t.List.Lists) && (len(t.List.Columns) > 0 || b.grow(1))
}

func (b *builder) fillLists(lists []*model.List) bool {
	for _, l := range lists {
		if b.exists(l.Size) && *b.at.Slot(l) == nil && !b.fillList(l) {
			return false
		}
	}
	return true
}

func (b *builder) fillList(l *model.List) bool {
	size, _ := b.at.Eval(l.Count)
	b.isTooLarge = b.isTooLarge || exact.Of(model.MaxValues).Less(size)
	if b.isTooLarge || !b.Confine(l.Size, exact.Point(size)) {
		return false
	}
	t := &read.Table{List: l, Size: size.Clamped()}
	*b.at.Slot(l), b.at.Tables[l.ID] = t, t
	b.rooms[l.ID] = b.rooms[l.Parent.ID] / max(t.Size, 1)
	before := b.Work
	b.trackers[l.ID] = b.at.TrackersFor(t)
	b.Work += int(t.Size) * len(l.Columns) // the chooser plans them all
	b.planning = max(b.planning, b.Work-before)
	b.grow(0)
	totals := make([]model.RunningTotal, len(l.Totals))
	for i, total := range l.Totals {
		totals[i] = model.RunningTotal{Done: total.Fold.Neutral(), Term: b.TermOf(total), RowsLeft: t.Size - 1}
	}
	b.setCourses(t)
	b.chooser.begin(l)
	b.RunningTotals[l.ID] = totals
	isFilled := !l.IsPlain || b.addPlainRows(t)
	for isFilled && int64(t.Rows) < t.Size {
		isFilled = b.addRow(t)
	}
	b.RunningTotals[l.ID] = nil
	if !isFilled {
		return false
	}
	sortByWords(t)
	breakCycles(t)
	for i, total := range l.Totals {
		if !totals[i].Done.IsInfinite() && !b.Confine(total, exact.Point(totals[i].Done)) {
			return false
		}
	}
	return true
}

// addPlainRows is addRow for the commonest lists, which need no narrowing.
func (b *builder) addPlainRows(t *read.Table) bool {
	l := t.List
	values := int(t.Size) * len(l.Columns)
	if !b.grow(values) {
		return false
	}
	t.Rows, t.Numbers, t.Marks = int(t.Size), make([]int64, values), slices.Repeat([]int32{1}, values)
	for _, c := range l.Columns {
		low, high := b.rangeOf(c)
		for row := range t.Rows {
			b.at.Rows[l.ID] = row
			value := min(max(b.chooser.number(c, low, high), low), high)
			if c.Sieve != nil {
				value, _ = exact.Nearest(c.Sieve, value, low, high)
			}
			t.Numbers[t.Place(row, c)] = value
		}
	}
	return true
}

func (b *builder) addRow(t *read.Table) bool {
	l, row := t.List, t.Rows
	t.AddRow()
	b.at.Rows[l.ID] = row
	for i := range b.RunningTotals[l.ID] {
		b.RunningTotals[l.ID][i].RowsLeft = b.rowsLeft(l)
	}
	b.reserveElements(l)
	chooser, values, mark := b.chooser, b.values, b.Mark()
	defer func() { b.chooser = chooser }()
	for try := 1; ; try++ {
		isFilled := b.Confine(l.Index, exact.Point(exact.Of(row+1))) && b.recall(l.Earlier) &&
			b.fillRow(t) && !b.startsWithMark(l)
		b.Undo(mark)
		if isFilled {
			break
		}
		if try == rowTries(t.Size) || b.retrier == nil || !b.grow(0) {
			return false
		}
		clear(t.RowMarks(row))
		clear(t.RowLists(row))
		b.chooser, b.values = b.retrier, values
	}
	for _, tr := range b.trackers[l.ID] {
		if b.at.HasAll(tr.Cells) {
			tr.Add()
		}
	}
	for i, total := range l.Totals {
		if term, isThere := b.at.TermOf(total); isThere {
			b.RunningTotals[l.ID][i].Done, _ = total.Fold.Apply(b.RunningTotals[l.ID][i].Done, term)
		}
	}
	return true
}

func (b *builder) startsWithMark(l *model.List) bool {
	if !b.at.StartsWithMark(l) {
		return false
	}
	b.Blamed = l.Marked.Until.Source
	return true
}

func (b *builder) rowsLeft(l *model.List) int64 {
	return b.at.Tables[l.ID].Size - int64(b.at.Rows[l.ID]) - 1
}

func (b *builder) fill(c *model.Cell) bool {
	if c.IsWord() && !b.fillCountsOf(c) {
		return false
	}
	if c.IsExtent || c.List.Depth == 0 {
		b.shorten(c.List, b.rooms[c.List.ID])
	}
	low, high := b.rangeOf(c)
	if low > high {
		return false
	}
	want := min(max(b.chooser.number(c, low, high), low), high)
	if c.IsWord() {
		return b.fillWord(c, want)
	}
	if b.retrier != nil {
		want = b.sift(c, want, low, high)
	}
	return b.grow(1) && (b.place(c, want, low, high) ||
		b.retrier != nil && !b.isUsedUp(c, low, high) && b.seek(c, want, low, high))
}

// isUsedUp reports whether earlier rows have taken all of a range, as the edges at a vertex of a dense graph may.
func (b *builder) isUsedUp(c *model.Cell, low, high int64) bool {
	return slices.ContainsFunc(b.trackers[c.List.ID], func(tr *read.Tracker) bool {
		return tr.Last() == c && b.at.HasAll(tr.Cells) && tr.HasTakenAll(low, high)
	})
}

// fillCountsOf fills the lists whose totals a word's pattern names.
func (b *builder) fillCountsOf(word *model.Cell) bool {
	for _, c := range word.CountCells {
		if c.Kind == model.TotalCell && c.List == word.List && !b.fillLists(c.List.Lists[:c.Over.Slot+1]) {
			return false
		}
	}
	return true
}

// shorten keeps what lies in a row short, so far as the bounds let it.
func (b *builder) shorten(l *model.List, room int64) {
	for _, c := range l.Columns {
		if c.IsWord() {
			b.shortenTo(c, max(min(b.longest, room), b.lengthToDiffer(c)))
		}
	}
	for _, inner := range l.Lists {
		b.shortenTo(inner.Size, min(b.longest, room/b.leastRow(inner)))
		b.shorten(inner, room/max(b.Domains[inner.Size.ID].Low.Clamped(), 1))
	}
}

// leastRow is how much room a row of the list needs.
func (b *builder) leastRow(l *model.List) int64 {
	values := max(l.LeastRow, int64(len(l.Columns)))
	for _, c := range l.Columns {
		if c.IsWord() {
			values += max(b.lengthToDiffer(c)-max(b.format.Domains[c.ID].Low.Clamped(), 1), 0)
		}
	}
	return values
}

// lengthToDiffer is how long distinct words must be for their list to have plenty of them to choose from.
func (b *builder) lengthToDiffer(c *model.Cell) int64 {
	if !c.MustDiffer() || len(c.Pattern.Letters) < 2 {
		return 0
	}
	const plenty = 16
	rows := max(min(b.Domains[c.List.Size.ID].High.Clamped(), b.longest), 1)
	length := math.Ceil(math.Log(plenty*float64(rows)) / math.Log(float64(len(c.Pattern.Letters))))
	return min(int64(length), b.Domains[c.ID].High.Clamped(), rows)
}

func (b *builder) shortenTo(c *model.Cell, longest int64) {
	// A bound may rule out more short lengths than the interval shows.
	low, high := b.Domains[c.ID].Ends()
	for longest = max(longest, low, 1); longest < min(high, model.MaxValues); longest *= 2 {
		if b.Confine(c, exact.AtMost(exact.Of(longest))) {
			return
		}
	}
}

// rangeOf is the cell's domain, less what the order of its list rules out.
func (b *builder) rangeOf(c *model.Cell) (low, high int64) {
	domain := b.Domains[c.ID]
	for _, tr := range b.trackers[c.List.ID] {
		if !tr.Kind.IsOrder() || tr.Last() != c || c.IsWord() || tr.Rows == 0 {
			continue
		}
		next := exact.Of(tr.Previous)
		if tr.Kind.IsStrict() {
			next = next.Add(exact.Of(tr.Kind.Direction()))
		}
		if tr.Kind.Direction() > 0 {
			domain.Low = exact.Greater(domain.Low, next)
		} else {
			domain.High = exact.Lesser(domain.High, next)
		}
	}
	if domain.IsEmpty() {
		return 1, 0
	}
	return b.onCourse(c, domain.Low.Clamped(), domain.High.Clamped())
}

// place gives the cell the wanted value, or a free one near it.
func (b *builder) place(c *model.Cell, want, low, high int64) bool {
	if c.IsWord() || c.Kind == model.TallyCell { // the word itself is still to come
		return b.Confine(c, exact.Point(exact.Of(want)))
	}
	value, isFound := want, true
	t, place := b.at.Find(c)
	t.Marks[place] = 1
	for _, tr := range b.trackers[c.List.ID] {
		if isFound && b.retrier != nil && tr.Last() == c && b.at.HasAll(tr.Cells) {
			value, isFound = tr.Fit(value, low, high, b.rowsLeft(c.List))
		}
	}
	t.Numbers[place] = value
	return isFound && !b.clashes(c) && b.Confine(c, exact.Point(exact.Of(value)))
}

func (b *builder) clashes(c *model.Cell) bool {
	for _, tr := range b.trackers[c.List.ID] {
		isSortedLater := tr.Kind.IsOrder() && c.IsWord()
		if tr.Last() == c && !isSortedLater && b.at.HasAll(tr.Cells) && tr.Clash() != read.NoClash {
			b.Blamed = tr.Source
			return true
		}
	}
	return false
}

func (b *builder) fillWord(c *model.Cell, length int64) bool {
	if c.IsSifted || len(c.Measures) > 0 {
		mark := b.Mark()
		length, _ = b.settle(c, length)
		b.Undo(mark)
	}
	if !b.grow(int(min(length, read.BeyondAnyWord))) {
		return false
	}
	shape := b.at.ShapeOf(c.Pattern)
	word, isFound := b.chooser.word(c, shape, length), true
	if len(c.Measures)+len(c.Spellings) > 0 {
		word, isFound = b.mendWord(c, word, shape)
	}
	t, place := b.at.Find(c)
	t.Words[place], t.Numbers[place], t.Marks[place] = word, int64(utf8.RuneCountInString(word)), 1
	return isFound && !b.clashes(c) && b.Confine(c, exact.Point(exact.Of(t.Numbers[place]))) && b.recall(c.Measures)
}

// recall tells the rules the values of cells that follow from those already built.
func (b *builder) recall(cells []*model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c *model.Cell) bool {
		value, isThere := b.at.ValueOf(c)
		return isThere && !b.Confine(c, exact.Point(value))
	})
}

// sortByWords puts finished rows in order, which is far easier than spelling each word above the last.
func sortByWords(t *read.Table) {
	for _, pr := range t.List.Properties {
		if c := pr.Last(); pr.Kind.IsOrder() && c.IsWord() {
			t.SortRows(func(a, b int) int {
				return pr.Kind.Direction() * cmp.Compare(t.Words[t.Place(a, c)], t.Words[t.Place(b, c)])
			})
		}
	}
}
