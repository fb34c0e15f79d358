package search

import (
	"bytes"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

// The same C++ with wider integers must give the same answer. But right code may count on the size of an int, as a
// hash or memset(a, 0x3f, …) does. So a difference is a failure only beside a number that didn't fit.

// wideTwins are the builds that show that.
type wideTwins struct {
	wide, watched func() (judge.Runner, error)

	isUseless   atomic.Bool // the code does count on the size
	hasDisputed atomic.Bool
	holding     sync.Once
}

func (w *wideTwins) prepare(code string, rebuild judge.Rebuilder) {
	w.wide = lazyTwin(rebuild, judge.WideTwin, func() string { return source.WithWideInts(code) })
	w.watched = lazyTwin(rebuild, judge.WatchedTwin, func() string { return source.WithWatchedInts(code) })
}

// twin returns nil if there is none, or if the trial has met an error.
func (t *trial) twin(build func() (judge.Runner, error)) (program judge.Runner) {
	if t.err == nil {
		program, t.err = build()
	}
	return program
}

// runWide gives up on a program that overflows 64 bits too. No count does that, and every hash does.
func (e *executor) runWide(t *trial, wide judge.Runner, input []byte) []byte {
	result := e.rerun(t, wide, judge.Timed, input, true)
	if result.Verdict == judge.Crash && !result.IsStackOverflow() || fillsAllBits(result.Output) {
		e.itself.wide.isUseless.Store(true)
	}
	return result.Output
}

// fillsAllBits recognises what has wrapped round in an unsigned type, where no check stops it.
func fillsAllBits(output []byte) bool {
	const mostBytes = 10_000
	for word := range bytes.FieldsSeq(output[:min(len(output), mostBytes)]) {
		number, err := strconv.ParseInt(string(word), 10, 64)
		if err == nil && (number > 1<<62 || number < -1<<62) {
			return true
		}
	}
	return false
}

// holdWideToAnswers tries the wide build on the tests that have answers, and on long ones.
func (e *executor) holdWideToAnswers(wide judge.Runner, like trial) {
	const longInputs, longSize = 6, 3000
	self := e.itself
	answered, _ := self.kept()
	for _, kept := range answered {
		t := *kept
		output := e.runWide(&t, wide, t.Input)
		if output != nil && self.differ(&t, judge.WiderIntegers, t.timed.Output, output) != nil {
			self.wide.isUseless.Store(true)
			return
		}
	}
	like.plan.ctx = nil
	for seed := uint64(0); seed < longInputs && self.problem.Format != nil; seed++ {
		size := generate.FullSize
		size.Length, size.IsOneCase, size.Reach = longSize, true, generate.Fully
		parsed, err := generate.New(self.problem.Format, seed, generate.Hints{}).Random(size)
		if err == nil {
			e.runWide(&like, wide, e.newTrial(self.problem.InputOf(parsed), like.plan).Input)
		}
	}
}

// compareWider is for a trial without an answer.
func (e *executor) compareWider(t *trial) *dispute {
	self, twins := e.itself, &e.itself.wide
	wide := t.twin(twins.wide)
	if wide == nil || twins.isUseless.Load() {
		return nil
	}
	output := e.runWide(t, wide, t.Input)
	if output == nil {
		return nil
	}
	d := self.differ(t, judge.WiderIntegers, t.timed.Output, output)
	if d == nil {
		self.count(&self.agreed.WiderIntegers)
		return nil
	}
	self.count(&self.differed.WiderIntegers)
	twins.holding.Do(func() { e.holdWideToAnswers(wide, *t) })
	plain, wider := e.repeating(t, e.program, judge.Timed, t.timed.Output), e.repeating(t, wide, judge.Timed, output)
	if twins.isUseless.Load() || !e.areSteady(t, plain, wider) {
		return nil
	}
	e.findNarrowing(t, d)
	if !e.weighNarrowing(t, d) {
		return nil
	}
	twins.hasDisputed.Store(true)
	return d
}

func (e *executor) findNarrowing(t *trial, d *dispute) {
	if watched := t.twin(e.itself.wide.watched); watched != nil {
		d.line, d.Value = source.Narrowed(e.rerun(t, watched, judge.Timed, t.Input, true).Errors)
	}
}

// weighNarrowing says how sure a dispute is, and reports whether it is worth telling at all.
func (e *executor) weighNarrowing(t *trial, d *dispute) bool {
	const smallNumber = 1000
	code := source.WithoutTexts(string(e.source), language.Cpp)
	isCut := d.difference != nil && isCutShort(
		t.timed.Output[d.difference.Output.Start:d.difference.Output.End], d.Output[d.Span.Start:d.Span.End])
	if lines := strings.Split(code, "\n"); 0 < d.line && d.line <= len(lines) {
		line := lines[d.line-1]
		d.isSure = !multipliesItself(line)
		return !source.LooksLikeHash(line) && (isCut || !e.itself.mayChoose())
	}
	// An unsigned number that meets a wider one no longer wraps round.
	const unsigned32 = `\bunsigned\s+([^lc]|l[^o]|c[^h])|\bunsigned\s*[>()]|\b(uint32_t|uint|u32|\d+[uU])\b`
	if pattern.Matches(unsigned32, code) || source.LooksLikeHash(code) {
		return false
	}
	// A wider int gets another "infinity" from memset.
	const fillsWithLarge = `(?i)\bmemset\s*\([^,;]*,\s*(0x|[1-9]|inf)`
	if !isCut && pattern.Matches(fillsWithLarge, code) {
		return false
	}
	// A cast may be meant, but that of a size tells nothing.
	const cast, ofSize = `\(\s*int\s*\)|static_cast\s*<\s*int\b`, `int\s*[)>][\s(]*[\w\[\]()]+\.(size|length)\b`
	d.isSure = isCut && !pattern.Matches(cast, pattern.Compiled(ofSize).ReplaceAllString(code, ""))
	if !isCut && t.in.Size <= smallInput && t.in.Parsed != nil && t.in.Parsed.Largest <= smallNumber {
		e.itself.wide.isUseless.Store(true) // nothing here is likely to outgrow an int
		return false
	}
	return isCut || !e.itself.mayChoose()
}

// isCutShort reports whether a number is the lower 32 bits of a longer one, other than one that memset has made.
func isCutShort(narrow, wide []byte) bool {
	x, errX := strconv.ParseInt(string(bytes.TrimSpace(narrow)), 10, 64)
	y, errY := strconv.ParseInt(string(bytes.TrimSpace(wide)), 10, 64)
	isOfMemset := int16(y>>48) != 0 && int16(y>>48) != -1 && int8(y>>56) == int8(y>>48) && int8(y>>48) == int8(y>>40)
	return errX == nil && errY == nil && x != y && x == int64(int32(y)) && !isOfMemset
}

// multipliesItself recognises h = h * 31 + c, which may be a number that is being read, or a hash of a short word.
func multipliesItself(line string) bool {
	for _, found := range pattern.Compiled(`(\w+)\s*=([^=;][^;%]*)(;|$)`).FindAllStringSubmatch(line, -1) {
		words := pattern.Compiled(`\w+|\S`).FindAllString(found[2], -1)
		for i, word := range words {
			isFactor := i > 0 && words[i-1] == "*" || i+1 < len(words) && (words[i+1] == "*" || words[i+1] == "<")
			if word == found[1] && isFactor && strings.Contains(found[2], "+") {
				return true
			}
		}
	}
	return false
}

// explainByWidth is for a wrong answer that shrinking has made of a dispute. Any other isn't worth two more builds.
func (e *executor) explainByWidth(t *trial) *dispute {
	if !e.itself.wide.hasDisputed.Load() {
		return nil
	}
	output := e.runWide(t, t.twin(e.itself.wide.wide), t.Input)
	if output == nil || !e.isAccepted(t, output) {
		return nil
	}
	d := e.itself.differ(t, judge.WiderIntegers, t.timed.Output, output)
	if d != nil {
		e.findNarrowing(t, d)
	}
	return d
}
