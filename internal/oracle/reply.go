package oracle

import (
	"cmp"
	"strconv"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

// The verdicts by exit status: testlib's, with _dirt and _unexpected_eof; ejudge's wrong answer; and Kattis's.
var checkerVerdicts = map[int]judge.Verdict{
	0: judge.Passed, 1: judge.WrongAnswer, 2: judge.WrongFormat, 4: judge.WrongFormat, 8: judge.WrongFormat,
	5: judge.WrongAnswer, judge.KattisAccepts: judge.Passed, 43: judge.WrongAnswer,
}

// What checkers print.
const (
	saysPartial   = `(?mi)^partial(ly correct\b|\W*$)` // testlib's _pc(n), whose status is n or 50+n
	saysPoints    = `(?m)^points (\d+\.?\d*)`          // testlib's quitp
	saysScore     = `^\s*(\d+\.?\d*)\s*$`              // all of the standard output, as in CMS
	saysFullScore = `^\s*1\.0+\s*$`
	saysFormat    = `(?mi)^(PE|presentation.error|wrong output format)\b`
	saysWrong     = `(?mi)^(WA|wrong.answer)\b`
	// This may also be a comment on a right output, such as "NO".
	maySayWrong = `(?mi)^((wrong|incorrect|rejected)\b|(no|false)\W*$)`
)

// reply is a run of a checker, and what it means.
type reply struct {
	Ruling   // BrokenProblem if it gave no verdict, and Passed if it gave a score
	run      judge.Result
	hasScore bool
	score    float64
}

// heed is how much of what a checker prints counts as its verdict, when it exits with 0.
type heed int

const (
	heedNothing    heed = iota
	heedPlainWords      // such as "wrong answer"
	heedAll             // also a score, and a bare "NO"
)

func replyOf(run judge.Result, h heed) reply {
	said := strings.TrimSpace(string(run.Errors) + "\n" + string(run.Output))
	r := reply{run: run, Ruling: Ruling{Comment: commentOf(said)}}
	// Python also exits with 1 on an uncaught exception, and Go with 2 on a panic.
	hasChosenStatus := run.Verdict == judge.Crash && run.ExitStatus > 0 && !run.HasTrace && !run.FailedAssertion
	exitsWithZero, score := run.Verdict == "", ""
	heedsWords, heedsAll := exitsWithZero && h >= heedPlainWords, exitsWithZero && h == heedAll
	switch {
	case !exitsWithZero && !hasChosenStatus:
		r.Verdict, r.Comment = judge.BrokenProblem, commentOf(string(run.Output))
	case (heedsWords || hasChosenStatus) && pattern.Matches(saysPartial, said):
		r.Verdict = judge.WrongAnswer
	case (heedsAll || run.ExitStatus == judge.TestlibPoints) && pattern.Matches(saysPoints, said):
		score = pattern.Find(saysPoints, said)
	case heedsWords && pattern.Matches(saysFormat, said):
		r.Verdict = judge.WrongFormat
	case heedsWords && pattern.Matches(saysWrong, said), heedsAll && pattern.Matches(maySayWrong, said):
		r.Verdict = judge.WrongAnswer
	case heedsAll && pattern.Matches(saysScore, string(run.Output)):
		score = pattern.Find(saysScore, string(run.Output))
	default:
		r.Verdict = cmp.Or(checkerVerdicts[run.ExitStatus], judge.BrokenProblem)
	}
	if score != "" {
		r.Verdict, r.hasScore = judge.Passed, true
		r.score, _ = strconv.ParseFloat(score, 64) // the patterns take only numbers
	}
	if exitsWithZero || hasChosenStatus {
		r.run.Errors, r.run.ErrorsCut = nil, 0 // the comment has them
	}
	return r
}

func (r reply) refuses(right reply) bool { return r.Verdict.IsOfOutput() || r.scoresBelow(right) }

func (r reply) scoresBelow(right reply) bool {
	return r.hasScore && (!right.hasScore || r.score < right.score)
}

// commentOf drops testlib's name for the verdict, which is given anyway.
func commentOf(said string) string {
	const longest = 500
	comment := strings.TrimSpace(said)
	for _, verdict := range []string{"wrong answer ", "wrong output format ", "ok "} {
		comment = strings.TrimPrefix(comment, verdict)
	}
	if len(comment) > longest {
		comment = comment[:longest] + "…"
	}
	return strings.ToValidUTF8(comment, "")
}

func (r reply) breakage(kind judge.BreakageKind, input, output []byte) error {
	return &judge.Breakage{Kind: kind, Input: input, Run: r.run, Answer: output, Comment: r.Comment}
}
