package search

import (
	"context"
	"hash/maphash"
	"math/rand/v2"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

const (
	fewInputs = 5000 // the most that a format may have for all of them to be tried

	// After so many inputs in a row that have come before, there are no more.
	mostRepeatsOfFormat = 300
	// The length grows after every so many of those.
	repeatsAtALength = 10

	// Until this many tests have been made, none follows an earlier one. Then, of ten tests, so many
	// change an earlier input a little, and so many draw new values of the same kinds.
	freshTests, mutatedOfTen, alikeOfTen = 40, 3, 2

	// The problem's generator makes one test in so many; fewer, once so many of its tests were too slow, or repeats.
	generatedOneIn, slowGeneratedOneIn, mostSlowGenerated = 3, 60, 10
	// The format makes only one in so many if most of its tests are refused.
	refusedFormatOneIn = 4
)

// scheduler chooses the small random tests, one after another, and learns from what came of them.
type scheduler struct {
	problem   *problem.Problem
	random    *rand.Rand
	generator *generate.Generator // nil if only the problem's own can make inputs
	corpus    corpus
	limits    sizeLimits
	made      int

	hash maphash.Seed
	seen map[uint64]bool

	isFinite bool          // the format has so few inputs that all can be tried
	untried  []*read.Input // of those

	isFormatMostlyRefused bool
	generated             generatedTests
	slowGenerated         int
}

// smallTest is a test that is yet to be run.
type smallTest struct {
	number   int            // from 1
	in       *problem.Input // nil if the problem's generator is to make it
	seed     uint32
	length   int
	lowering int // how often the size limits had been lowered when it was chosen
}

// input may run the problem's generator.
func (t *smallTest) input(ctx context.Context, p *problem.Problem) (*problem.Input, error) {
	if t.in != nil {
		return t.in, nil
	}
	return p.Generate(ctx, t.seed, t.length)
}

func newScheduler(p *problem.Problem, seed uint32, hints generate.Hints) *scheduler {
	s := &scheduler{problem: p, random: rand.New(rand.NewPCG(uint64(seed), 1))}
	s.corpus.kinds, s.hash, s.seen = map[string]int{}, maphash.MakeSeed(), map[uint64]bool{}
	s.generated.distinct = map[uint64]bool{}
	if p.Format != nil {
		s.generator = generate.New(p.Format, uint64(seed), hints)
		s.untried, s.isFinite = generate.Every(p.Format, fewInputs)
	}
	return s
}

func (s *scheduler) canUseFormat() bool { return s.generator != nil }

// next returns nil when there are no more inputs.
func (s *scheduler) next() (*smallTest, error) {
	if !s.canUseFormat() && s.generated.isSpent() {
		return nil, nil
	}
	s.made++
	s.limits.countTest()
	size := sizeOfSmallTest(s.made, &s.limits, s.random)
	if s.isFormatMostlyRefused && s.random.IntN(2) == 0 {
		size = tinySize(size, s.random)
	}
	test := &smallTest{number: s.made, length: size.Length, lowering: s.limits.lowerings}
	if s.isGeneratorsTurn() {
		test.seed = s.random.Uint32N(1 << 31) // so that it fits an int
		return test, nil
	}
	parsed, err := s.draw(size)
	if err != nil {
		s.generator = nil
		if s.problem.HasGenerator() {
			return s.next()
		}
		return nil, problem.Broken(err, judge.Breakage{Kind: judge.NoInput})
	}
	if parsed == nil && !s.isFinite && s.limits.mayLiftEarly() {
		s.limits.lift()
		return s.next()
	}
	if parsed == nil {
		return nil, nil
	}
	test.in = s.problem.InputOf(parsed)
	test.in.Source = judge.Random
	return test, nil
}

func (s *scheduler) isGeneratorsTurn() bool {
	switch {
	case !s.canUseFormat() || !s.problem.HasGenerator():
		return !s.canUseFormat()
	case s.slowGenerated > mostSlowGenerated || s.generated.isSpent():
		return s.made%slowGeneratedOneIn == 0
	case s.isFormatMostlyRefused:
		return s.made%refusedFormatOneIn != 0
	default:
		return s.made%generatedOneIn == 0
	}
}

// draw returns an input that hasn't come before, or nil.
func (s *scheduler) draw(size generate.Size) (*read.Input, error) {
	for repeats := range mostRepeatsOfFormat {
		earlier, turn := s.corpus.pick(s.random), s.random.IntN(10)
		if s.isFinite && (repeats > 0 || len(s.untried) == 0) {
			return s.nextUntried(), nil
		}
		in, err := s.drawOne(size, earlier, turn)
		if err != nil && !s.isFinite {
			return nil, err
		}
		isNew := in != nil && s.markSeen(in.Text)
		if isNew {
			return in, nil
		}
		if (repeats+1)%repeatsAtALength == 0 {
			size.Length, size.Largest = size.Length+1, 0
		}
		size.Corner = generate.NoCorner
	}
	return nil, nil
}

// drawOne may follow an earlier input, if there is one. The turn is from 0 to 9.
func (s *scheduler) drawOne(size generate.Size, earlier *read.Input, turn int) (*read.Input, error) {
	mayFollow := earlier != nil && s.made > freshTests && size.Corner != generate.AllHigh
	if mayFollow && turn < mutatedOfTen {
		return s.generator.Mutate(earlier, size.Ceilings), nil
	}
	if mayFollow && turn < mutatedOfTen+alikeOfTen && size.Reach == generate.Anywhere {
		size.Like = earlier
	}
	return s.generator.Random(size)
}

func (s *scheduler) nextUntried() *read.Input {
	for len(s.untried) > 0 {
		in := s.untried[0]
		s.untried = s.untried[1:]
		isNew := s.markSeen(in.Text)
		if isNew {
			return in
		}
	}
	return nil
}

func (s *scheduler) markSeen(text []byte) (isNew bool) {
	key := maphash.Bytes(s.hash, text)
	isNew = !s.seen[key]
	s.seen[key] = true
	return isNew
}

// isTooLargeNow reports whether the size limits have fallen below a test since it was chosen.
func (s *scheduler) isTooLargeNow(test *smallTest) bool {
	return test.in != nil && test.lowering < s.limits.lowerings && !s.limits.allow(test.in.Parsed.Extremes())
}

// noteRun is told of each test that has run. One of a generator program's may turn out to have come before.
func (s *scheduler) noteRun(in *problem.Input) (isRepeat bool) {
	if in.Source != judge.Generated {
		return false
	}
	if !s.problem.HasFullTestSet { // whose generator is ours
		s.generated.add(maphash.Bytes(s.hash, in.Text))
	}
	return !s.markSeen(in.Text)
}

// noteSample has later tests follow a fixed one.
func (s *scheduler) noteSample(in *problem.Input) { s.corpus.add(in.Test, in.Parsed, s.random) }

// noteAnswer has later tests follow one that passed.
func (s *scheduler) noteAnswer(in *problem.Input, answer []byte) {
	s.corpus.add(KindOf(answer), in.Parsed, s.random)
}

func (s *scheduler) noteTime(in *problem.Input, isSlow bool) {
	switch {
	case isSlow && in.Source == judge.Generated:
		s.slowGenerated++
	case isSlow:
		s.limits.noteSlow(in.Parsed.Extremes())
	default:
		s.limits.noteFinished(in.Parsed.Extremes())
	}
}
