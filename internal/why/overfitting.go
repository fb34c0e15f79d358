package why

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"time"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
)

// losesAnswers reports whether code that passes the tests may do so only because they lack a kind of answer. That is
// so if they all have one answer; or if the user's program prints a word that none has, and the code still names it.
func losesAnswers(code string, tests []*test) bool {
	answers, printed := map[string]bool{}, map[string]bool{}
	for _, t := range tests {
		answer := t.Expected.Answer
		if answer == nil { // only a checker knows
			return false
		}
		answers[string(bytes.TrimSpace(answer))] = true
		for word := range bytes.FieldsSeq(bytes.ToLower(answer)) {
			printed[string(word)] = true
		}
	}
	isLost := func(word []byte) bool {
		isNamed := strings.Contains(code, `"`+string(word)+`"`) || strings.Contains(code, `'`+string(word)+`'`) ||
			strings.Contains(code, `"`+string(word)+`\n"`)
		return isNamed && len(word) > 1 && isWord(word) && !printed[strings.ToLower(string(word))]
	}
	return len(answers) == 1 ||
		slices.ContainsFunc(tests, func(t *test) bool { return slices.ContainsFunc(bytes.Fields(t.Output), isLost) })
}

// deadensBranch reports whether an edit keeps every test from a line that the program has run. The mistake is then
// rather in when that line runs, and the tests lack the case in which it should.
func (q *Inquiry) deadensBranch(ctx context.Context, s *sieve, c *candidate) (bool, error) {
	run := q.sieve.runLines()
	edited := c.Apply(s.code)
	change := difference(q.Code, edited)
	// A compiler takes seconds, so it is asked only about an edit of a condition.
	isOfCondition := pattern.Matches(`\b(if|while|for|rep|REP|FOR|case)\b`, change.After)
	if len(run) == 0 || q.isCompiled() && !isOfCondition {
		return false, nil
	}
	program := q.programOf(edited, s.failing())
	program.IsForCover = true
	set, err := q.Mutate(ctx, program)
	if err != nil { // its judging will tell
		return false, ctx.Err()
	}
	left := movedLines(&change, run)
	for tests := range slices.Chunk(s.tests, len(q.sieve.covers)) {
		covers, err := set.Cover(ctx, textsOf(tests))
		if err != nil || !slices.ContainsFunc(covers, func(lines []int) bool { return len(lines) > 0 }) {
			return false, ctx.Err()
		}
		for _, lines := range covers {
			left = slices.DeleteFunc(left, func(line int) bool { return slices.Contains(lines, line) })
		}
		if len(left) == 0 {
			return false, nil
		}
	}
	return true, nil
}

func (q *Inquiry) isCompiled() bool { return q.Language == language.Cpp || q.Language == language.C }

// runLines returns those that some test runs.
func (s *sieve) runLines() []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.covers...))))
}

// probe looks for the rare inputs on which the best edit may still be wrong. Trials are far cheaper than answers, so
// it runs many inputs, and asks the oracle only where rival edits disagree in an unusual way.
func (q *Inquiry) probe(ctx context.Context, s *sieve, best *candidate) error {
	const batch, mostBatches, longest, mostAsked = 200, 8, 1500 * time.Millisecond, 120
	defer q.time("probes")()
	edits, hasTime := s.rivalsOf(best), q.within(longest)
	if batch*len(edits) > s.trialsIn(2*longest) {
		return nil
	}
	var groups [][]*problem.Input
	places := map[string]int{}
	for i := 0; i < mostBatches && hasTime(); i++ {
		inputs := q.sampler.Near(inputsOf(s.failing()), batch/4)
		if q.Problem.Format != nil && !q.Problem.HasGenerator() || q.Problem.Solver != nil {
			random, err := q.sampler.Random(ctx, batch-len(inputs))
			if err != nil {
				return err
			}
			inputs = append(inputs, random...)
		}
		inputs = slices.DeleteFunc(inputs, func(in *problem.Input) bool { return in.Size > largestTest })
		patterns, err := s.disagreements(ctx, edits, inputs)
		if err != nil {
			return err
		}
		for j, pattern := range patterns {
			if _, isKnown := places[pattern]; !isKnown {
				places[pattern], groups = len(groups), append(groups, nil)
			}
			groups[places[pattern]] = append(groups[places[pattern]], inputs[j])
		}
	}
	slices.SortStableFunc(groups, func(a, b []*problem.Input) int { return len(a) - len(b) })
	var asked []*problem.Input
	for turn := range mostAsked / 10 {
		for _, group := range groups {
			if turn < len(group) && len(asked) < mostAsked {
				asked = append(asked, group[turn])
			}
		}
	}
	return q.addTests(ctx, s, asked)
}

// rivalsOf returns an edit, the program itself, and some edits that are nearly as good, from as many lines as may be.
func (s *sieve) rivalsOf(best *candidate) []int {
	const most = 6
	edits, counts := []int{best.index, mutant.Unedited}, map[int]int{}
	for _, c := range byPromise(s.where(func(c *candidate) bool { return c != best && c.tried() >= rounds[1].tests })) {
		counts[c.Line]++
		if counts[c.Line] <= 2 && len(edits) < most {
			edits = append(edits, c.index)
		}
	}
	return edits
}

// disagreements says for each input which edits agree with the first, and what kind of output that has.
func (s *sieve) disagreements(ctx context.Context, edits []int, inputs []*problem.Input) ([]string, error) {
	var trials []mutant.Trial
	for _, edit := range edits {
		for _, in := range inputs {
			trials = append(trials, mutant.Trial{Edit: edit, Input: in.Text, Time: s.usual})
		}
	}
	outcomes, err := s.run(ctx, trials)
	if err != nil {
		return nil, err
	}
	patterns := make([]string, len(inputs))
	for i, outcome := range outcomes {
		at := i % len(inputs)
		switch first := outcomes[at]; {
		case outcome.HasFailed:
			patterns[at] += "!"
		case i == at:
			patterns[at] = search.KindOf(first.Output)
		case bytes.Equal(outcome.Output, first.Output):
			patterns[at] += "="
		default:
			patterns[at] += "/"
		}
	}
	return patterns, nil
}
