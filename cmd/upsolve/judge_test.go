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

func TestNoVerdictIsNeitherAPassNorAFailure(t *testing.T) {
	for _, verdict := range []judge.Verdict{judge.TooBusy, judge.RuntimeLimit} {
		if !errors.Is(exitFor(verdict), exit{status: exitWrongCall}) {
			t.Error(verdict)
		}
	}
}

func TestSizes(t *testing.T) {
	for text, want := range map[string]sizeFlag{"256": 256 << 20, "64m": 64 << 20, "512 MiB": 512 << 20, "1.5GB": 3 << 29, "0": 0, "-1MB": 0, "5kB": 0, "MB": 0, "268435456": 0} {
		var size sizeFlag
		err := size.Set(text)
		if size != want || (err != nil) != (want == 0) {
			t.Errorf("%q: %d, %v", text, size, err)
		}
	}
}
