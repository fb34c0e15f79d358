package why

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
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

// deadensBranch reports whether an edit keeps every test from a line that the program has run. The mistake is then
// rather in when that line runs, and the tests lack the case in which it should.
func (q *Inquiry) deadensBranch(ctx context.Context, s *sieve, c *candidate) (bool, error) {
	run := q.sieve.runLines()
	edited := c.Apply(s.code)
	change := difference(q.Code, edited)
	// A compiler takes seconds, so it is asked only about an edit of a condition.
	isOfCondition := pattern.Matches(`\b(if|while|for|rep|REP|FOR|case)\b`, change.After)
	if len(run) == 0 || q.isCompiled() && !isOfCondition {
		return false, nil
	}
	program := q.programOf(edited, q.Language, s.failing())
	program.IsForCover = true
	set, err := q.mutatorOf(q.Language)(ctx, program)
	if err != nil { // its judging will tell
		return false, ctx.Err()
	}
	left := movedLines(&change, run)
	for tests := range slices.Chunk(s.tests, len(q.sieve.covers)) {
		covers, err := set.Cover(ctx, textsOf(tests))
		if err != nil || !slices.ContainsFunc(covers, func(lines []int) bool { return len(lines) > 0 }) {
			return false, ctx.Err()
		}
		for _, lines := range covers {
			left = slices.DeleteFunc(left, func(line int) bool { return slices.Contains(lines, line) })
		}
		if len(left) == 0 {
			return false, nil
		}
	}
	return true, nil
}

func (q *Inquiry) isCompiled() bool { return q.Language == language.Cpp || q.Language == language.C }

// runLines returns those that some test runs.
func (s *sieve) runLines() []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(s.covers...))))
}
