package oracle

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"slices"
	"sync"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
)

// A brute force that counts to 2^n, 3^n or n! is slow for a while, and then, once that number wraps
// round, quick and wrong. These are the last n before it does, in 32 and 64 bits.
var lastBeforeWrapping = []uint64{12, 19, 30, 62}

// trust is what is known of where a reference is slow. Sizes are compared name by name.
type trust struct {
	mutex     sync.Mutex
	slowFrom  []read.Extremes // on any input; so all that are as large are distrusted
	quickUpTo []read.Extremes
	// It is slow on only some kinds of input of this size, such as those with equal values.
	// Each input is then tested by itself.
	someSlowAt read.Extremes
	distrusted map[[sha256.Size]byte]bool
}

func (t *trust) update(change func()) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	change()
}

func (t *trust) excludes(in *problem.Input) bool {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	isTooLarge := in.Parsed != nil && len(t.slowFrom) > 0 &&
		slices.ContainsFunc(t.slowFrom, in.Parsed.Extremes().Covers)
	return isTooLarge || len(t.distrusted) > 0 && t.distrusted[sha256.Sum256(in.Text)]
}

func (t *trust) exclude(in *problem.Input) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.distrusted == nil {
		t.distrusted = map[[sha256.Size]byte]bool{}
	}
	t.distrusted[sha256.Sum256(in.Text)] = true
}

func (t *trust) lookUp(size read.Extremes) (someSlowAt read.Extremes, isKnown bool) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	isQuick := slices.ContainsFunc(t.quickUpTo, func(quick read.Extremes) bool { return quick.Covers(size) })
	return t.someSlowAt, isQuick || t.someSlowAt != nil
}

// Retract finds the reference's result worthless if it can't get through a smaller input in much more time.
func (r *reference) Retract(in *problem.Input, expected Expectation, err error) bool {
	if in.Parsed == nil || !restsOnReference(in, err) {
		return false
	}
	size, spare := in.Parsed.Extremes(), 2*expected.Run.Time
	if _, isKnown := r.trust.lookUp(size); !isKnown && !r.trust.excludes(in) {
		r.probeBelow(size, spare)
	}
	if r.trust.excludes(in) {
		return true
	}
	someSlowAt, _ := r.trust.lookUp(size)
	isSuspect := someSlowAt != nil && r.mayHaveWrapped(in, someSlowAt, spare)
	if isSuspect {
		r.trust.exclude(in)
	}
	return isSuspect
}

// probeBelow learns whether the reference is slow on inputs that are smaller than a size.
func (r *reference) probeBelow(size read.Extremes, spare time.Duration) {
	t, limit := &r.trust, r.Problem.Time
	for _, last := range lastBeforeWrapping {
		if slices.Max(size) <= last {
			break
		}
		probes := r.probesWithin(within(size, last))
		slow := r.findSlowInput(probes, limit+spare)
		if slow == nil || slices.Equal(slow.Extremes(), size) || !size.Covers(slow.Extremes()) {
			continue
		}
		needed := r.withoutHarmlessNames(slow.Extremes(), limit/4+spare)
		isOnlySome := slices.ContainsFunc(probes, func(probe *read.Input) bool {
			expected := r.probe(probe, limit/8+spare)
			return expected.Outcome == Known || expected.Run.Verdict == judge.TooBusy
		})
		if isOnlySome {
			t.update(func() { t.someSlowAt = needed })
		} else {
			t.update(func() { t.slowFrom = append(t.slowFrom, needed) })
		}
		return
	}
	t.update(func() { t.quickUpTo = append(t.quickUpTo, size) })
}

// mayHaveWrapped is for a reference that is slow on some kinds of input only. It may be quick on this one by right;
// or it stops at its first success, which a count that has wrapped round never reaches.
func (r *reference) mayHaveWrapped(in *problem.Input, someSlowAt read.Extremes, spare time.Duration) bool {
	var exponent uint64 // the most that one can be
	for i, value := range in.Parsed.Extremes() {
		if someSlowAt[i] > 0 {
			exponent = max(exponent, value)
		}
	}
	return exponent > lastBeforeWrapping[0] &&
		(r.mayHaveShiftedTooFar(in, exponent) || r.isSlowOnBeginning(in.Parsed, r.Problem.Time/16+spare))
}

