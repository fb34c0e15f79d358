package format

import (
	"cmp"
	"math"
	"slices"
	"unicode/utf8"
)

// chooser says which values it would like. The builder takes the nearest that the format allows.
type chooser interface {
	begin(l *list) // the list's size is known, and its rows come next
	number(c *cell, low, high int64) int64
	word(c *cell, s *shape, length int64) string
}

// builder makes one input, value by value. In each row the single values come before the lists,
// whatever the layout, so that a bound such as "k <= max(a)" never has to wait for a value.
type builder struct {
	*narrower
	format  *Format
	at      *cursor
	chooser chooser
	rescuer chooser // takes over a row that came to a dead end; if nil, a wish is met exactly or not at all

	longest     int64   // lists and words stay within it, where their bounds allow
	rooms       []int64 // by list: how many values a row may hold, likewise
	trackers    [][]*tracker
	values      int
	isTooLarge  bool
	mostWork    int
	valuesSoFar int // the most that values has been
}

const rowTries = 8

func (f *Format) newBuilder(longest, room int) *builder {
	e := &effort{}
	b := &builder{
		narrower: f.newNarrower(e), format: f, at: f.newCursor(newRoot(f), e), mostWork: mostWork,
		longest: int64(longest), rooms: make([]int64, len(f.lists)), trackers: make([][]*tracker, len(f.lists)),
	}
	b.rooms[0] = int64(room)
	return b
}

// build returns the input, or else the line of the format that stood in the way.
func (b *builder) build() (*Input, source) {
	root := b.at.tables[0]
	if b.grow(0); !b.fillRow(root) {
		if b.blamed == nil {
			return nil, source{}
		}
		return nil, b.blamed.source
	}
	if found := b.format.check(root, false); found != nil {
		return nil, found.source
	}
	in := b.format.newInput(root)
	if b.isTooLarge = len(in.Text) > MaxTestBytes; b.isTooLarge {
		return nil, source{}
	}
	return in, source{}
}

// grow counts values. Only getting further earns more work, so dead ends soon use it up.
func (b *builder) grow(values int) bool {
	b.values += values
	b.valuesSoFar = max(b.valuesSoFar, b.values)
	b.allowed = min((2000+b.valuesSoFar)*(300+10*len(b.queued)), b.mostWork)
	b.isTooLarge = b.isTooLarge || b.values > MaxValues
	return !b.isTooLarge && !b.isSpent()
}

func (b *builder) exists(c *cell) bool {
	for _, g := range c.guards {
		if _, must := b.holds(g); !must {
			return false
		}
	}
	return true
}

func (b *builder) fillRow(t *table) bool {
	for _, c := range t.list.columns {
		if b.exists(c) && !b.fill(c) {
			return false
		}
	}
	return b.fillLists(t.list.lists) && (len(t.list.columns) > 0 || b.grow(1))
}

func (b *builder) fillLists(lists []*list) bool {
	for _, l := range lists {
		if b.exists(l.size) && *b.at.slot(l) == nil && !b.fillList(l) {
			return false
		}
	}
	return true
}

func (b *builder) fillList(l *list) bool {
	size, _ := b.at.eval(l.count)
	if b.isTooLarge = b.isTooLarge || whole(MaxValues).less(size); b.isTooLarge || !b.confine(l.size, point(size)) {
		return false
	}
	t := &table{list: l, size: size.clamped()}
	*b.at.slot(l), b.at.tables[l.id] = t, t
	b.rooms[l.id] = b.rooms[l.parent.id] / max(t.size, 1)
	b.trackers[l.id] = b.at.trackersFor(t)
	tallies := make([]tally, len(l.totals))
	for i, total := range l.totals {
		tallies[i] = tally{done: total.fold.neutral(), term: b.termOf(total), rowsLeft: t.size - 1}
	}
	b.chooser.begin(l)
	b.tallies[l.id] = tallies
	isFilled := !l.isPlain || b.addPlainRows(t)
	for isFilled && int64(t.rows) < t.size {
		isFilled = b.addRow(t)
	}
	if b.tallies[l.id] = nil; !isFilled {
		return false
	}
	sortByWords(t)
	for i, total := range l.totals {
		if tallies[i].done.abs().cmp(endless) != 0 && !b.confine(total, point(tallies[i].done)) {
			return false
		}
	}
	return true
}

