package oracle

import (
	"cmp"
	"errors"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// checkerAlone has a checker judge outputs for which there is no right answer, as in a constructive problem.
// The checker gets an empty file for the answer, and is believed only while that file makes no difference to it.
type checkerAlone struct {
	Stored
	reach   reach
	denials denials

	tryFirst       func() error
	passes, others atomic.Uint32 // the replies so far

	mutex   sync.Mutex
	manners manners
	trials  int
}

func newCheckerAlone(p *problem.Problem) *checkerAlone {
	a := &checkerAlone{Stored: NewStored(p)}
	a.tryFirst = sync.OnceValue(a.tryOnSamples)
	return a
}

// Expect knows how to judge any input that the checker hasn't been too slow for.
func (a *checkerAlone) Expect(in *problem.Input, effort Effort) (Expectation, error) {
	if run, isTooHard := a.reach.miss(in, effort.Time); isTooHard && in.Answer == nil {
		return Expectation{Outcome: TooHard, Run: run}, nil
	}
	return Expectation{Outcome: Known, Answer: in.Answer}, nil
}

// Check implements Oracle.
func (a *checkerAlone) Check(in *problem.Input, expected Expectation, output []byte, effort Effort) (Ruling, error) {
	var ruling Ruling
	var err error
	if expected.Answer != nil {
		ruling, err = a.Stored.Check(in, expected, output, effort)
	} else {
		ruling, err = a.checkWithoutAnswer(in, output, effort)
	}
	if err != nil || ruling.Verdict != judge.Passed {
		return ruling, err
	}
	ruling.Doubt, err = a.doubtOfDenial(in, output, expected.Answer)
	return ruling, err
}

// Confirm has nothing to add where there is no answer: the checker was held to the samples before it first ruled.
func (a *checkerAlone) Confirm(in *problem.Input, expected Expectation) error {
	if expected.Answer == nil {
		return nil
	}
	return a.Stored.Confirm(in, expected)
}

// Retract takes a checker that has run out of time for a slow one, and not a broken one, if it may be that.
func (a *checkerAlone) Retract(in *problem.Input, _ Expectation, err error) bool {
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	_, isTooHard := a.reach.miss(in, 0)
	return isBroken && broken.Kind == judge.CheckerBroke && isTooHard
}

func (a *checkerAlone) checkWithoutAnswer(in *problem.Input, output []byte, effort Effort) (Ruling, error) {
	if err := a.tryFirst(); err != nil {
		return Ruling{}, err
	}
	m, err := a.mannersAfterTrial(in, output)
	if err != nil {
		return Ruling{}, err
	}
	asked := effort.Time
	effort.Time = a.reach.limitFor(in, asked, a.Problem.HelperTimeLimit())
	r, err := a.ask(m, in.Text, output, nil, effort)
	if err != nil {
		return Ruling{}, err
	}
	a.reach.note(in, asked, r.run)
	if !isOverLimit(r.run) {
		err = a.needNoAnswer(m, in.Text, output, r, a.otherAnswers(output, r), effort)
	}
	if err != nil {
		return Ruling{}, err
	}
	ruling, err := rulingWithoutAnswer(m, r, in.Text, output)
	if err == nil && ruling.Verdict == judge.Passed {
		err = a.needSomeOutput(in)
	}
	return ruling, err
}

// ask reads what the checker prints as a verdict only if it has been seen to refuse rubbish that way.
func (a *checkerAlone) ask(m manners, input, output, answer []byte, effort Effort) (reply, error) {
	m.usesStatus = true
	return a.checker.run(m, input, output, answer, effort)
}

func rulingWithoutAnswer(m manners, r reply, input, output []byte) (Ruling, error) {
	const fullPercent = 100
	mayHaveRefused := !m.usesStatus && !m.printsVerdict && isRefusal(replyOf(r.run, heedAll))
	switch {
	case r.Verdict == judge.BrokenProblem:
		return Ruling{}, r.breakage(judge.CheckerBroke, input, output)
	case r.Verdict.IsOfOutput():
	case isRefusal(r):
		r.Verdict = judge.WrongAnswer
	case r.hasScore && r.score != 1 && r.score != fullPercent: // only a right answer's score tells if that is all
		return Ruling{}, r.breakage(judge.CheckerNeedsAnswer, input, output)
	case r.run.ExitStatus == 0 && mayHaveRefused:
		return Ruling{}, r.breakage(judge.CheckerBroke, input, output)
	case m.laxness != nil && !m.canSayNo:
		return Ruling{}, m.laxness
	}
	return r.Ruling, nil
}

func isRefusal(r reply) bool { return r.Verdict.IsOfOutput() || r.hasScore && r.score < 1 }

// otherAnswers returns the files to try in place of the empty one. All of them are tried less and less often.
func (a *checkerAlone) otherAnswers(output []byte, r reply) [][]byte {
	const always = 4
	count, isPass := &a.others, r.Verdict == judge.Passed && !isRefusal(r)
	if isPass {
		count = &a.passes
	}
	switch n := count.Add(1); {
	case n <= always || bits.OnesCount32(n) == 1:
		return answersLike(output)
	case isPass:
		return nil
	default:
		return [][]byte{output}
	}
}

// answersLike gives answers that agree with an output, are better and worse than it, and can't be read.
func answersLike(output []byte) [][]byte {
	return [][]byte{output, withEveryWord(output, lowNumber), withEveryWord(output, lowNumber[1:]), []byte(junk)}
}

// needNoAnswer returns a breakage if one of the answers changes the reply that the checker gave without any.
func (a *checkerAlone) needNoAnswer(m manners, input, output []byte, r reply, answers [][]byte, effort Effort) error {
	effort.Time = a.Problem.HelperTimeLimit()
	for _, answer := range answers {
		other, err := a.ask(m, input, output, answer, effort)
		if err != nil {
			return err
		}
		differs := other.Verdict != r.Verdict || other.score != r.score
		if !differs && other.Comment != r.Comment { // unless it says something else each time, such as the time
			again, err := a.ask(m, input, output, nil, effort)
			if err != nil {
				return err
			}
			differs = again.Comment == r.Comment
		}
		if differs && other.run.Verdict != judge.TooBusy {
			return r.breakage(judge.CheckerNeedsAnswer, input, output)
		}
	}
	return nil
}

// tryOnSamples holds the checker to the only outputs that are known to be right.
func (a *checkerAlone) tryOnSamples() error {
	samples := samplesOf(a.Problem)
	for _, test := range samples[:min(len(samples), trialsOfChecker)] {
		in, err := a.Problem.Load(test)
		if err == nil {
			err = a.Stored.Confirm(in, Expectation{Answer: in.Answer})
		}
		if err == nil {
			err = a.needNoAnswerOnSample(in)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (a *checkerAlone) needNoAnswerOnSample(in *problem.Input) error {
	m, err := a.mannersAfterTrial(in, in.Answer)
	if err != nil {
		return err
	}
	effort := Effort{Time: a.Problem.HelperTimeLimit(), MayBeWarm: true}
	r, err := a.ask(m, in.Text, in.Answer, nil, effort)
	if err != nil {
		return err
	}
	return a.needNoAnswer(m, in.Text, in.Answer, r, answersLike(in.Answer), effort)
}

// mannersAfterTrial tries the checker on rubbish, with the first few outputs for a pattern. Those may be wrong
// themselves, so nothing is learnt from what it says of them.
func (a *checkerAlone) mannersAfterTrial(in *problem.Input, output []byte) (manners, error) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.trials == trialsOfChecker || a.trials > 0 && in.Size > largeForChecker {
		return a.manners, nil
	}
	err := a.try(in.Text, output)
	a.trials++
	return a.manners, err
}

func (a *checkerAlone) try(input, output []byte) error {
	const kattisRefuses = 43
	m, effort := &a.manners, Effort{Time: a.Problem.HelperTimeLimit(), MayBeWarm: true}
	if a.trials == 0 {
		r, err := a.checker.run(manners{isKattis: true}, input, []byte(junk), nil, effort)
		if err != nil {
			return err
		}
		m.isKattis = r.run.ExitStatus == kattisRefuses
	}
	effort.Time = a.Problem.Time // rubbish may send it into a loop
	var accepted error
	for _, rubbish := range rubbishFor(input, output) {
		r, err := a.checker.run(manners{isKattis: m.isKattis}, input, rubbish.text, nil, effort)
		if err != nil {
			return err
		}
		if r.run.Verdict == judge.TimeOut && string(rubbish.text) == junk && a.trials > 0 {
			return nil // it is the input that takes it long
		}
		isEmpty, isAccepted := len(rubbish.text) == 0, r.Verdict == judge.Passed && !isRefusal(r)
		m.usesStatus = m.usesStatus || isRefusal(r) && r.run.ExitStatus != 0
		m.printsVerdict = m.printsVerdict || isRefusal(r) && r.run.ExitStatus == 0 && rubbish.isNeverRight
		m.canSayNo = m.canSayNo || (isRefusal(r) || r.run.FailedAssertion) && !isEmpty
		if isAccepted && rubbish.isNeverRight {
			accepted = cmp.Or(accepted, r.breakage(judge.CheckerAcceptsRubbish, input, rubbish.text))
		}
	}
	m.laxness = cmp.Or(m.laxness, accepted)
	return nil
}

func isOverLimit(run judge.Result) bool {
	limits := []judge.Verdict{judge.TimeOut, judge.TooBusy, judge.MemoryLimit}
	return run.IsStackOverflow() || slices.Contains(limits, run.Verdict)
}