func (r *reference) mayHaveShiftedTooFar(in *problem.Input, exponent uint64) bool {
	const signBit, longSignBit = 31, 63 // a shift into which no check minds
	switch program := r.Problem.Reference; {
	case exponent < signBit:
		return false
	case program.Language == nil:
		return true
	case program.Language.ID == language.Python: // whose integers have no end
		return false
	case program.Language.ID == language.Pascal || program.Language.ID == language.Kotlin: // no check minds a shift
		return bytes.Contains(bytes.ToLower(program.Content), []byte("shl"))
	case program.Language.HasChecks() && exponent != signBit && exponent != longSignBit:
		run, err := program.Run(judge.Call{Input: in.Text, Mode: judge.Checked, Time: r.Problem.HelperTimeLimit()})
		return err != nil || run.Verdict != ""
	default:
		return bytes.Contains(program.Content, []byte("<<"))
	}
}

// isSlowOnBeginning cuts an input shorter and shorter, in steps too small to miss the sizes just before a wrap.
func (r *reference) isSlowOnBeginning(in *read.Input, limit time.Duration) bool {
	const stepShare = 8
	for n, step := in.Scale()-1, 1; n >= int(lastBeforeWrapping[0]); n, step = n-step, min(2*step, n/stepShare) {
		if shorter := generate.Scaled(in, n); shorter != nil && r.isSlowOn(shorter, limit) {
			return true
		}
	}
	return false
}

// restsOnReference reports whether the error, or if there is none the answer, may come of a wrong run of the reference.
func restsOnReference(in *problem.Input, err error) bool {
	if err == nil {
		return in.Answer == nil
	}
	kinds := []judge.BreakageKind{judge.ReferenceBroke, judge.ReferenceFailsTest, judge.CheckerBroke}
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	return isBroken && slices.Contains(kinds, broken.Kind)
}

// within returns size limits from 1 to most, as near to the extremes as that allows.
func within(extremes read.Extremes, most uint64) (limits read.Extremes) {
	for _, value := range extremes {
		limits = append(limits, max(min(value, most), 1))
	}
	return limits
}

// withoutHarmlessNames zeroes the names that can be lowered to 1, with the reference just as slow.
func (r *reference) withoutHarmlessNames(slow read.Extremes, limit time.Duration) read.Extremes {
	limits, needed := within(slow, slices.Max(slow)), make(read.Extremes, len(slow))
	for i, value := range slow {
		if value <= 1 {
			continue
		}
		limits[i] = 1
		lowered := r.findSlowInput(r.probesWithin(limits), limit)
		if lowered == nil || lowered.Extremes()[i] >= value {
			limits[i], needed[i] = value, value
		}
	}
	return needed
}

// probesWithin makes the largest inputs within size limits: one of equal values, and some of different ones,
// since either may be easy or refused.
func (r *reference) probesWithin(limits read.Extremes) (probes []*read.Input) {
	const mostValues = 5000
	generator := generate.New(r.Problem.Format, 0, generate.Hints{})
	equal, different := generate.Size{Corner: generate.AllHigh}, generate.Size{Reach: generate.Fully}
	for _, size := range []generate.Size{equal, different, different, different} {
		size.Length, size.Values, size.Ceilings = int(slices.Max(limits)), mostValues, limits
		probe, err := generator.Random(size)
		if err != nil {
			break
		}
		probes = append(probes, probe)
	}
	return probes
}

// findSlowInput returns one that the reference can't finish, or nil.
func (r *reference) findSlowInput(probes []*read.Input, limit time.Duration) *read.Input {
	for _, probe := range probes {
		if r.isSlowOn(probe, limit) {
			return probe
		}
	}
	return nil
}

// isSlowOn asks twice, since a busy moment can make any run slow.
func (r *reference) isSlowOn(in *read.Input, limit time.Duration) bool {
	isSlow := func(limit time.Duration) bool {
		expected := r.probe(in, limit)
		return expected.IsSlow() || expected.Run.Verdict == judge.TooBusy
	}
	return isSlow(limit) && isSlow(limit/2)
}

func (r *reference) probe(in *read.Input, limit time.Duration) Expectation {
	expected, _ := r.solve(in.Text, Effort{Time: limit, MayBeWarm: true}) // a runner's own error will come again
	return expected
}
