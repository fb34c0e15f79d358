package wording

import (
	"strings"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/solver"
)

func TestPlurals(t *testing.T) {
	for n, want := range map[int]string{0: "копий", 1: "копия", 2: "копии", 5: "копий", 11: "копий", 14: "копий", 21: "копия", 104: "копии", 111: "копий"} {
		if got := Russian.word(solver.Phrase{RU: "{0|копия|копии|копий}"}, []any{n}); got != want {
			t.Errorf("%d: got %s, want %s", n, got, want)
		}
	}
	for n, want := range map[int]string{0: "0 copies", 1: "1 copy", 21: "21 copies"} {
		if got := English.Say("{0} {0|copy|copies}", n); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestABadTranslationFallsBackToEnglish(t *testing.T) {
	for _, russian := range []string{"", "{1}", "{-1}", "{}", "{x}", "{0} {", "{0|копия|копии}", "{0|а|б|в|г}"} {
		phrase := solver.Phrase{EN: "{0} {0|pear|pears}", RU: russian}
		if got := Russian.word(phrase, []any{21}); got != "21 pears" {
			t.Errorf("%q: got %s", russian, got)
		}
	}
	if got := Russian.Say("no such phrase"); got != "no such phrase" {
		t.Error(got)
	}
}

func TestAContextChoosesTheTranslation(t *testing.T) {
	if inMemory, plain := Russian.InContext("memory", "fault"), Russian.Say("fault"); inMemory != "промах" {
		t.Errorf("got %s, and %s without the context", inMemory, plain)
	}
}

func TestArgumentsStayText(t *testing.T) {
	if got := English.Say("{0} {1}", "{1} %s", 2); got != "{1} %s 2" {
		t.Error(got)
	}
	if got := English.Quote("a\x1b[2J\u202e"); got != "“a<U+001B>[2J<U+202E>”" {
		t.Error(got)
	}
}

func TestDuration(t *testing.T) {
	for d, want := range map[time.Duration]string{1: "1 ns", 412: "412 ns", 1234: "1.23 µs", 99_960: "100 µs", 999_700: "1 ms", 2500 * time.Second: "2500 s"} {
		if got := English.Duration(d); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
	if got := Russian.Duration(1500); got != "1,5 мкс" {
		t.Error(got)
	}
}

func TestAKnownExceptionIsNotGuessedAt(t *testing.T) {
	for _, c := range []struct {
		kind         judge.FaultKind
		detail, want string
	}{
		{judge.StackOverflow, "RecursionError", "sys.setrecursionlimit"},
		{judge.Abort, "std::out_of_range", "it threw std::out_of_range"},
		{judge.Abort, "SIGABRT", "a failed assert"},
	} {
		got := English.crash(&judge.Result{Fault: &judge.Fault{Kind: c.kind}, Detail: c.detail})
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: %s", c.detail, got)
		}
	}
}
