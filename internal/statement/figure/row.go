package figure

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
)

// item is a literal, a value, or a run of values such as A_1 … A_N.
type item struct {
	formula.Symbol // a subscript that runs over a list is empty
	isLiteral      bool
	run            *span
}

// span is the subscripts of a list's first element and its last.
type span struct {
	first, last string
	growth      int // how much longer each row of a triangular table is than the row before
}

// symbolsOf cuts a picture's lines into items of one symbol each. It returns nil if some line is anything else.
func symbolsOf(texts []string) (rows [][]item) {
	const numbered = `(?m)^(\$\\\w+\{(?i:query|case|test)\}) +(\w\$)$` // the 1 of "query 1" is a subscript
	texts = strings.Split(pattern.Compiled(numbered).ReplaceAllString(strings.Join(texts, "\n"), "${1}_$2"), "\n")
	for _, text := range withSubscripts(texts) {
		row := symbolsIn(text)
		if row == nil {
			return nil
		}
		rows = append(rows, row)
	}
	partSubscripts(rows)
	return rows
}

func symbolsIn(text string) (row []item) {
	if strings.Trim(formula.Plain(text), ".:：* "+formula.Dots) == "" {
		return []item{{Symbol: formula.Symbol{Base: formula.Dots}}}
	}
	for i, part := range strings.Split(text, "`") {
		if i%2 == 1 {
			for word := range strings.FieldsSeq(part) {
				row = append(row, literal(word))
			}
			continue
		}
		symbols := formula.List(pattern.Compiled(` *(_) *|\|`).ReplaceAllString(part, "$1"))
		if symbols == nil && formula.Plain(part) != "" {
			return nil
		}
		for _, s := range symbols {
			row = append(row, item{Symbol: s, isLiteral: s.IsNumber()})
		}
	}
	return slices.CompactFunc(row, func(a, b item) bool { return a.IsDots() && b.IsDots() })
}

func literal(text string) item { return item{Symbol: formula.Symbol{Base: text}, isLiteral: true} }

// withSubscripts mends a picture that was copied without them: A1 A2 … AN.
func withSubscripts(texts []string) []string {
	whole := formula.Plain(strings.Join(texts, "\n"))
	if !strings.ContainsAny(strings.Join(texts, ""), "${") { // typed without braces: A_N-1
		whole = pattern.Compiled(`_(\w+[-+]\w+)`).ReplaceAllString(whole, "_{$1}")
		texts = strings.Split(whole, "\n")
	}
	if strings.ContainsAny(whole, "_[`") || !pattern.Matches(`(?m)[:,…]|^\.$`, whole) {
		return texts
	}
	whole = pattern.Compiled(`(,) | ?([-+]) ?`).ReplaceAllString(whole, "$1$2")
	var stems []string
	for _, match := range pattern.Compiled(`(?:^|[\s…])([A-Za-z]+)[012]`).FindAllStringSubmatch(whole, -1) {
		stems = append(stems, match[1])
	}
	mend := func(word string) string { return withSubscript(word, stems) }
	return strings.Split(pattern.Compiled(`[^\s…]+`).ReplaceAllStringFunc(whole, mend), "\n")
}

// withSubscript takes what follows a stem as its subscripts, which may have their own: A1,K1.
func withSubscript(word string, stems []string) string {
	for _, stem := range stems {
		rest, isOfStem := strings.CutPrefix(word, stem)
		if !isOfStem || !pattern.Matches(`^\w`, rest) {
			continue
		}
		elements := []string{rest}
		if strings.Contains(rest, ",") { // the letters of a word: C1,1C1,2
			elements = strings.Split(rest, stem)
		}
		for i, element := range elements {
			subscripts := strings.Split(element, ",")
			for j, s := range subscripts {
				subscripts[j] = withSubscript(s, stems)
			}
			elements[i] = stem + "_{" + strings.Join(subscripts, ",") + "}"
		}
		return strings.Join(elements, "")
	}
	return word
}

// partSubscripts puts in the commas that a table such as a_{11} … a_{HW} lacks.
func partSubscripts(rows [][]item) {
	isTable := map[string]bool{}
	for _, it := range slices.Concat(rows...) {
		if _, isKnown := isTable[it.Base]; !isKnown && len(it.Subscripts) > 0 {
			isTable[it.Base] = len(it.Subscripts) == 1 && pattern.Matches(`^(11|12|00|01)$`, it.Subscripts[0])
		}
	}
	for _, row := range rows {
		for i, it := range row {
			if !isTable[it.Base] || len(it.Subscripts) != 1 {
				continue
			}
			if parts := pattern.Groups(`^[{(]?(\w(?:-\d)?)[})]?(.+)$`, it.Subscripts[0]); parts != nil {
				row[i].Subscripts = parts
			}
		}
	}
}

// runningPlace returns the one subscript in which two elements of a list differ, or -1.
func runningPlace(a, b item) int {
	place := -1
	if a.Base != b.Base || a.isLiteral || len(a.Subscripts) != len(b.Subscripts) {
		return -1
	}
	for i, s := range a.Subscripts {
		if s == b.Subscripts[i] || s == "" || b.Subscripts[i] == "" {
			continue
		}
		if place >= 0 {
			return -1
		}
		place = i
	}
	return place
}

// follows reports whether b is the element after a, by the subscript at a place.
func follows(a, b item, place int) bool {
	if place < 0 || runningPlace(a, b) != place {
		return false
	}
	before, errBefore := strconv.Atoi(a.Subscripts[place])
	after, errAfter := strconv.Atoi(b.Subscripts[place])
	if errBefore != nil {
		return errAfter != nil // as N-1 and N
	}
	return errAfter == nil && after == before+1
}

// extent returns the first and the last element of the list that the elements from and to belong to.
func extent(elements []item, from, to, step, place int) (first, last int) {
	for from >= step && follows(elements[from-step], elements[from], place) {
		from -= step
	}
	for to+step < len(elements) && follows(elements[to], elements[to+step], place) {
		to += step
	}
	return from, to
}

// withRuns turns each list of a row into one item. It returns nil if dots stand anywhere else.
func (p *parser) withRuns(row []item) []item {
	gather := func(from, to, place int) int {
		first, last := extent(row, from, to, 1, place)
		run := row[last].runningAt(place)
		run.IsJoined = slices.ContainsFunc(row[first+1:last+1], func(it item) bool { return it.IsJoined })
		run.run = &span{first: row[first].Subscripts[place], last: row[last].Subscripts[place]}
		if to-from > 1 || run.IsJoined || !p.areAllNamed(row[first:last+1]) {
			row = slices.Replace(row, first, last+1, run)
			return first
		}
		return last
	}
	for i := 0; i < len(row); i++ {
		if !row[i].IsDots() {
			continue
		}
		if i == 0 || i+1 == len(row) || runningPlace(row[i-1], row[i+1]) < 0 {
			return nil
		}
		i = gather(i-1, i+1, runningPlace(row[i-1], row[i+1]))
	}
	for i := 0; i+1 < len(row); i++ {
		place := runningPlace(row[i], row[i+1])
		if row[i].run == nil && row[i+1].run == nil && follows(row[i], row[i+1], place) && row[i].isNumbered(place) {
			i = gather(i, i+1, place)
		}
	}
	return row
}

func (it item) isNumbered(place int) bool { return pattern.Matches(`^\d+$`, it.Subscripts[place]) }

func (it item) runningAt(place int) item {
	it.Subscripts = slices.Clone(it.Subscripts)
	it.Subscripts[place] = ""
	return it
}
