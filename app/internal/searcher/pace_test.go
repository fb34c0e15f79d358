package searcher

import (
	"testing"
	"testing/synctest"
	"time"

	"upsolve/internal/judge"
)

func TestWorkIsTheShareOfTheTime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		p := pace{share: func() float64 { return 0.25 }}
		before := p.workDone()
		time.Sleep(8 * time.Second)
		if work := p.workDone() - before; work != 2*time.Second || p.stretch(time.Second) != 4*time.Second {
			t.Error(work, p.stretch(time.Second))
		}
	})
}

func TestARunThatGotLittleOfItsLimitIsNotSlow(t *testing.T) {
	for share, want := range map[float64]judge.Verdict{1: judge.TimeOut, 0.1: judge.TooBusy} {
		p := pace{share: func() float64 { return share }}
		result := judge.Result{Verdict: judge.TimeOut, Time: time.Second}
		p.excuse(&result, time.Second)
		if result.Verdict != want {
			t.Errorf("with a share of %v: %s", share, result.Verdict)
		}
	}
}