// addPlainRows is addRow for the commonest lists, which need no narrowing.
func (b *builder) addPlainRows(t *table) bool {
	l := t.list
	values := int(t.size) * len(l.columns)
	if !b.grow(values) {
		return false
	}
	t.rows, t.numbers, t.marks = int(t.size), make([]int64, values), slices.Repeat([]int32{1}, values)
	for _, c := range l.columns {
		low, high := b.rangeOf(c)
		for row := range t.rows {
			b.at.rows[l.id] = row
			t.numbers[t.place(row, c)] = min(max(b.chooser.number(c, low, high), low), high)
		}
	}
	return true
}

func (b *builder) addRow(t *table) bool {
	l, row := t.list, t.rows
	t.addRow()
	b.at.rows[l.id] = row
	for i := range b.tallies[l.id] {
		b.tallies[l.id][i].rowsLeft = b.rowsLeft(l)
	}
	chooser, values, mark := b.chooser, b.values, b.mark()
	defer func() { b.chooser = chooser }()
	for try := 1; ; try++ {
		isFilled := b.confine(l.index, point(whole(row+1))) && b.fillRow(t)
		if b.undo(mark); isFilled {
			break
		}
		if try == rowTries || b.rescuer == nil || !b.grow(0) {
			return false
		}
		clear(t.rowMarks(row))
		clear(t.rowLists(row))
		b.chooser, b.values = b.rescuer, values
	}
	for _, tr := range b.trackers[l.id] {
		if b.at.hasAll(tr.cells) {
			tr.add()
		}
	}
	for i, total := range l.totals {
		if term, isThere := b.at.eval(total.term); isThere {
			b.tallies[l.id][i].done, _ = total.fold.apply(b.tallies[l.id][i].done, term)
		}
	}
	return true
}

func (b *builder) rowsLeft(l *list) int64 { return b.at.tables[l.id].size - int64(b.at.rows[l.id]) - 1 }

func (b *builder) fill(c *cell) bool {
	if c.kind == wordCell && !b.fillCountsOf(c) {
		return false
	}
	if c.isExtent || c.list.depth == 0 {
		b.shorten(c.list, b.rooms[c.list.id])
	}
	low, high := b.rangeOf(c)
	if low > high {
		return false
	}
	want := min(max(b.chooser.number(c, low, high), low), high)
	if c.kind == wordCell {
		return b.fillWord(c, want)
	}
	return b.grow(1) && (b.place(c, want, low, high) || b.rescuer != nil && b.seek(c, want, low, high))
}

// fillCountsOf fills the lists whose totals a word's pattern names.
func (b *builder) fillCountsOf(word *cell) bool {
	for _, c := range word.countCells {
		if c.kind == totalCell && c.list == word.list && !b.fillLists(c.list.lists[:c.over.slot+1]) {
			return false
		}
	}
	return true
}

// shorten keeps what lies in a row short, so far as the bounds let it.
func (b *builder) shorten(l *list, room int64) {
	for _, c := range l.columns {
		if c.kind == wordCell {
			b.shortenTo(c, min(b.longest, room))
		}
	}
	for _, inner := range l.lists {
		b.shortenTo(inner.size, min(b.longest, room/int64(max(len(inner.columns), 1))))
		b.shorten(inner, room/max(b.domains[inner.size.id].low.clamped(), 1))
	}
}

func (b *builder) shortenTo(c *cell, longest int64) {
	// A bound may rule out more short lengths than the interval shows.
	for longest = max(longest, b.domains[c.id].low.clamped(), 1); longest < min(b.domains[c.id].high.clamped(), MaxValues); longest *= 2 {
		if b.confine(c, atMost(whole(longest))) {
			return
		}
	}
}

