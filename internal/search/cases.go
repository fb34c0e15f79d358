package search

import (
	"bytes"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// Cases together must give what each gives alone. But a format doesn't say whether its rows are separate cases, or
// operations on one structure. So the name of their count must say it, and no test with an answer may gainsay it.

// An input with more cases is cut into this many parts.
const mostParts = 4

// caseRules is what is known of the problem's cases.
type caseRules struct {
	list *model.List // nil if the format has none

	areTied      atomic.Bool // a right output isn't made of the cases' own
	haveSameSize atomic.Bool // some output has had as many words as its cases' own
	holding      sync.Once
	areBorneOut  bool // by a test with an answer
}

func caseListOf(p *problem.Problem) *model.List {
	if p.Format == nil || p.Solver != nil {
		return nil
	}
	return read.CaseList(p.Format)
}

func (c *caseRules) areNamed() bool {
	const name = `(?i)^(t|tt|tc|((n|num|number|no|cnt|count)_?(of)?_?)?(test|case|test_?case)s?_?(n|num|cnt|count)?)$`
	return pattern.Matches(name, c.list.Count.Cell.Name)
}

// areSure wants more than a letter: t may count days or turns, though those seldom have lists of their own.
func (c *caseRules) areSure() bool {
	isLetter := len(c.list.Count.Cell.Name) == 1
	return c.areNamed() && (!isLetter || c.areBorneOut || len(c.list.Lists) > 0)
}

// areLikely is also true under another name, if the rows have lists of their own.
func (c *caseRules) areLikely() bool { return c.list != nil && (c.areNamed() || len(c.list.Lists) > 0) }

// part is some of an input's cases, and the program's output on just those.
type part struct {
	from, to      int
	input, output []byte
}

// runParts returns nil unless there are several cases, and the program ends well on each part.
func (e *executor) runParts(t *trial, most int) (parts []part) {
	in := *t.in // others may be reading that one
	parsed := e.itself.problem.Parse(&in)
	if parsed == nil || parsed.Cases() < 2 {
		return nil
	}
	cases := parsed.Cases()
	count := min(cases, most)
	for i := range count {
		p := part{from: i * cases / count, to: (i + 1) * cases / count}
		alone := parsed.WithCases(p.from, p.to)
		if alone == nil {
			return nil
		}
		p.input = e.newTrial(e.itself.problem.InputOf(alone), t.plan).Input
		p.output = e.rerun(t, e.program, judge.Timed, p.input, true).Output
		if p.output == nil {
			return nil
		}
		parts = append(parts, p)
	}
	return parts
}

// joined is the parts' outputs, one after another.
type joined struct {
	text   []byte
	starts []int // of each part, in words
	words  int
}

// join gives the cases the numbers that they have in the whole output, as in "Case #2:".
func join(parts []part, whole [][]byte) (j joined) {
	for _, p := range parts {
		j.starts = append(j.starts, j.words)
		words, rest := bytes.Fields(p.output), p.output
		for i, word := range words {
			gap := bytes.Index(rest, word)
			j.text, rest = append(j.text, rest[:gap]...), rest[gap+len(word):]
			mayBeLabel := !isNumber(word) || i < len(words)-1
			if mayBeLabel && j.words < len(whole) && isRenumbered(word, whole[j.words], p) {
				word = whole[j.words]
			}
			j.text, j.words = append(j.text, word...), j.words+1
		}
		j.text = append(j.text, rest...)
		if len(p.output) > 0 && !bytes.HasSuffix(rest, []byte("\n")) {
			j.text = append(j.text, '\n')
		}
	}
	return j
}

func isNumber(word []byte) bool { return len(bytes.Trim(word, "-.0123456789")) == 0 }

// isRenumbered reports whether two words are the number of a case within a part, and within the whole input.
func isRenumbered(alone, together []byte, p part) bool {
	const label = `^(\D*)(\d+)(\D*|:.*)$`
	if bytes.Equal(alone, together) {
		return false
	}
	a, b := pattern.Groups(label, string(alone)), pattern.Groups(label, string(together))
	if a == nil || b == nil || a[0] != b[0] || a[2] != b[2] {
		return false
	}
	inPart, _ := strconv.Atoi(a[1])
	inWhole, _ := strconv.Atoi(b[1])
	return inPart <= p.to-p.from && inWhole == inPart+p.from
}

// firstDiffering returns the part in which the joined outputs first differ from the whole, given their dispute.
func (j joined) firstDiffering(d *dispute, whole [][]byte) int {
	word := 0
	if d != nil && d.difference != nil && !d.difference.IsUnordered {
		word = len(bytes.Fields(j.text[:d.Span.Start]))
	} else {
		for own := bytes.Fields(j.text); word < min(len(own), len(whole)) && bytes.Equal(own[word], whole[word]); {
			word++
		}
	}
	next, _ := slices.BinarySearch(j.starts, word+1)
	return next - 1
}

// disputeCases returns nil if the parts agree with the whole.
func (e *executor) disputeCases(t *trial, parts []part) *dispute {
	whole := bytes.Fields(t.timed.Output)
	j := join(parts, whole)
	if j.words == len(whole) {
		e.itself.cases.haveSameSize.Store(true)
	}
	if slices.EqualFunc(whole, bytes.Fields(j.text), bytes.Equal) { // a blank line may stand between cases
		return nil
	}
	d := e.itself.differ(t, judge.CasesAlone, t.timed.Output, j.text)
	i := j.firstDiffering(d, whole)
	isDenied := j.starts[i] < len(whole) && areOpposite(whole[j.starts[i]], parts[i].output)
	if d == nil && isDenied && e.itself.problem.Checker.Run == nil { // even where several answers are right
		d = &dispute{Disagreement: judge.Disagreement{Kind: judge.CasesAlone, Output: j.text}}
	}
	if d != nil {
		d.Case, d.LastCase, d.isSure = parts[i].from+1, parts[i].to, isDenied
	}
	return d
}

// areOpposite reports whether one output starts with "yes" and the other with "no".
func areOpposite(a, b []byte) bool {
	const verdict = `(?i)^\s*(yes|no)\b`
	x, y := pattern.Find(verdict, string(a)), pattern.Find(verdict, string(b))
	return x != "" && y != "" && len(x) != len(y)
}

// holdCasesToAnswers sees whether the cases are separate in the tests that are known to be answered rightly.
func (e *executor) holdCasesToAnswers() {
	const enough = 30
	rules, tried := &e.itself.cases, 0
	answered, _ := e.itself.kept()
	for _, kept := range answered {
		t := *kept
		parts := e.runParts(&t, mostParts)
		if parts == nil {
			continue
		}
		d := e.disputeCases(&t, parts)
		if d != nil {
			rules.areTied.Store(true)
		}
		rules.areBorneOut = true
		tried++
		if d != nil || tried == enough {
			return
		}
	}
}

// compareCases is for a trial without an answer.
func (e *executor) compareCases(t *trial) *dispute {
	self, rules := e.itself, &e.itself.cases
	if !rules.areLikely() {
		return nil
	}
	rules.holding.Do(e.holdCasesToAnswers)
	if rules.areTied.Load() || !rules.areNamed() && !rules.areBorneOut {
		return nil
	}
	parts := e.runParts(t, mostParts)
	if parts == nil {
		return nil
	}
	d := e.disputeCases(t, parts)
	if d == nil {
		self.count(&self.agreed.CasesAlone)
		return nil
	}
	self.count(&self.differed.CasesAlone)
	isUnique := d.isSure || self.problem.SeveralAnswers == sheet.No || self.problem.Checker.Run != nil
	mayBeChoice := !isUnique && (self.mayChoose() || isReordered(t.timed.Output, d.Output, parts))
	if mayBeChoice || !rules.haveSameSize.Load() || !e.arePartsSteady(t, parts) {
		return nil
	}
	if d.Case == 1 { // which depends on the cases after it
		rules.areTied.Store(true)
		return nil
	}
	// A program that has printed the very answer to several cases is unlikely to have had a choice.
	unlabelled := pattern.Compiled(`(?im)^(case|test|scenario)\D{0,7}\d+\S*`).ReplaceAll(d.Output, nil)
	isOneWordEach := len(bytes.Fields(unlabelled)) == parts[len(parts)-1].to
	isLikelyUnique := len(e.source) > 0 && (isOneWordEach || rules.areBorneOut)
	d.isSure = rules.areSure() && (isUnique || isLikelyUnique)
	return d
}

// isReordered looks at the parts' own words too, since a value may have been taken for the number of a case.
func isReordered(whole, renumbered []byte, parts []part) bool {
	var own []byte
	for _, p := range parts {
		own = append(append(own, p.output...), '\n')
	}
	sorted := func(text []byte) [][]byte { return slices.SortedFunc(bytes.FieldsSeq(text), bytes.Compare) }
	words := sorted(whole)
	return slices.EqualFunc(words, sorted(renumbered), bytes.Equal) || slices.EqualFunc(words, sorted(own), bytes.Equal)
}

func (e *executor) arePartsSteady(t *trial, parts []part) bool {
	runs := []repeatable{e.repeating(t, e.program, judge.Timed, t.timed.Output)}
	for _, p := range parts {
		again := func() []byte { return e.rerun(t, e.program, judge.Timed, p.input, false).Output }
		runs = append(runs, repeatable{p.output, again})
	}
	return e.areSteady(t, runs...)
}

// explainByCases is for a wrong answer. It returns nil unless the cases' own outputs make up a right one.
func (e *executor) explainByCases(t *trial) *dispute {
	const mostRuns = 12
	if !e.itself.cases.areLikely() {
		return nil
	}
	t.plan.mayBeWarm = true
	parts := e.runParts(t, mostRuns)
	if parts == nil {
		return nil
	}
	d := e.disputeCases(t, parts)
	if d == nil || d.Case == 1 || !e.isAccepted(t, d.Output) {
		return nil
	}
	// With a checker, an earlier case may differ and be right too.
	if e.itself.problem.Checker.Run != nil && len(parts) > 2 {
		d.LastCase = parts[len(parts)-1].to
	}
	t.plan.only = ""
	if (e.itself.mayChoose() || len(e.source) == 0) && !e.arePartsSteady(t, parts) {
		return nil
	}
	return d
}
