package search

import (
	"bytes"
	"cmp"
	"unicode"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
)

// decide makes one verdict of a trial's runs.
func (e *executor) decide(t *trial) {
	t.Result, t.Disagreement = judge.Result{}, nil
	oracle.Ruling{Verdict: judge.Skipped}.Fill(&t.Failure)
	if t.err != nil || t.isRefused() {
		return
	}
	if t.timed != nil {
		t.Result = *t.timed
		t.holdToMemoryLimit(e.memoryLimit)
		e.countGlobals(t)
		e.checkOutput(t)
		t.blameFiles()
		t.holdToTimeLimit(e.slow)
		t.blameEncoding(e.garbledLine)
	}
	if t.checked != nil && t.Verdict != judge.UsesFiles && t.Verdict != judge.UsesStreams {
		t.explainBy(t.checked)
	}
	t.weighLeniency(e.meantLines)
	t.excuseWordSize()
	e.compareSystems(t)
	e.compareModes(t)
	e.applyDispute(t)
	t.ApplyDoubt()
	if t.Doubt.Kind == judge.Interpreter && e.slow.isOnPyPy { // so there is nothing to ask the user
		t.Verdict, t.Limit = judge.RuntimeLimit, judge.PyPy
	}
}

func (t *trial) holdToMemoryLimit(limit int64) {
	t.MemoryAllowed, t.IsStopped = limit, t.Verdict == judge.MemoryLimit
	// A program that is short of memory may well crash or be slow, but a full stack is a cause of its own.
	isBlamable := t.Verdict == "" || t.Verdict == judge.TimeOut || t.Verdict == judge.Crash && !t.IsStackOverflow()
	if t.Memory > limit && isBlamable && t.Doubt.Kind != judge.Interpreter { // which says that PyPy took less
		t.Verdict, t.IsStopped, t.Fault = judge.MemoryLimit, t.Verdict != "", nil
	}
}

func (e *executor) checkOutput(t *trial) {
	mayNeedLongOutput := t.HasNoAnswer || len(t.Answer) > judge.MaxOutputBytes/2
	switch {
	case t.Verdict == judge.OutputLimit && mayNeedLongOutput:
		t.Verdict, t.Limit = judge.RuntimeLimit, judge.LongOutput
	case t.Verdict != "":
	default:
		ruling, err := e.rule(t)
		if err != nil {
			t.err, ruling = err, oracle.Ruling{Verdict: judge.Skipped}
		}
		ruling.Fill(&t.Failure)
	}
}

func (e *executor) rule(t *trial) (oracle.Ruling, error) {
	effort := t.plan.effort()
	effort.Source = e.source
	mayYetBeAnswered := t.expected.Outcome == oracle.Unknown && !t.plan.skipsOracle
	switch {
	case !t.HasNoAnswer:
		return e.oracle.Check(t.in, t.expected, t.Output, effort)
	case mayYetBeAnswered || t.plan.only != "":
		return oracle.Ruling{Verdict: judge.Passed}, nil
	default:
		return e.oracle.CheckUnanswered(t.in, t.Output, effort)
	}
}

// blameFiles puts a failure down to the way that the program reads or writes, if that isn't the judge's.
func (t *trial) blameFiles() {
	switch {
	case !t.Verdict.IsFailure():
	case t.TriedStreams:
		t.Verdict = judge.UsesStreams
	case t.TriedFiles:
		t.Verdict = judge.UsesFiles
	}
}

// blameEncoding withholds a failure that may come of letters that were lost, in the code or in the answer.
func (t *trial) blameEncoding(garbledLine int) {
	hasLetters := func(texts ...[]byte) bool {
		return bytes.ContainsFunc(bytes.Join(texts, nil), func(r rune) bool { return r > unicode.MaxASCII })
	}
	isOfCode := garbledLine > 0 && t.Verdict.IsFailure() && hasLetters(t.Input, t.Output, t.Answer)
	if isOfCode || t.Verdict.IsOfOutput() && bytes.ContainsRune(t.Answer, unicode.ReplacementChar) {
		t.Verdict, t.Limit, t.Detail, t.Line = judge.RuntimeLimit, judge.Encoding, "", garbledLine
	}
}

// explainBy lets the checked run say more of the timed one. It needs more time, memory and stack, so
// running out of those counts only where the timed run broke down too.
func (t *trial) explainBy(checked *judge.Result) {
	isOverLimit := t.Verdict == judge.TimeOut || t.Verdict == judge.MemoryLimit
	brokeDown := t.timed == nil || isOverLimit || t.Verdict == judge.Crash
	switch {
	case checked.Verdict == judge.Faulty:
		t.IsOutputRight = t.Verdict == judge.Passed && !t.HasNoAnswer
		t.Verdict, t.Limit, t.Detail, t.Fault, t.Line = judge.Faulty, "", "", checked.Fault, checked.Line
		t.Within = checked.Within
	case checked.Limit == judge.WordSize && t.Verdict.IsFailure():
		t.Verdict, t.Limit, t.Fault, t.Line = judge.RuntimeLimit, judge.WordSize, nil, checked.Line
	case checked.IsStackOverflow() && t.IsStackOverflow(),
		checked.Limit == judge.Exceptions && t.Limit == judge.Exceptions:
		t.Line = checked.Line
	case brokeDown && t.recursesEndlessly():
		// The optimiser has made a loop of the recursion.
		t.Verdict, t.Fault, t.Line = judge.Crash, &judge.Fault{Kind: judge.StackOverflow}, checked.Line
	case checked.Verdict == judge.Crash && t.Verdict == judge.Crash && !checked.IsStackOverflow():
		t.Fault, t.Line, t.Within = cmp.Or(checked.Fault, t.Fault), checked.Line, cmp.Or(checked.Within, t.Within)
	}
}
