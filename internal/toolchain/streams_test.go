//go:build linux

package toolchain

import (
	"io"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
)

// talk gives each program's output to the other as its input.
func talk(t *testing.T, first, second sample, limit time.Duration) (results [2]judge.Result) {
	t.Helper()
	firstIn, secondOut := io.Pipe()
	secondIn, firstOut := io.Pipe()
	streams := []*judge.Streams{{In: firstIn, Out: firstOut}, {In: secondIn, Out: secondOut}}
	var runs errgroup.Group
	for i, s := range []sample{first, second} {
		runs.Go(func() (err error) {
			results[i], err = s.Run(judge.Call{Mode: judge.Timed, Time: limit, Streams: streams[i], MayBeWarm: true})
			return err
		})
	}
	if err := runs.Wait(); err != nil {
		t.Fatal(err)
	}
	return results
}

func openScript(t *testing.T, script string) sample {
	return openCommand(t, Options{}, "sh", "-c", script)
}

func TestTwoProgramsPlayAGuessingGame(t *testing.T) {
	t.Parallel()
	guesser := buildSample(t, "a.c", `#include <stdio.h>
int main(void) {
  int low = 1, high = 1000;
  for (char hint = 0; hint != '=';) {
    int guess = (low + high) / 2;
    printf("%d\n", guess);
    fflush(stdout);
    if (scanf(" %c", &hint) != 1) return 1;
    if (hint == '<') high = guess - 1; else low = guess + 1;
  }
}`, false)
	// Its loop ends only once the guesser's output is closed.
	host := buildSample(t, "a.py", `import sys
for guess in map(int, sys.stdin):
    print("<" if 618 < guess else ">" if 618 > guess else "=", flush=True)
    print(guess, end=" ", file=sys.stderr)`, false)
	r := talk(t, guesser, host, 0)
	if r[0].Verdict != "" || r[1].Verdict != "" || string(r[1].Errors) != "500 750 625 562 593 609 617 621 619 618 " {
		t.Errorf("%+v", r)
	}
	if r[0].Output != nil || r[0].WasWarm || r[0].Time == 0 {
		t.Errorf("%+v", r[0])
	}
}

func TestAProgramOnStreamsMeetsTheLimitsAndHoldsNobodyUp(t *testing.T) {
	t.Parallel()
	const short, muchOutput = 100 * time.Millisecond, "head -c 3000000 /dev/zero"
	const waitForEver = "read a; sleep 1000"
	for _, c := range []struct {
		name, first, second string
		limit               time.Duration
		want                [2]judge.Verdict
	}{
		{"one ends early", "exit 3", muchOutput + "; cat", 0, [2]judge.Verdict{judge.Crash, ""}},
		{"neither reads", muchOutput, muchOutput, 0, [2]judge.Verdict{"", ""}},
		{"one never reads or ends", "sleep 1000", muchOutput, short, [2]judge.Verdict{judge.TimeOut, ""}},
		{"both wait", waitForEver, waitForEver, short, [2]judge.Verdict{judge.TimeOut, judge.TimeOut}},
		{"one spins", "while :; do :; done", "true", short, [2]judge.Verdict{judge.TimeOut, ""}},
		{"one floods", "yes", "cat >/dev/null", 0, [2]judge.Verdict{judge.OutputLimit, ""}},
		{"one floods in vain", "yes", "true", 0, [2]judge.Verdict{judge.OutputLimit, ""}},
		{"one reads late", muchOutput, `sleep 0.3; test "$(wc -c)" = 3000000`, 0, [2]judge.Verdict{"", ""}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			r := talk(t, openScript(t, c.first), openScript(t, c.second), c.limit)
			got := [2]judge.Verdict{r[0].Verdict, r[1].Verdict}
			if got != c.want {
				t.Errorf("%q", got)
			}
		})
	}
}

func TestOutIsClosedIfTheProgramCannotRun(t *testing.T) {
	t.Parallel()
	for name, s := range map[string]sample{
		"refused":    buildSample(t, "a.c", "?", false),
		"missing":    openCommand(t, Options{}, "./no-such-program"),
		"with files": openCommand(t, withFiles("input.txt", ""), "true"),
	} {
		reader, out := io.Pipe()
		r, err := s.Run(judge.Call{Streams: &judge.Streams{In: strings.NewReader("unread"), Out: out}})
		output, _ := io.ReadAll(reader)
		if err == nil && r.Verdict != judge.CompileError || len(output) > 0 {
			t.Errorf("%s: %+v, %q", name, r, output)
		}
	}
}
