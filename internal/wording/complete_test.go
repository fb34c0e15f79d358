//go:build !js

package wording_test

import (
	"strings"
	"testing"

	"upsolve/internal/constants"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// isWorded checks every declared value, and that a value without words would be noticed.
func isWorded[T ~int | ~string](t *testing.T, unknown T, say func(wording.Lang, T) string) {
	t.Helper()
	for _, value := range constants.Of[T](t) {
		en, ru := say(wording.English, value), say(wording.Russian, value)
		if en == "" || en == ru || strings.Contains(en+ru, wording.Missing) {
			t.Errorf("%T %v is worded as %q and %q", value, value, en, ru)
		}
	}
	if said := say(wording.English, unknown); said != wording.Missing {
		t.Errorf("an unknown %T is worded as %q", unknown, said)
	}
}

func TestEveryValueHasWords(t *testing.T) {
	p := catalog.All()[0]
	isWorded(t, "new", func(l wording.Lang, kind solver.DiagnosticKind) string {
		return l.Diagnostic(p, &solver.Diagnostic{Kind: kind})
	})
	isWorded(t, "new", wording.Lang.Verdict)
	isWorded(t, "new", func(l wording.Lang, limit judge.Limit) string { return l.Limit(&judge.Result{Limit: limit}) })
	isWorded(t, "new", wording.Lang.DoubtReason)
	isWorded(t, "new", func(l wording.Lang, verdict judge.Verdict) string {
		if !verdict.IsFailure() {
			return l.Verdict(verdict)
		}
		check := solver.Verdict{Flaw: &solver.Diagnostic{Kind: solver.OutputLength}}
		return l.FailureReason(p, &judge.Failure{Result: judge.Result{Verdict: verdict, Fault: &judge.Fault{Kind: judge.Null}}, Check: check})
	})
	isWorded(t, "new", func(l wording.Lang, kind judge.FaultKind) string { return l.Fault(&judge.Fault{Kind: kind}) })
	isWorded(t, "new", func(l wording.Lang, kind judge.WarningKind) string { return l.Warning(judge.Warning{Kind: kind}) })
	isWorded(t, "new", func(l wording.Lang, source judge.Source) string {
		return l.FailureOrigin(&judge.Failure{Source: source})
	})
	isWorded(t, -1, func(l wording.Lang, stage judge.Stage) string { return l.Progress(judge.Progress{Stage: stage}) })
	isWorded(t, -1, func(l wording.Lang, kind permalink.FaultKind) string { return (&permalink.Fault{Kind: kind}).In(l) })
}

func TestTheAddressPastAVectorIsExplained(t *testing.T) {
	fault := &judge.Fault{Kind: judge.Index, Name: "r", Values: []string{"2", "2"}}
	f := &judge.Failure{Result: judge.Result{Fault: fault, Line: 1}, IsOutputRight: true}
	for code, want := range map[string]bool{"sort(&r[0], &r[n]);": true, "x = r[n];": false} {
		if said := wording.English.FaultNote(f, code); strings.Contains(said, "r.end()") != want {
			t.Errorf("%s: %s", code, said)
		}
	}
}
