package guess

import (
	"cmp"
	"math"
	"slices"
)

const (
	mostScalars  = 6 // on a line
	mostSteps    = 12
	mostCaseSize = 6 // in steps
	mostLayouts  = 24
	mostGain     = 30 // that a look at the values may give one layout over another
	blockWork    = 10 // of making a block, in lines to read
)

// How long a search may take, in lines to read.
const (
	thoroughWork = 1_000_000
	quickWork    = 60_000 // as one step in reading a statement
)

// search builds layouts a step at a time, and keeps only the cheapest at each length.
type search struct {
	lines [][]token
	work  int // what is left, in lines to read
}

// partial is a block that fits the lines up to its end.
type partial struct {
	steps []*step
	scope []*field
	end   int
	cost  int
}

// findLayouts returns the cheapest layouts that fit all the lines.
func findLayouts(lines [][]token, work int) (layouts [][]*step) {
	s := search{lines: lines, work: work + 100*len(lines)}
	found := s.blocks(partial{}, false)
	sortByCost(found)
	for _, p := range found {
		if p.end == len(lines) && len(layouts) < mostLayouts {
			layouts = append(layouts, p.steps)
		}
	}
	if len(lines) <= mostSteps {
		layouts = append(layouts, spelledOut(lines))
	}
	return layouts
}

// spelledOut has no counts at all, so it always fits.
func spelledOut(lines [][]token) (steps []*step) {
	for _, line := range lines {
		steps = append(steps, lineShapes(line, nil)[0])
	}
	return steps
}

func sortByCost(blocks []partial) {
	slices.SortStableFunc(blocks, func(a, b partial) int { return cmp.Compare(a.cost, b.cost) })
}

// blocks returns blocks of every length. Those of a case fit the first case, and may not fit the others.
func (s *search) blocks(start partial, isCase bool) (all []partial) {
	rounds := mostSteps
	if isCase {
		rounds = mostCaseSize
	}
	hopeless := math.MaxInt
	for present := []partial{start}; rounds > 0; rounds-- {
		var longer []partial
		for _, p := range present {
			if p.end == len(s.lines) && !isCase {
				hopeless = min(hopeless, p.cost+mostGain)
			} else if p.end < len(s.lines) && p.cost < hopeless && s.work > 0 {
				longer = append(longer, s.extend(p, isCase)...)
			}
		}
		present = cheapest(longer)
		all = append(all, present...)
	}
	return all
}

// cheapest keeps some for each end, since a block that has read less costs less.
func cheapest(blocks []partial) (kept []partial) {
	const mostForAnEnd, most = 12, 72
	sortByCost(blocks)
	ends := map[int]int{}
	for _, p := range blocks {
		ends[p.end]++
		if ends[p.end] <= mostForAnEnd && len(kept) < most {
			kept = append(kept, p)
		}
	}
	return kept
}

func (s *search) extend(p partial, isCase bool) (longer []partial) {
	for _, next := range s.proposals(p, isCase) {
		if s.work <= 0 {
			break
		}
		r := reader{lines: s.lines, at: p.end}
		fits := r.step(next, nil)
		s.work -= 1 + r.at - p.end
		if fits {
			s.work -= blockWork
			steps := append(slices.Clip(p.steps), next)
			cost := layoutCost(steps, counters(steps))
			longer = append(longer, partial{steps: steps, scope: widen(p.scope, next.fields), end: r.at, cost: cost})
		}
	}
	return longer
}

func (s *search) proposals(p partial, isCase bool) []*step {
	line, counts := s.lines[p.end], countsOf(p.scope)
	rows := append(lineShapes(line, counts), &step{isChoice: true})
	var endings []*count
	if !isCase && len(p.steps) <= 2 {
		endings = s.endings(p.end)
	}
	var steps []*step
	for _, c := range endings {
		for _, row := range rows {
			steps = append(steps, &step{repeats: c, body: []*step{row}})
		}
	}
	if !isCase && len(p.steps) <= 3 && (len(counts) > 0 || p.end == 0 && len(endings) > 0) {
		steps = append(steps, s.cases(p, endings)...)
	}
	if p.end == 0 && len(line) <= 4 && !s.isTable() && !isText(line) {
		return append(steps, &step{fields: scalars(line)})
	}
	return slices.Concat(lineShapes(line, counts), s.counted(p, rows, isCase), steps)
}

