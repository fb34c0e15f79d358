package problem

import (
	"cmp"
	"errors"
	"fmt"
	"path"

	"upsolve/internal/format"
	"upsolve/internal/judge"
)

// The lengths of a set's generated tests.
var setLengths = []int{1, 2, 3, 3, 4, 5, 6, 8, 10, 12, 16, 20, 50, 100, 300, 1000, 5000, 30_000, format.MaxValues, format.MaxValues}

// TestSet returns the fixed tests and some generated ones, all with answers, and always the same.
// isCutShort says that some were left out because the reference is too slow for them.
func (o *Own) TestSet() (tests []Test, isCutShort bool, err error) {
	set := testSet{Own: o, seen: map[string]bool{}}
	for _, test := range o.Tests {
		if err := set.addFixed(test); err != nil {
			return nil, false, err
		}
	}
	const mostSlow = 3
	for i := 0; i < len(setLengths) && set.slow < mostSlow; i++ {
		if err := set.addGenerated(i); err != nil {
			return nil, false, err
		}
	}
	if len(set.tests) == 0 {
		return nil, false, set.whyNone
	}
	return set.tests, set.slow > 0, nil
}

type testSet struct {
	*Own
	tests []Test
	seen  map[string]bool
	slow  int

	whyNone *judge.Breakage // if it ends with no test
}

func (s *testSet) add(name string, input []byte, result judge.Result, outcome Outcome) {
	s.seen[string(input)] = true
	switch outcome {
	case Answered:
		s.tests = append(s.tests, Test{Name: fmt.Sprintf("%02d-%s", len(s.tests)+1, name), Input: input, Answer: result.Output})
	case TooHard:
		s.slow, s.whyNone = s.slow+1, cmp.Or(s.whyNone, &judge.Breakage{Kind: judge.ReferenceTooSlow, Input: input, Run: result})
	case Refused:
		s.whyNone = cmp.Or(s.whyNone, &judge.Breakage{Kind: judge.ReferenceRefusesMost, Input: input, Run: result})
	}
}

func (s *testSet) addFixed(test Test) (err error) {
	if test.Input, _, err = s.ReadTest(test); err != nil || s.seen[string(test.Input)] {
		return err
	}
	result, outcome, err := s.SolveTest(test, judge.Call{Mode: judge.Timed, Time: 2 * s.TimeLimit})
	s.add(path.Base(test.Name), test.Input, result, outcome)
	return err
}

func (s *testSet) addGenerated(number int) error {
	const tries = 20 // for one that is new, and that the reference doesn't refuse
	for try := range tries {
		name, input, err := s.makeInput(number, uint32(number*tries+try+1))
		if err != nil {
			return err
		}
		if s.seen[string(input)] {
			continue
		}
		result, outcome, err := s.SolveSoundly(judge.Call{Input: input, Mode: judge.Timed, Time: 2 * s.TimeLimit})
		if s.add(name, input, result, outcome); err != nil || outcome != Refused {
			return err
		}
	}
	return nil
}

func (s *testSet) makeInput(number int, seed uint32) (name string, input []byte, err error) {
	if s.Format == nil || s.Generator != nil && number%3 == 2 {
		input, _, err = s.Generate(seed)
		return "generator", input, err
	}
	input, err = s.Random(setLengths[number], seed)
	return "random", input, err
}

// Random returns an input of the format in which no list or word is longer than length, if the bounds allow that.
func (o *Own) Random(length int, seed uint32) ([]byte, error) {
	const short = 100 // up to here a test is for its variety, and beyond for its size
	size := format.FullSize
	if size.Length, size.Reach = length, format.Fully; length <= short {
		size.Reach = format.Anywhere
	}
	in, err := o.Format.NewGenerator(uint64(seed), format.Hints{}).Random(size)
	if mistake, isMistake := errors.AsType[*format.Mistake](err); isMistake {
		return nil, &judge.Breakage{Kind: judge.NoInput, Reason: mistake.Phrase()}
	}
	return in.Text, nil
}
