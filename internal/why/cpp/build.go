package cpp

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

var errRefused = errors.New("the compiler refuses the program that it took before")

// build compiles the schema, without the edits that the compiler objects to. If that fails twice more, it does without
// any, and at last takes the code as it is.
func (s *set) build(ctx context.Context, edits []edit) error {
	const mostRetries = 2
	for retries := 0; ; retries++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		code, editOn := writeSchema(s.layout, edits)
		if len(s.layout.sites) == 0 {
			code = s.Code
		}
		built, err := s.Build(judge.Variant{Code: code})
		switch {
		case err != nil:
			return err
		case built.Refusal == nil:
			for i := range edits {
				edits[i].number = i
			}
			s.edits, s.run = edits, built.Run
			return nil
		case len(s.layout.sites) == 0:
			return errRefused
		}
		refused := refusedEdits(string(built.Refusal.Errors), editOn)
		switch {
		case len(edits) == 0:
			s.layout = &layout{program: s.layout.program}
		case retries == mostRetries:
			edits = nil
		default:
			edits = without(edits, refused, retries > 0 || built.Refusal.ErrorsCut > 0)
		}
	}
}

// refusedEdits returns those whose lines the messages name.
func refusedEdits(messages string, editOn map[int]int) map[int]bool {
	refused := map[int]bool{}
	places := pattern.Compiled(`(?m)^[^\n:]*\.(?:c|cc|cpp|cxx|c\+\+|C):(\d+):\d+: +(?:\w* ?error|required|note: in )`)
	for _, place := range places.FindAllStringSubmatch(messages, -1) {
		line, _ := strconv.Atoi(place[1])
		if e, isEdit := editOn[line]; isEdit {
			refused[e] = true
		}
	}
	return refused
}

// without drops the refused edits. Where the messages may not have named all, it drops their slots' others too. If they
// have named none, the fault is in a slot, and only statements are safe.
func without(edits []edit, refused map[int]bool, isWary bool) (kept []edit) {
	isSpoilt := map[*slot]bool{}
	for i := range refused {
		for _, c := range edits[i].choices {
			isSpoilt[c.slot] = isWary
		}
	}
	for i, e := range edits {
		isSuspect := slices.ContainsFunc(e.choices, func(c choice) bool {
			return isSpoilt[c.slot] || len(refused) == 0 && (isWary || c.slot.form == expression && c.slot.cast != "!!")
		})
		if !refused[i] && !isSuspect {
			kept = append(kept, e)
		}
	}
	return kept
}

// addUnswitchable takes the few edits that need a build of their own, where the failure speaks for them.
func (s *set) addUnswitchable(ctx context.Context, edits []edit) error {
	const most = 3
	var clues clues
	for _, input := range s.Inputs {
		own, err := s.ownRun(ctx, input, 0)
		if err != nil {
			return err
		}
		clues.note(input, own.Output)
	}
	count := 0
	for _, e := range edits {
		if !e.needsBuild() || count == most || !clues.speakFor(e) || len(s.layout.sites) == 0 {
			continue
		}
		code := s.layout.prelude() + withoutPragmas(s.layout.copyOf(0, len(s.Code), e.Changes))
		e.build = sync.OnceValues(func() (judge.Built, error) { return s.Build(judge.Variant{Code: code}) })
		s.edits, count = append(s.edits, e), count+1
	}
	slices.SortStableFunc(s.edits, func(a, b edit) int { return a.Oddness - b.Oddness })
	return nil
}

// clues are the sizes in the failing runs.
type clues struct {
	largestRead, largestPrinted float64
	inputBytes                  int
}

func (c *clues) note(input, output []byte) {
	largest := func(text []byte) (found float64) {
		for _, digits := range pattern.Compiled(`(?:^|[^.\d])(\d+)`).FindAllSubmatch(text, -1) {
			number, _ := strconv.ParseFloat(string(digits[1]), 64)
			found = max(found, number)
		}
		return found
	}
	c.largestRead, c.largestPrinted = max(c.largestRead, largest(input)), max(c.largestPrinted, largest(output))
	c.inputBytes = max(c.inputBytes, len(input))
}

func (c *clues) speakFor(e edit) bool {
	if e.Kind == mutant.WiderType {
		const rootOfInt, nearOverflow = 40_000, 1e8
		return c.largestRead > rootOfInt || c.largestPrinted > nearOverflow
	}
	const slack = 4 // an index may be a sum of what is read
	return slack*max(c.largestRead, float64(c.inputBytes)) >= float64(e.size)
}
