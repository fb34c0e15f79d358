package main

import (
	"errors"
	"strings"
	"testing"

	"upsolve/internal/judge"
)

func TestALongTextIsShownAroundTheDifference(t *testing.T) {
	before := strings.Repeat("1 ", 1000)
	shown := excerpt([]byte(before+"42 "+before), len(before))
	if !strings.HasPrefix(shown, "… 1 1") || !strings.Contains(shown, " 42 ") || !strings.HasSuffix(shown, "… (4 kB)") || len(shown) > 2*excerptBytes {
		t.Error(shown)
	}
}

func TestATextOfManyShortLinesIsCut(t *testing.T) {
	lines := strings.Repeat("1\n", 50)
	for offset, want := range map[int]string{0: "1\n1\n1\n1\n1\n1… (203 B)", 100: "… 1\n1\n42\n1\n1\n1… (203 B)"} {
		if shown := excerpt([]byte(lines+"42\n"+lines), offset); shown != want {
			t.Errorf("%q", shown)
		}
	}
}

func TestNoVerdictIsNeitherAPassNorAFailure(t *testing.T) {
	for _, verdict := range []judge.Verdict{judge.TooBusy, judge.RuntimeLimit, judge.BrokenProblem, judge.Unconfirmed} {
		if !errors.Is(exitFor(verdict), exit{status: exitWrongCall}) {
			t.Error(verdict)
		}
	}
}
