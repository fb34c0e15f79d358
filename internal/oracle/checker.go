package oracle

import (
	"bytes"
	"cmp"
	"slices"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
)

// checker runs a problem's checker, and tries it on rubbish before it believes it.
type checker struct {
	problem *problem.Problem

	mutex   sync.Mutex
	manners manners
	tried   [][]byte // the answers with which it was tried
	broken  error
}

// manners is what the trials have shown of a checker.
type manners struct {
	isKattis bool // it takes INPUT ANSWER FOLDER, and the output on standard input

	usesStatus      bool // it has refused an output by its exit status
	printsVerdict   bool // it has refused one by what it printed
	printsFullScore bool // "1.0", for a right answer
	printsNonScore  bool // for a right answer: a number that is hardly a full score, such as 7
	printsRefusal   bool // for a right answer: what reads as one, such as "wrong: 0"

	canSayNo     bool  // to an output that isn't empty
	needsOutput  bool  // it has refused an empty one, or crashed on it
	laxness      error // a breakage, if it accepted rubbish; its refusals still count
	ignoresCount error // a breakage, if it compares only as many words as the output has, as zip does
}

// heeds says which of the things that a checker prints are its verdict. The rest is for debugging.
func (m manners) heeds() heed {
	switch {
	case m.printsVerdict:
		return heedAll
	case m.usesStatus && m.printsRefusal:
		return heedNothing
	case m.usesStatus && (m.printsNonScore || !m.printsFullScore):
		return heedPlainWords
	default:
		return heedAll
	}
}

// The checker is tried with the first few answers that differ, since one may be a special case, such as -1.
const trialsOfChecker = 3

func (c *checker) check(input, output, answer []byte, effort Effort) (Ruling, error) {
	m, err := c.mannersAfterTrial(input, answer)
	if err != nil {
		return Ruling{}, err
	}
	effort.Time = c.problem.HelperTimeLimit()
	r, err := c.run(m, input, output, answer, effort)
	// Only the right answer's score tells whether 1 is all the points, or one of a hundred.
	right := r
	if err == nil && r.score >= 1 && !bytes.Equal(output, answer) {
		right, err = c.run(m, input, answer, answer, effort)
	}
	switch {
	case err != nil:
	case r.Verdict == judge.BrokenProblem:
		err = r.breakage(judge.CheckerBroke, input, output)
	case r.hasScore && r.run.ExitStatus == 0 && m.printsNonScore && !m.printsVerdict &&
		(r.score < 1 || r.score != right.score): // it may be a score, or a number for debugging
		err = r.breakage(judge.CheckerBroke, input, output)
	case r.hasScore && r.score < 1 || r.scoresBelow(right):
		r.Verdict = judge.WrongAnswer
	case r.score > right.score:
		err = right.breakage(judge.CheckerRefusesAnswer, input, answer)
	case r.Verdict == judge.Passed:
		err = m.doubtOfPass(r, input, output, answer)
	}
	return r.Ruling, err
}

// doubtOfPass returns a breakage if the checker would have accepted a wrong output just as well.
func (m manners) doubtOfPass(r reply, input, output, answer []byte) error {
	switch {
	case isBlank(output) && isBlank(answer):
		return nil
	case m.laxness != nil && !m.canSayNo: // or else it may rightly accept much, as for "print any other word"
		return m.laxness
	case m.ignoresCount != nil && len(bytes.Fields(output)) != len(bytes.Fields(answer)):
		return m.ignoresCount
	case isBlank(output) && !m.needsOutput:
		return r.breakage(judge.CheckerAcceptsRubbish, input, output)
	default:
		return nil
	}
}

func (c *checker) run(m manners, input, output, answer []byte, effort Effort) (reply, error) {
	call := judge.Call{
		Context: effort.Context, Time: effort.Time, MayBeWarm: effort.MayBeWarm,
		Args:  []string{"input", "output", "answer"},
		Files: map[string][]byte{"input": input, "output": output, "answer": answer},
	}
	if m.isKattis {
		call.Input, call.Args = output, []string{"input", "answer", "./"}
	}
	run, err := c.problem.Checker.Run(call)
	return replyOf(run, m.heeds()), err
}

func (c *checker) mannersAfterTrial(input, answer []byte) (manners, error) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	isTried := slices.ContainsFunc(c.tried, func(tried []byte) bool { return bytes.Equal(tried, answer) })
	if c.broken == nil && !isTried && len(c.tried) < trialsOfChecker {
		c.broken = c.try(input, answer)
		c.tried = append(c.tried, answer)
	}
	return c.manners, c.broken
}

// runOnTrial heeds all that the checker prints. It doesn't wait long, since rubbish may send a checker into a loop.
func (c *checker) runOnTrial(input, output, answer []byte, right reply) (reply, error) {
	effort := Effort{Time: c.problem.Time/2 + 3*right.run.Time, MayBeWarm: true}
	return c.run(manners{isKattis: c.manners.isKattis}, input, output, answer, effort)
}

