package search

import (
	"cmp"
	"hash/maphash"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// compare orders inputs by how easy they are to read: fewer values, then smaller numbers.
func compare(a, b *solver.Input) int {
	return cmp.Or(
		cmp.Compare(len(a.Values), len(b.Values)),
		cmp.Compare(sum(a.Params), sum(b.Params)),
		cmp.Compare(sum(a.Values), sum(b.Values)),
		slices.Compare(a.Values, b.Values),
		slices.Compare(a.Params, b.Params),
	)
}

func isSimpler(a, b *solver.Input) bool { return compare(a, b) < 0 }

func sum[T int | int32](numbers []T) (total int64) {
	for _, number := range numbers {
		total += int64(number)
	}
	return total
}

type shrinker struct {
	*judging
	format    *solver.Format
	best      *trial
	deadline  time.Time
	outOfTime bool
	seed      maphash.Seed
	tried     map[uint64]bool
}

// shrink makes a failing input simpler for as long as it stays valid and fails in the same way.
func (j *judging) shrink(found *trial) (smallest *trial, outOfTime bool) {
	s := shrinker{judging: j, format: &j.problem.Format, best: found, deadline: j.Now().Add(j.ShrinkBudget), seed: maphash.MakeSeed(), tried: map[uint64]bool{}}
	for in := range tinyInputs(s.format) {
		if s.offer(in) {
			break
		}
	}
	for before := (*trial)(nil); before != s.best && !s.isOver(); {
		before = s.best
		s.removeValues()
		s.renumber()
		s.lowerParams()
		s.lowerValues()
		if before == s.best {
			s.startAfresh()
		}
	}
	return s.best, s.outOfTime
}

func (s *shrinker) isOver() bool {
	s.outOfTime = s.outOfTime || s.Now().After(s.deadline)
	return s.outOfTime || s.err != nil
}

// offer runs a valid candidate, and keeps it if it is simpler and fails as the best one does.
func (s *shrinker) offer(in solver.Input) bool {
	if !isSimpler(&in, &s.best.in) || s.isOver() {
		return false
	}
	key := maphash.Bytes(s.seed, s.format.Append(nil, &in))
	if s.tried[key] {
		return false
	}
	s.tried[key] = true
	t := s.tryLike(s.best, in)
	if t != nil {
		s.best = t
	}
	s.Progress(judge.Progress{Stage: judge.Shrinking, Done: len(s.tried), Values: s.best.Values})
	return s.best == t
}

// change offers an edited copy of the best input, first made valid again.
func (s *shrinker) change(edit func(in *solver.Input)) bool {
	if s.isOver() {
		return false
	}
	in := solver.Input{Params: slices.Clone(s.best.in.Params), Values: slices.Clone(s.best.in.Values)}
	if edit(&in); len(in.Values) == 0 {
		return false
	}
	in.Params[s.format.Index(s.format.Count)] = len(in.Values)
	for i, param := range s.format.Params {
		in.Params[i] = min(max(in.Params[i], 1), s.format.Bound(&in, param.Max, solver.JudgeLimit))
	}
	bound := int32(s.format.Bound(&in, s.format.ValueMax, solver.JudgeLimit))
	if slices.Max(in.Values) > bound {
		toRanks(in.Values) // keeps which values are equal, where cutting them off would not
	}
	for i, value := range in.Values {
		in.Values[i] = min(max(value, 1), bound)
	}
	return s.offer(in)
}

func toRanks(values []int32) {
	distinct := slices.Compact(slices.Sorted(slices.Values(values)))
	for i, value := range values {
		rank, _ := slices.BinarySearch(distinct, value)
		values[i] = int32(rank + 1)
	}
}
