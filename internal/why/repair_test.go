package why

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
)

func TestTheMostNaturalEditThatPassesAJudgingIsTheRepair(t *testing.T) {
	s := countingWith("above 3", "above 4")
	s.edits = []string{"above 5", "above 3", "above 03"}
	_, fix := s.inquire(t)
	wantRepair(t, fix, s.right)
	r := fix.Repair
	if r.Line != 5 || r.Before != "above 4" || r.After != "above 3" ||
		r.Tests < smallRuns || r.LargeTests != largeRuns {
		t.Errorf("got %+v", r)
	}
}

func TestAFailureInAJudgingSortsOutOtherEdits(t *testing.T) {
	s := countingWith("longest 5000", "longest 4")
	s.edits = []string{"longest 450", "longest 451", "longest 452", "longest 5000"}
	_, fix := s.inquire(t)
	wantRepair(t, fix, s.right)
	if len(s.judged) > 3 {
		t.Errorf("these were judged: %q", s.judged)
	}
}

func TestAnEditThatFailsOnlyALargeTestIsNoRepair(t *testing.T) {
	s := countingWith("longest 5000", "longest 4")
	s.edits = []string{"longest 4999"}
	why, fix := s.inquire(t)
	wantNoRepair(t, fix, judge.NoSmallChange)
	if why.Suspects[0].Evidence != judge.MendsAll || !fix.SomeLookedRight {
		t.Errorf("got %+v", why)
	}
}

func TestASlowProgramGetsNoRepair(t *testing.T) {
	s := countingWith("above 3", "above 4", "longest 5000", "longest 4000", "wrong", "slow")
	s.edits = []string{"above 3", "above 03", "above 003"}
	_, fix := s.inquire(t)
	wantNoRepair(t, fix, judge.StillTooSlow)
	if len(s.judged) != 1 {
		t.Errorf("these were judged: %q", s.judged)
	}
}

func TestRunningOutOfTimeIsNotTakenForAWrongIdea(t *testing.T) {
	s := countingWith("above 3", "above 4")
	for i := range 500 {
		s.edits = append(s.edits, fmt.Sprint("start ", -i))
	}
	s.edits = append(s.edits, "above 3")
	s.onRun = func(trials int) { s.clock = s.clock.Add(time.Duration(trials) * 200 * time.Millisecond) }
	_, fix := s.inquire(t)
	wantNoRepair(t, fix, judge.OutOfTime)
	if fix.Edits == 0 || fix.Edits >= len(s.edits) {
		t.Errorf("%d edits were tried", fix.Edits)
	}
}

// needle says Yes for the numbers that leave a remainder, which no test may happen to have.
func needle(code *lines, numbers []int) judge.Result {
	if numbers[0]%code.number("modulus") == 5 && numbers[0] > 5 {
		return printed(strings.Trim(code.get("found"), `"`))
	}
	if code.get("otherwise") == "number" {
		return printed(numbers[0] % 3)
	}
	return printed("No")
}

func needleStory(otherwise, found string) *story {
	rest := "\nfound " + found + "\notherwise " + otherwise + "\n"
	right := "modulus 700000001" + rest
	return &story{
		format: "n\n1 <= n <= 10^9", code: "modulus 7" + rest, right: right, edits: []string{"modulus 2000000000"},
		meaning: needle,
	}
}

func TestAnEditMayNotLoseAKindOfAnswer(t *testing.T) {
	for name, s := range map[string]*story{
		"always No":   needleStory("word", "1"),
		"never Yes":   needleStory("number", `"Yes"`),
		"dead branch": needleStory("number", "9"),
	} {
		t.Run(name, func(t *testing.T) {
			_, fix := s.inquire(t)
			wantNoRepair(t, fix, judge.NotConfirmed)
		})
	}
}