// counted proposes repeats of one line that a name or a constant counts.
func (s *search) counted(p partial, rows []*step, isCase bool) (steps []*step) {
	for _, c := range append(countsOf(p.scope), s.constants(p.end)...) {
		switch times := c.value(); {
		case times == 0 && isCase && len(p.steps) > 0:
			steps = append(steps, unseen(c)...)
		case times > 0 && times <= len(s.lines)-p.end:
			for _, row := range rows {
				steps = append(steps, &step{repeats: &c, body: []*step{row}})
			}
		}
	}
	return steps
}

// cases proposes repeats of several lines. They are many, so they get only a part of the work.
func (s *search) cases(p partial, endings []*count) (steps []*step) {
	inner := search{lines: s.lines, work: s.work / 4}
	s.work -= inner.work
	start := partial{scope: p.scope, end: p.end}
	if p.end == 1 && len(p.scope) == 1 {
		start.scope = nil // the number of cases counts nothing within one
	}
	bodies := inner.blocks(start, true)
	s.work += inner.work
	for _, body := range bodies {
		for _, f := range p.scope {
			if c := (count{of: f, form: plain}); len(body.steps) > 1 && c.value() > 0 {
				steps = append(steps, &step{repeats: &c, body: body.steps})
			}
		}
		for _, c := range endings {
			if len(body.steps) > 1 && p.end == 0 {
				steps = append(steps, &step{repeats: c, body: body.steps})
			}
		}
	}
	return steps
}

// isTable reports whether all the lines are of one width, so that the first may be a row like the others.
func (s *search) isTable() bool { return len(s.lines) >= 3 && s.runAt(0) == len(s.lines) }

// runAt counts the lines of one width.
func (s *search) runAt(start int) int {
	end := start
	for end < len(s.lines) && len(s.lines[end]) == len(s.lines[start]) {
		end++
	}
	s.work -= (end - start) / 16
	return end - start
}

// constants serve rows that nothing counts, as on a chessboard.
func (s *search) constants(start int) []count {
	run := s.runAt(start)
	if run >= 3 && run*len(s.lines[start]) > 4 {
		return []count{constant(run)}
	}
	return nil
}

// lineShapes proposes single values, an array, a text, and an array after a few single values.
func lineShapes(line []token, counts []count) (shapes []*step) {
	if len(line) <= mostScalars {
		shapes = append(shapes, &step{fields: scalars(line)})
	} else {
		shapes = append(shapes, &step{fields: []*field{{length: new(constant(len(line)))}}})
	}
	if last := line[len(line)-1:]; len(line) > mostScalars && isMark(last) {
		shapes = append(shapes, &step{fields: []*field{{length: until(last)}}})
	}
	if isText(line) {
		shapes = append(shapes, &step{fields: []*field{{isText: true}}})
	}
	for _, c := range counts {
		if c.value() == len(line) {
			shapes = append(shapes, &step{fields: []*field{{length: &c}}})
		}
	}
	for lead := 1; lead <= min(len(line), 3); lead++ {
		for i, t := range line[:lead] {
			if t.isInteger && t.number == int64(len(line)-lead) {
				fields := scalars(line[:lead])
				array := &field{length: &count{of: fields[i], form: plain}}
				shapes = append(shapes, &step{fields: append(fields, array)})
			}
		}
	}
	return shapes
}

// unseen proposes what a later case may have where the first has nothing, as a tree of one vertex has no edges.
func unseen(c count) []*step {
	steps := []*step{{fields: []*field{{length: &c}}}}
	for width := 1; width <= 3; width++ {
		steps = append(steps, &step{repeats: &c, body: []*step{{fields: scalars(make([]token, width))}}})
	}
	return steps
}
