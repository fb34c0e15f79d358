package why

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

// losesAnswers reports whether code that passes the tests may do so only because they lack a kind of answer. That is
// so if they all have one answer; or if the user's program prints a word that none has, and the code still names it.
func losesAnswers(code string, tests []*test) bool {
	answers, printed := map[string]bool{}, map[string]bool{}
	for _, t := range tests {
		answer := t.Expected.Answer
		if answer == nil { // only a checker knows
			return false
		}
		answers[string(bytes.TrimSpace(answer))] = true
		for word := range bytes.FieldsSeq(bytes.ToLower(answer)) {
			printed[string(word)] = true
		}
	}
	isLost := func(word []byte) bool {
		isNamed := strings.Contains(code, `"`+string(word)+`"`) || strings.Contains(code, `'`+string(word)+`'`) ||
			strings.Contains(code, `"`+string(word)+`\n"`)
		return isNamed && len(word) > 1 && isWord(word) && !printed[strings.ToLower(string(word))]
	}
	return len(answers) == 1 ||
		slices.ContainsFunc(tests, func(t *test) bool { return slices.ContainsFunc(bytes.Fields(t.Output), isLost) })
}

// deadensBranch reports whether an edit keeps every test from a branch that the program has taken. The mistake is then
// rather in when that branch is taken, and the tests lack the case in which it should be.
func (q *Inquiry) deadensBranch(ctx context.Context, s *sieve, c *candidate) (bool, error) {
	change := difference(q.Code, c.Apply(s.code))
	// A compiler takes seconds, so it is asked only about an edit of a condition.
	if q.isCompiled() && !pattern.Matches(`\b(if|while|for|rep|REP|FOR|case)\b|\?`, change.After) {
		return false, nil
	}
	// If the code can't be covered, its judging will tell.
	edited, err := q.setForCover(ctx, change.Code, s)
	if err != nil {
		return false, ctx.Err()
	}
	isDead := q.skipsLine(ctx, edited, &change, s) || q.settlesCondition(ctx, edited, &change, s)
	return isDead, ctx.Err()
}

func (q *Inquiry) setForCover(ctx context.Context, code string, s *sieve) (mutant.Set, error) {
	program := q.programOf(code, q.Language, s.failing())
	program.IsForCover = true
	return q.mutatorOf(q.Language)(ctx, program)
}

// skipsLine reports whether no test runs a line any more.
func (q *Inquiry) skipsLine(ctx context.Context, edited mutant.Set, change *judge.Repair, s *sieve) bool {
	left := movedLines(change, q.sieve.runLines())
	for tests := range slices.Chunk(s.tests, max(len(q.sieve.covers), 1)) {
		if len(left) == 0 {
			break
		}
		covers, err := edited.Cover(ctx, textsOf(tests))
		if err != nil || !slices.ContainsFunc(covers, func(lines []int) bool { return len(lines) > 0 }) {
			return false
		}
		for _, lines := range covers {
			left = slices.DeleteFunc(left, func(line int) bool { return slices.Contains(lines, line) })
		}
	}
	return len(left) > 0
}

// settlesCondition reports whether the changed lines have more conditions that always go one way. Such an edit may
// only have moved a bound beyond the tests.
func (q *Inquiry) settlesCondition(ctx context.Context, edited mutant.Set, change *judge.Repair, s *sieve) bool {
	countIn := func(set mutant.Set, text string) int {
		lines, _ := set.OneSided(ctx, textsOf(s.tests)) // none after an error
		last := change.Line + strings.Count(text, "\n")
		return len(slices.DeleteFunc(lines, func(line int) bool { return line < change.Line || line > last }))
	}
	after := countIn(edited, change.After)
	if after == 0 {
		return false
	}
	own, err := q.setForCover(ctx, q.Code, s)
	return err == nil && after > countIn(own, change.Before)
}

func (q *Inquiry) isCompiled() bool { return q.Language == language.Cpp || q.Language == language.C }

// runLines returns those that some test runs.
func (s *sieve) runLines() []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.covers...))))
}
