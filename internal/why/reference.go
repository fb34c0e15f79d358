package why

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
)

// withoutOddAnswers leaves out the tests whose answers look like a slip of the reference, since an edit that mends
// those would only copy the slip. If the program fails no others, the oddity is all there is to say.
func withoutOddAnswers(p *problem.Problem, tests []*test) ([]*test, judge.Oddity) {
	shapes := shapesOf(p, tests)
	sound := slices.DeleteFunc(slices.Clone(tests), shapes.isMisshapen)
	if len(sound) < len(tests) && !slices.ContainsFunc(sound, (*test).isFailed) {
		return nil, judge.AnswerMisshapen
	}
	return sound, ""
}

// shapes is what right answers are known to look like.
type shapes struct {
	told      []byte // the statement, the reference's texts, and the answers that are stored or agreed on
	stored    [][]byte
	isOneWord bool // each stored answer is, and each on which the two programs agree
}

func shapesOf(p *problem.Problem, tests []*test) shapes {
	const leastStored, leastAgreed = 2, 20
	var s shapes
	for _, test := range p.Tests {
		if test.Answer != nil {
			s.stored = append(s.stored, bytes.TrimSpace(test.Answer))
		}
	}
	_, passing := split(tests)
	told := append([][]byte{p.Statement.Content}, s.stored...)
	for _, t := range passing {
		told = append(told, t.Expected.Answer)
	}
	code := pattern.Compiled(`(float|Decimal)\s*\([^)]*`).ReplaceAll(p.Reference.Content, nil)
	told = append(told, pattern.Compiled(`["']-?\w+(\\n)?["']`).FindAll(code, -1)...)
	s.told = bytes.ToLower(bytes.Join(told, []byte("\n")))
	s.isOneWord = len(s.stored) >= leastStored && len(passing) >= leastAgreed &&
		!slices.ContainsFunc(s.stored, func(answer []byte) bool { return !isOneWord(answer) }) &&
		!slices.ContainsFunc(passing, func(t *test) bool { return !isOneWord(t.Expected.Answer) })
	return s
}

func isOneWord(text []byte) bool { return len(bytes.Fields(text)) == 1 }

// isMisshapen knows only a few slips. A -1 that no sample has is far more often the student's oversight.
func (s shapes) isMisshapen(t *test) bool {
	if !t.Verdict.IsOfOutput() || t.In.Answer != nil || t.Expected.Answer == nil || len(s.stored) == 0 {
		return false
	}
	words := bytes.Fields(t.Expected.Answer)
	isStored := func(word []byte) bool {
		return isWord(word) &&
			slices.ContainsFunc(s.stored, func(answer []byte) bool { return bytes.Equal(answer, word) })
	}
	isLeak := func(word []byte) bool { // of a value that a program has only inside
		known := bytes.ToLower(slices.Concat(t.In.Text, t.Output, s.told))
		return pattern.Matches(`^(None|-?nan|-?inf)$`, string(word)) &&
			!pattern.Matches(`\b`+string(bytes.ToLower(bytes.TrimLeft(word, "-")))+`\b`, string(known))
	}
	switch {
	case slices.ContainsFunc(words, isLeak):
		return true
	case !s.isOneWord || !isOneWord(t.Output):
		return false
	case len(words) == 0: // a string or a list may be empty by right
		return !slices.ContainsFunc(s.stored, func(answer []byte) bool { return !isYesOrNo(answer) })
	default:
		return len(words) > 1 && !slices.ContainsFunc(words, func(word []byte) bool { return !isStored(word) })
	}
}

func isYesOrNo(text []byte) bool { return pattern.Matches(`(?i)^\s*(yes|no)\s*$`, string(text)) }

// isSureFault is false for what may be meant, such as a hash that wraps round.
func isSureFault(run *judge.Result) bool {
	return run.Verdict == judge.Faulty && (run.Fault == nil || !run.Fault.MayBeMeant)
}

// examineReference is for a failure with no evidence against any line. The judging has made sure of the reference on
// one input; this does so on a few more.
func (q *Inquiry) examineReference(ctx context.Context, tests []*test) (judge.Oddity, error) {
	const most = 4
	failing, _ := split(tests)
	pointsAtProgram := func(t *test) bool { return t.In.Answer != nil || !t.Verdict.IsOfOutput() }
	if q.Problem.Reference.Run == nil || slices.ContainsFunc(failing, pointsAtProgram) {
		return "", nil
	}
	defer q.time("reference")()
	for _, t := range varied(failing)[:min(len(failing), most)] {
		if err := ctx.Err(); err != nil {
			return "", err
		}
		err := q.Search.Oracle.Confirm(t.In, t.Expected)
		broken, isBroken := errors.AsType[*judge.Breakage](err)
		switch {
		case !isBroken && err != nil:
			return "", err
		case isBroken && broken.Kind == judge.ReferenceUnsteady:
			return judge.ReferenceVaries, nil
		case isBroken && broken.Kind == judge.ReferenceBroke && isSureFault(&broken.Run):
			return judge.ReferenceFaults, nil
		}
	}
	return "", nil
}
