package why

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
)

const (
	wantedTests   = 240
	leastOfASort  = 40  // of failing tests, and of passing ones; neighbours make up for a lack
	largestTest   = 400 // in values and letters, unless the failing input is larger
	gatheringTime = 2500 * time.Millisecond
)

// test is a small input with its answer, and the run of the user's own program on it.
type test struct {
	*search.Sample
	rulings map[uint64]bool // by an output's hash: whether it is right
}

func newTest(sample *search.Sample) *test { return &test{Sample: sample, rulings: map[uint64]bool{}} }

func (t *test) isFailed() bool { return t.Verdict.IsFailure() }

// isUnclear reports whether nobody knows if the output is right. A doubt of how it is written is another matter.
func (t *test) isUnclear() bool { return t.Verdict == judge.Unconfirmed }

// kind is that of a right output, as far as one is known.
func (t *test) kind() string {
	if t.Expected.Answer == nil && !t.isFailed() {
		return search.KindOf(t.Output)
	}
	return search.KindOf(t.Expected.Answer)
}

// gather returns the first test, the samples, and random ones.
func (q *Inquiry) gather(ctx context.Context, first *test) ([]*test, error) {
	const round, neighbours, mostRounds = 48, 24, 12
	hasTime, tests := q.within(gatheringTime), []*test{first}
	largest := max(largestTest, 2*first.In.Size)
	inputs := append(q.sampler.Fixed(largest), q.sampler.Near([]*problem.Input{first.In}, neighbours)...)
	for range mostRounds {
		random, err := q.sampler.Random(ctx, round)
		if err != nil {
			return nil, err
		}
		inputs = slices.DeleteFunc(append(inputs, random...), func(in *problem.Input) bool { return in.Size > largest })
		samples, err := q.sampler.Try(ctx, inputs, hasTime)
		if err != nil {
			return nil, err
		}
		for _, sample := range samples {
			tests = append(tests, newTest(sample))
		}
		q.Progress(judge.WhyProgress{Stage: judge.GatheringTests, Done: len(tests)})
		failing, passing := split(tests)
		rarer := slices.MinFunc([][]*test{failing, passing}, func(a, b []*test) int { return len(a) - len(b) })
		isEnough := len(tests) >= wantedTests && len(failing) >= leastOfASort/2
		if isEnough || len(inputs) == 0 || !hasTime() || q.sampler.IsSpent() {
			break
		}
		inputs = nil
		if len(rarer) < leastOfASort {
			inputs = q.sampler.Near(inputsOf(rarer), neighbours)
		}
	}
	return withoutCostly(tests), nil
}

// withoutCostly leaves out the few tests that would take most of the edits' time.
func withoutCostly(tests []*test) []*test {
	const spare = 20 * time.Millisecond
	limit, first := 3*max(usualTime(tests), tests[0].Time)+spare, tests[0]
	return slices.DeleteFunc(tests, func(t *test) bool {
		return t != first && t.Time > limit && t.Verdict != judge.TimeOut
	})
}

// usualTime is the median of the runs that have ended.
func usualTime(tests []*test) time.Duration {
	var times []time.Duration
	for _, t := range tests {
		if t.Verdict != judge.TimeOut {
			times = append(times, t.Time)
		}
	}
	if len(times) == 0 {
		return time.Millisecond
	}
	slices.Sort(times)
	return times[len(times)/2]
}

func split(tests []*test) (failing, passing []*test) {
	for _, t := range tests {
		if t.isFailed() {
			failing = append(failing, t)
		} else {
			passing = append(passing, t)
		}
	}
	return failing, passing
}

func inputsOf(tests []*test) (inputs []*problem.Input) {
	for _, t := range tests {
		inputs = append(inputs, t.In)
	}
	return inputs
}

func textsOf(tests []*test) (texts [][]byte) {
	for _, t := range tests {
		texts = append(texts, t.In.Text)
	}
	return texts
}

// varied puts tests in an order of which every beginning is a fair sample: the kinds of answer take turns, and each
// kind's tests are spread over their sizes. The first stays the first.
func varied(tests []*test) []*test {
	if len(tests) == 0 {
		return nil
	}
	turns, counts := map[*test]int{}, map[string]int{tests[0].kind(): 1}
	rest := slices.Clone(tests[1:])
	slices.SortStableFunc(rest, func(a, b *test) int { return cmp.Compare(scatter(a.In.Text), scatter(b.In.Text)) })
	for _, t := range rest {
		counts[t.kind()]++
		turns[t] = counts[t.kind()]
	}
	slices.SortStableFunc(rest, func(a, b *test) int { return turns[a] - turns[b] })
	return append(tests[:1:1], rest...)
}

// problemsWords returns what the answers say again and again, such as Yes.
func problemsWords(tests []*test) (words []string) {
	const most, longest = 8, 30
	counts := map[string]int{}
	for _, t := range tests {
		for word := range bytes.FieldsSeq(t.Expected.Answer) {
			if len(word) > longest || !isWord(word) || bytes.Contains(t.In.Text, word) {
				continue
			}
			counts[string(word)]++
			if counts[string(word)] == 1 {
				words = append(words, string(word))
			}
		}
	}
	slices.SortStableFunc(words, func(a, b string) int { return counts[b] - counts[a] })
	if len(words) > most { // so most are no fixed words
		words = slices.DeleteFunc(words, func(word string) bool { return counts[word] < len(tests)/(2*most) })
	}
	return words[:min(len(words), most)]
}

func isWord(word []byte) bool { return !bytes.ContainsAny(word, "0123456789") }