func TestAnEditMayNotSettleItsOwnCondition(t *testing.T) {
	for _, c := range []struct {
		before, after []int // the lines with a condition that always goes one way
		isRepair      bool
	}{{nil, []int{5}, false}, {[]int{1}, []int{5}, false}, {[]int{5}, []int{5}, true}, {nil, []int{1}, true}} {
		s := countingWith("above 3", "above 4")
		s.edits, s.oneSided = []string{"above 3"}, map[string][]int{s.code: c.before, s.right: c.after}
		_, fix := s.inquire(t)
		if c.isRepair != (fix.Repair != nil) || c.isRepair == (fix.NoRepair == judge.NotConfirmed) {
			t.Errorf("%+v: got %+v", c, fix)
		}
	}
}

func TestEditsThatWereNotTriedAreNotTakenForAWrongIdea(t *testing.T) {
	s := countingWith("above 3", "above 4", "wrong", "slow")
	s.edits, s.leftOut = []string{"start 1", "start 2", "skip 1"}, 10
	_, fix := s.inquire(t)
	wantNoRepair(t, fix, judge.NotAllTried)

	s.edits, s.leftOut = []string{"start 1", "longest 0", "longest -1"}, 0 // two are stopped
	_, fix = s.inquire(t)
	wantNoRepair(t, fix, judge.NotAllTried)
}

func TestAKindThatOnlyASampleHasMustBeReached(t *testing.T) {
	s := needleStory("word", `"Yes"`)
	s.samples = []problem.Test{{Name: "1", Input: []byte("700000006\n"), Answer: []byte("Yes\n")}}
	s.edits = append(s.edits, "modulus 700000001")
	_, fix := s.inquire(t)
	wantRepair(t, fix, s.right)
}

func TestTwoMistakesGetTwoEdits(t *testing.T) {
	s := countingWith("above 3", "above 4", "longest 5000", "longest 6")
	s.edits = []string{"above 3", "longest 5000", "start 1"}
	why, fix := s.inquire(t)
	wantRepair(t, fix, s.right)
	if lines := linesOf(why); !slices.Contains(lines, 2) || !slices.Contains(lines, 5) {
		t.Errorf("got %+v", why)
	}
}

// rarely is wrong for one number in 3,000, unless it is mended in full.
func rarely(code *lines, numbers []int) judge.Result {
	mended := code.get("mended")
	if mended == "no" && numbers[0]%5 == 0 || mended == "half" && numbers[0]%3001 == 1234 {
		return printed(-1)
	}
	return printed(numbers[0] % 3)
}

func TestTheReferenceInTrialsFindsARareFailureBeforeAnyJudging(t *testing.T) {
	defer func(old int) { mostProbes = old }(mostProbes)
	mostProbes = 30_000
	s := &story{format: "n\n1 <= n <= 10^6", meaning: rarely, code: "mended no\n", right: "mended fully\n"}
	s.edits = []string{"mended half", "mended fully"}
	options := s.options(t)
	reference := &options.Problem.Reference
	reference.Content, reference.Language = []byte(s.right), language.OfFile("a.py")
	options.BuildReference = options.Build
	_, fix := inquire(t, options)
	wantRepair(t, fix, s.right)
	if len(s.judged) != 1 {
		t.Errorf("these were judged: %q", s.judged)
	}
}

func TestABruteForceIsNotWaitedForAndTheRepairSaysSo(t *testing.T) {
	s := countingWith("above 3", "above 4")
	s.edits = []string{"above 3"}
	options := s.options(t)
	var waited atomic.Int64
	bruteForce := s.meaning.runner(countingWith("longest 5000", "longest 100", "wrong", "slow").code)
	options.Problem.Reference.Run = func(call judge.Call) (judge.Result, error) {
		result, err := bruteForce(call)
		if result.Verdict == judge.TimeOut {
			waited.Add(int64(call.Time))
		}
		return result, err
	}
	_, fix := inquire(t, options)
	wantRepair(t, fix, s.right)
	if time.Duration(waited.Load()) > 3*options.Problem.Time || fix.Repair.Uncompared == 0 {
		t.Errorf("waited for %v, and got %+v", time.Duration(waited.Load()), fix.Repair)
	}
}