// rangeOf is the cell's domain, less what the order of its list rules out.
func (b *builder) rangeOf(c *cell) (low, high int64) {
	domain := b.domains[c.id]
	for _, tr := range b.trackers[c.list.id] {
		if !tr.kind.isOrder() || tr.last() != c || c.kind == wordCell {
			continue
		}
		gap := zero
		if tr.kind == increasing {
			gap = one
		}
		if tr.rows > 0 {
			domain.low = greater(domain.low, whole(tr.previous).add(gap))
		}
		if !c.isOptional(c.list) && !c.hasRowBound {
			domain.high = domain.high.sub(gap.mul(whole(b.rowsLeft(c.list))))
		}
	}
	if domain.isEmpty() {
		return 1, 0
	}
	return domain.low.clamped(), domain.high.clamped()
}

// place gives the cell the wanted value, or a free one near it.
func (b *builder) place(c *cell, want, low, high int64) bool {
	value, isFound := want, true
	t, place := b.at.find(c)
	t.marks[place] = 1
	for _, tr := range b.trackers[c.list.id] {
		if isFound && b.rescuer != nil && tr.last() == c && b.at.hasAll(tr.cells) {
			value, isFound = tr.fit(value, low, high, b.rowsLeft(c.list))
		}
	}
	t.numbers[place] = value
	return isFound && !b.clashes(c) && b.confine(c, point(whole(value)))
}

func (b *builder) clashes(c *cell) bool {
	for _, tr := range b.trackers[c.list.id] {
		isSortedLater := tr.kind.isOrder() && c.kind == wordCell
		if tr.last() == c && !isSortedLater && b.at.hasAll(tr.cells) && tr.clash() != noClash {
			b.blamed = &rule{source: tr.source}
			return true
		}
	}
	return false
}

// seek looks on both sides of a value that didn't do.
func (b *builder) seek(c *cell, want, low, high int64) bool {
	stepsUp, stepsDown := 150, 150
	return want < high && b.seekFrom(c, want+1, high, &stepsUp) || want > low && b.seekFrom(c, want-1, low, &stepsDown)
}

// seekFrom halves a range, the nearer half first, and drops each half that the rules refuse as a whole.
func (b *builder) seekFrom(c *cell, near, far int64, steps *int) bool {
	mark := b.mark()
	if *steps--; *steps < 0 || !b.confine(c, interval{whole(min(near, far)), whole(max(near, far))}) {
		return false
	}
	low, high := b.domains[c.id].low.clamped(), b.domains[c.id].high.clamped()
	b.undo(mark)
	step := int64(cmp.Compare(far, near))
	if near, far = low, high; step < 0 {
		near, far = high, low
	}
	if b.place(c, near, low, high) {
		return true
	}
	if near == far {
		return false
	}
	middle := near + step*int64(min((uint64(high)-uint64(low)+1)/2, math.MaxInt64))
	return b.seekFrom(c, near+step, middle, steps) || middle != far && b.seekFrom(c, middle+step, far, steps)
}

func (b *builder) fillWord(c *cell, length int64) bool {
	if !b.grow(int(min(length, beyondAnyWord))) {
		return false
	}
	word := b.chooser.word(c, b.at.shapeOf(c.pattern), length)
	t, place := b.at.find(c)
	t.words[place], t.numbers[place], t.marks[place] = word, int64(utf8.RuneCountInString(word)), 1
	return !b.clashes(c) && b.confine(c, point(whole(t.numbers[place])))
}

// sortByWords puts finished rows in order, which is far easier than spelling each word above the last.
func sortByWords(t *table) {
	for _, pr := range t.list.properties {
		if c := pr.last(); pr.kind.isOrder() && c.kind == wordCell {
			t.sortRows(func(a, b int) int { return cmp.Compare(t.words[t.place(a, c)], t.words[t.place(b, c)]) })
		}
	}
}

func (t *table) sortRows(compare func(a, b int) int) {
	order := make([]int, t.rows)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, compare)
	t.numbers, t.marks, t.words, t.lists = inRows(t.numbers, order), inRows(t.marks, order), inRows(t.words, order), inRows(t.lists, order)
}

func inRows[T any](values []T, order []int) (arranged []T) {
	for _, row := range order {
		width := len(values) / len(order)
		arranged = append(arranged, values[row*width:(row+1)*width]...)
	}
	return arranged
}
