// Package testset makes a problem's tests with their answers, for use with other tools.
package testset

import (
	"cmp"
	"fmt"
	"path"

	"upsolve/internal/format/model"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// The lengths of the generated tests.
var lengths = []int{
	1, 2, 3, 3, 4, 5, 6, 8, 10, 12, 16, 20, 50, 100, 300, 1000, 5000, 30_000, model.MaxValues, model.MaxValues,
}

const (
	mostTooHard = 3  // after so many, the longer tests aren't tried
	tries       = 20 // for a test that is new, and that the oracle doesn't refuse
)

// Of returns the fixed tests, and unless they are a full set, some generated ones; always the same.
// isCutShort says that some were left out because the reference is too slow for them.
func Of(p *problem.Problem) (tests []problem.Test, isCutShort bool, err error) {
	s := set{problem: p, oracle: oracle.Of(p), seen: map[string]bool{}}
	err = p.CheckReferenceLayout()
	if err != nil {
		return nil, false, err
	}
	for _, test := range p.Tests {
		if err := s.addFixed(test); err != nil {
			return nil, false, err
		}
	}
	for i := 0; i < len(lengths) && s.tooHard < mostTooHard && !p.HasFullTestSet; i++ {
		if err := s.addGenerated(i); err != nil {
			return nil, false, err
		}
	}
	if len(s.tests) == 0 {
		return nil, false, s.whyNone
	}
	return s.tests, s.tooHard > 0, nil
}

type set struct {
	problem *problem.Problem
	oracle  oracle.Oracle
	tests   []problem.Test
	seen    map[string]bool
	tooHard int
	whyNone error // if it ends with no test
}

func (s *set) numbered(name string) string { return fmt.Sprintf("%02d-%s", len(s.tests)+1, name) }

func (s *set) add(name string, in *problem.Input) (isRefused bool, err error) {
	s.seen[string(in.Text)] = true
	expected, err := oracle.Answer(s.oracle, in, 2*s.problem.Time)
	if expected.Outcome == oracle.Known {
		s.tests = append(s.tests, problem.Test{Name: name, Input: in.Text, Answer: expected.Answer})
		return false, err
	}
	if expected.Outcome == oracle.TooHard {
		s.tooHard++
	}
	s.whyNone = cmp.Or(s.whyNone, expected.Breakage(in))
	return expected.Outcome == oracle.Refused, err
}

func (s *set) addFixed(test problem.Test) error {
	in, err := s.problem.Load(test)
	switch {
	case err != nil:
	case s.problem.HasFullTestSet: // which has its own numbers
		_, err = s.add(test.Name, in)
	case !s.seen[string(in.Text)]:
		_, err = s.add(s.numbered(path.Base(test.Name)), in)
	}
	return err
}

// addGenerated takes every third test from the generator, if there is a format too.
func (s *set) addGenerated(index int) error {
	shapes := s.problem.Shapes()
	shape := shapes[0]
	if index%3 == 2 {
		shape = shapes[len(shapes)-1]
	}
	for try := range tries {
		in, err := shape.Make(lengths[index], uint32(index*tries+try+1))
		if err != nil {
			return err
		}
		if s.seen[string(in.Text)] {
			continue
		}
		isRefused, err := s.add(s.numbered(shape.Name), in)
		if err != nil || !isRefused {
			return err
		}
	}
	return nil
}
