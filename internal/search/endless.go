package search

import (
	"bytes"
	"slices"
	"strconv"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// isTrivial reports whether not even trying all orders or all subsets takes long on an input.
func isTrivial(f *judge.Failure) bool {
	const mostBytes, mostValues, largest = 60, 16, 7
	if len(f.Input) > mostBytes {
		return false
	}
	words := bytes.Fields(f.Input)
	for _, word := range words {
		number, err := strconv.ParseFloat(string(word), 64)
		isLarge := len(word) > largest || err == nil && max(number, -number) > largest
		if isLarge && !f.IsTiny { // a built-in problem has no work that grows so fast
			return false
		}
	}
	return len(words) <= mostValues
}

// hangOf tells an endless loop from a slow program, by the input and by the runs that have passed.
func (c *tally) hangOf(f *judge.Failure, limit time.Duration) judge.Hang {
	isNoticeablySlow := c.wasLate || c.quickestPass > limit/4 || c.slowestTrivial-c.quickestPass > limit/20
	switch {
	case f.Verdict != judge.TimeOut || f.IsDeadlock() || f.IsFlaky || !isTrivial(f) || isNoticeablySlow:
		return ""
	case c.hasPassed:
		return judge.EndlessLoop
	default:
		return judge.LoopOrSlowStart
	}
}

// lookForEndlessLoop comes before the long wait for PyPy's sake, which an endless loop doesn't need.
func (s *search) lookForEndlessLoop(first *trial) {
	isFirstWait := s.findings.timeOuts == 0 && s.executor.slow.mayPyPyHelp(first.timed)
	if !isFirstWait || first.IsDeadlock() || first.in.Size > largeInput || s.problem.Format == nil {
		return
	}
	if in := s.findStuckInput(first); in != nil {
		s.takeWithin(in, s.executor.slow.toEnd)
	}
}

// findStuckInput returns a tiny input that takes long, though many larger ones end at once; or nil. Their outputs
// must differ: a program may well print "No" at once, and go on to a long precomputation otherwise.
func (s *search) findStuckInput(first *trial) *problem.Input {
	const leastQuick, leastOutputs, mostSlow = 8, 3, 3
	how := plan{programLimit: s.quickLimit(), mayBeWarm: !s.small.mustBeCold, skipsChecks: true, skipsOracle: true}
	quick, slow, outputs := 0, 0, map[string]bool{}
	for _, in := range s.tinyInputsBeside(first.in) {
		t, isEnough := first, quick >= leastQuick && len(outputs) >= leastOutputs
		if isEnough && !isTrivial(&s.executor.newTrial(in, how).Failure) {
			continue
		}
		if in != first.in {
			t = s.executor.try(in, how)
		}
		s.stopAt(t.err)
		switch {
		case s.err != nil:
			return nil
		case t.Verdict == judge.Passed:
			s.tally.timePassed(t)
			quick, outputs[string(t.Output)] = quick+1, true
		case isEnough && s.tally.hangOf(&t.Failure, s.executor.timeLimit) == judge.EndlessLoop:
			return in
		default:
			slow++
		}
		if slow == mostSlow {
			break
		}
	}
	return nil
}

// tinyInputsBeside returns an input and some random ones, with the simplest last.
func (s *search) tinyInputsBeside(given *problem.Input) []*problem.Input {
	const count, longest, values, largest = 48, 6, 14, 7
	generator := generate.New(s.problem.Format, uint64(s.Seed), generate.Hints{})
	inputs := []*problem.Input{given}
	for i := range count {
		size := generate.Size{Length: 1 + i%longest, Values: values, Largest: largest}
		if i%3 == 2 { // so that even a single number has enough larger ones
			size.Largest *= 4
		}
		parsed, err := generator.Random(size)
		if err != nil {
			break
		}
		in := s.problem.InputOf(parsed)
		in.Source = judge.Random
		inputs = append(inputs, in)
	}
	slices.SortStableFunc(inputs, simplerFirst(s.problem))
	inputs = slices.CompactFunc(inputs, func(a, b *problem.Input) bool { return bytes.Equal(a.Text, b.Text) })
	slices.Reverse(inputs)
	return inputs
}
