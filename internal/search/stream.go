package search

import (
	"errors"
	"hash/maphash"
	"math/rand/v2"

	"upsolve/internal/format"
	"upsolve/internal/judge"
)

// stream decides on the small random tests, one after another.
type stream struct {
	task      *Task
	random    *rand.Rand
	generator *format.Generator // nil if only the task's own can make inputs
	corpus    corpus
	reach     reach
	made      int

	hash maphash.Seed
	seen map[uint64]bool

	every           []*format.Input // those still to come, if the format has so few that all can be tried
	isFinite        bool
	isMostlyRefused bool // of the format's tests
	slowToMake      int  // how many of the task's own generator's tests were too slow
}

// The most inputs that a format may have for all of them to be tried.
const fewInputs = 5000

// order is a test that is yet to be run.
type order struct {
	in          *input
	seed        uint32 // for the task's own generator, if in is nil
	length      int
	falls       int // of the ceilings, when it was made
	skipsChecks bool
	next        [][]byte // for judge.Call
}

func newStream(task *Task, seed uint32, hints format.Hints) *stream {
	s := &stream{task: task, random: rand.New(rand.NewPCG(uint64(seed), 1)), corpus: corpus{kinds: map[string]int{}}, hash: maphash.MakeSeed(), seen: map[uint64]bool{}}
	if task.format != nil {
		s.generator = task.format.NewGenerator(uint64(seed), hints)
		s.every, s.isFinite = task.format.Every(fewInputs)
	}
	return s
}

// isNew reports whether this is the first time that it is asked of the text.
func (s *stream) isNew(text []byte) bool {
	key := maphash.Bytes(s.hash, text)
	wasSeen := s.seen[key]
	s.seen[key] = true
	return !wasSeen
}

// sizeOf starts tiny, where most mistakes show and every test is quick. Later, a few tests are longer.
func (s *stream) sizeOf(number int) format.Size {
	between := func(low, high int) int { return low + s.random.IntN(high-low+1) }
	size := format.Size{Values: 2000, Ceilings: s.reach.ceilings}
	switch {
	case number >= 500 && number%200 == 7:
		size.Length, size.Values, size.Reach = between(300, 3000), 20_000, format.Near
	case number >= 150 && number%30 == 5:
		size.Length = between(30, 300)
	case number >= 60 && number%10 == 1:
		size.Length = between(10, 40)
	default:
		longest := min(2+number/8, 12)
		size.Length = between(min(number/8, 2)+1, longest)
	}
	switch {
	case number == 12 || number == 40 || number == 61 || number == 155:
		size.Corner = format.AllHigh
	case number%12 == 4 && number < 12*34:
		size.Corner = format.AllHigh + format.Corner(number/12)
	case number < 40 && number%2 == 1: // with slow programs, these may be all that there is time for
		size.Largest = uint64(4 + number)
	case number%16 == 15:
		size.Ceilings = s.reach.lifted(number / 16)
	}
	return size
}

// next returns nil when there are no more inputs.
func (s *stream) next() (*order, error) {
	s.made++
	size := s.sizeOf(s.made)
	next := &order{length: size.Length, falls: s.reach.falls}
	if s.isOwnGeneratorsTurn() {
		next.seed = s.random.Uint32N(1 << 31) // so that it fits an int
		return next, nil
	}
	parsed, err := s.draw(size)
	if mistake, isMistake := errors.AsType[*format.Mistake](err); isMistake {
		if s.generator = nil; s.task.hasGenerator {
			return s.next()
		}
		return nil, &judge.Breakage{Kind: judge.NoInput, Reason: mistake.Phrase()}
	}
	if parsed == nil {
		return nil, nil
	}
	next.in = s.task.inputOf(parsed)
	next.in.source = judge.Random
	return next, nil
}

func (s *stream) isOwnGeneratorsTurn() bool {
	if s.task.hasGenerator && s.isMostlyRefused && s.slowToMake <= 10 {
		return s.generator == nil || s.made%4 != 0
	}
	oneIn := 3
	if s.slowToMake > 10 {
		oneIn = 60
	}
	return s.generator == nil || s.task.hasGenerator && s.made%oneIn == 0
}

// draw returns an input that hasn't come before.
func (s *stream) draw(size format.Size) (*format.Input, error) {
	const mostRepeats = 300
	for repeats := range mostRepeats {
		var in *format.Input
		var err error
		switch model, turn := s.corpus.pick(s.random), s.random.IntN(10); {
		case s.isFinite && (repeats > 0 || len(s.every) == 0):
			return s.nextOfAll(), nil
		case size.Corner == format.AllHigh:
			in, err = s.generator.Random(size)
		case model != nil && s.made > 40 && turn < 3:
			in = s.generator.Mutate(model, size.Ceilings)
		case model != nil && s.made > 40 && turn < 5 && size.Reach == format.Anywhere:
			alike := size
			alike.Like = model
			in, err = s.generator.Random(alike)
		default:
			in, err = s.generator.Random(size)
		}
		switch {
		case err != nil && s.isFinite:
		case err != nil:
			return nil, err
		case in != nil && s.isNew(in.Text):
			return in, nil
		case repeats%10 == 9:
			size.Length, size.Largest = size.Length+1, 0
		}
		size.Corner = format.NoCorner
	}
	return nil, nil
}

func (s *stream) nextOfAll() *format.Input {
	for len(s.every) > 0 {
		in := s.every[0]
		if s.every = s.every[1:]; s.isNew(in.Text) {
			return in
		}
	}
	return nil
}