// runOnAnswer also finds out, the first time, whether the checker is called as Kattis's are.
func (c *checker) runOnAnswer(input, answer []byte) (reply, error) {
	effort := Effort{Time: c.problem.HelperTimeLimit(), MayBeWarm: true}
	right, err := c.run(manners{isKattis: c.manners.isKattis}, input, answer, answer, effort)
	if err != nil || len(c.tried) > 0 || right.run.ExitStatus <= 0 {
		return right, err
	}
	other, err := c.run(manners{isKattis: true}, input, answer, answer, effort)
	c.manners.isKattis = other.run.ExitStatus == judge.KattisAccepts
	if c.manners.isKattis {
		right = other
	}
	return right, err
}

// try learns the checker's manners, and returns a breakage if none of its verdicts can be trusted.
func (c *checker) try(input, answer []byte) error {
	right, err := c.runOnAnswer(input, answer)
	if err != nil || right.run.Verdict == judge.TimeOut {
		return err
	}
	m := &c.manners
	m.learnFromAnswer(right)
	var accepted error
	for _, rubbish := range rubbishFor(input, answer) {
		r, err := c.runOnTrial(input, rubbish.text, answer, right)
		isRefused, isEmpty := r.refuses(right), len(rubbish.text) == 0
		isAccepted := r.Verdict == judge.Passed && !isRefused
		// testlib gives up if it can't read the right answer.
		givesUp := r.Verdict == judge.BrokenProblem && r.run.ExitStatus == judge.CheckerFails
		if err == nil && (isAccepted && rubbish.isAskedAsAnswer || givesUp && string(rubbish.text) == junk) {
			err = c.tryAsAnswer(input, rubbish.text, answer, right)
		}
		if err != nil {
			return err
		}
		m.usesStatus = m.usesStatus || isRefused && r.run.ExitStatus != 0
		m.printsVerdict = m.printsVerdict || isRefused && r.run.ExitStatus == 0 && rubbish.isNeverRight
		m.canSayNo = m.canSayNo || (isRefused || r.run.FailedAssertion) && !isEmpty
		m.needsOutput = m.needsOutput || isEmpty && !isAccepted
		switch {
		case isAccepted && isEmpty:
			err = c.tryCount(input, answer, right, r)
		case isAccepted && rubbish.isNeverRight:
			accepted = cmp.Or(accepted, r.breakage(judge.CheckerAcceptsRubbish, input, rubbish.text))
		}
		if err != nil {
			return err
		}
	}
	if !isBlank(answer) || len(c.tried) == 0 { // where nothing is to be printed, a good checker may read nothing
		m.laxness = accepted
	}
	return nil
}

func (m *manners) learnFromAnswer(right reply) {
	if right.run.Verdict != "" {
		return
	}
	m.printsFullScore = m.printsFullScore || pattern.Matches(saysFullScore, string(right.run.Output))
	m.printsNonScore = m.printsNonScore || right.score > 1 && right.score != 10 && right.score != 100
	m.printsRefusal = m.printsRefusal || right.Verdict != judge.Passed || right.hasScore && right.score < 1
}

// tryCount is for a checker that accepts an empty output, as it may for "print any moves that sort the array".
// It can't be right to do so if it also wants the answer's own words.
func (c *checker) tryCount(input, answer []byte, right, onEmpty reply) error {
	r, err := c.runOnTrial(input, answer, withEveryWord(answer, lowNumber), right)
	if r.refuses(right) {
		c.manners.ignoresCount = onEmpty.breakage(judge.CheckerAcceptsRubbish, input, nil)
	}
	return err
}

// tryAsAnswer is for rubbish that isn't refused as the output. A checker that refuses it as the answer takes the
// two the other way round, and would believe whatever the solution claims.
func (c *checker) tryAsAnswer(input, rubbish, answer []byte, right reply) error {
	r, err := c.runOnTrial(input, answer, rubbish, right)
	if err == nil && right.Verdict == judge.Passed && r.refuses(right) {
		return &judge.Breakage{Kind: judge.CheckerSwapsFiles, Input: input}
	}
	return err
}

// rubbish is an output to try a checker on.
type rubbish struct {
	text            []byte
	isNeverRight    bool // the others only give the checker a chance to refuse something
	isAskedAsAnswer bool // too, if it is accepted
}

const junk, lowNumber = "?!@ this is no answer #$%\n", "-987654321"

// rubbishFor has numbers too, since many checkers just crash on anything else, and some on any that is out of range.
func rubbishFor(input, answer []byte) []rubbish {
	if isBlank(answer) {
		return []rubbish{{text: []byte(junk), isNeverRight: true}, {text: []byte(lowNumber + "\n")}}
	}
	all := []rubbish{
		{text: []byte(junk), isNeverRight: true, isAskedAsAnswer: true},
		{text: withEveryWord(answer, lowNumber), isNeverRight: true},
		{text: withEveryWord(answer, "9876543")},
		{text: withEveryWord(answer, "1")},
		{text: input},
		{text: []byte{}},
	}
	// A checker may read no more of the right answer than its start.
	spoilt := pattern.Compiled(`(\S\s+)\S+\s*$`).ReplaceAll(answer, []byte("${1}"+lowNumber+"\n"))
	if !bytes.Equal(spoilt, answer) {
		all = append(all, rubbish{text: spoilt, isAskedAsAnswer: true})
	}
	return all
}

func withEveryWord(text []byte, replacement string) []byte {
	return pattern.Compiled(`\S+`).ReplaceAll(text, []byte(replacement))
}
