package searcher

import (
	"bytes"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

func routine(input, next string) judge.Call {
	return judge.Call{Input: []byte(input), Mode: judge.Timed, Time: time.Second, MayBeWarm: true, Next: bytes.Fields([]byte(next))}
}

// answered has the reference's runs on a and b, and its refusal of c.
func answered() runsAhead {
	runs := runsAhead{}
	runs.keep(sheet.Reference, time.Second, bytes.Fields([]byte("a b c d")), []judge.Result{{Detail: "a"}, {Detail: "b"}, {Verdict: judge.Crash}})
	return runs
}

func TestARunAheadServesOneCallOfItsKind(t *testing.T) {
	runs := answered()
	confirming, longer, checked := routine("b", ""), routine("b", ""), routine("b", "")
	confirming.MayBeWarm, longer.Time, checked.Mode = false, time.Minute, judge.Checked
	for _, call := range []judge.Call{confirming, longer, checked, routine("d", "")} {
		if _, isTaken := runs.take(sheet.Reference, call); isTaken {
			t.Errorf("%+v took a run", call)
		}
	}
	if _, isTaken := runs.take(sheet.Solution, routine("b", "")); isTaken {
		t.Error("the solution took the reference's run")
	}
	if result, _ := runs.take(sheet.Reference, routine("b", "")); result.Detail != "b" {
		t.Errorf("got %+v", result)
	}
	if _, isTaken := runs.take(sheet.Reference, routine("b", "")); isTaken {
		t.Error("a run was used twice")
	}
}

func TestWhatIsWantedAhead(t *testing.T) {
	confirming := routine("x", "d e")
	confirming.MayBeWarm = false
	for _, c := range []struct {
		role sheet.Role
		call judge.Call
		want string
		kept int
	}{
		{sheet.Reference, routine("x", "b c d e"), "d e", 2},
		{sheet.Solution, routine("x", "a b c d"), "a b", 3},
		{sheet.Reference, confirming, "", 3},
	} {
		runs := answered()
		if got := string(bytes.Join(runs.wanted(c.role, c.call), []byte(" "))); got != c.want || len(runs) != c.kept {
			t.Errorf("the %s wants %q and %d runs are kept; want %q and %d", c.role, got, len(runs), c.want, c.kept)
		}
	}
}
