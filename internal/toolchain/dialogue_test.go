//go:build linux

package toolchain

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// talk has the oracle judge a dialogue. It returns the verdict and the mishap, or else the kind of breakage.
func talk(t *testing.T, solution, interactor sample, call judge.Call) (outcome string, run judge.Result) {
	t.Helper()
	return talkTo(t, oracleOf(t, interactor), solution, call)
}

func oracleOf(t *testing.T, interactor sample) oracle.Oracle {
	t.Helper()
	var parts problem.Parts
	parts.FormatFile.Content, parts.Time = []byte("x\n1 <= x <= 9"), testLimits.Time
	p, err := problem.New(parts, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Interactor.Run = interactor.Run
	return oracle.Of(p)
}

func talkTo(t *testing.T, o oracle.Oracle, solution sample, call judge.Call) (outcome string, run judge.Result) {
	t.Helper()
	call.Input = []byte("3\n")
	run, err := o.Run(solution.Run, call)
	if broken, isBroken := errors.AsType[*judge.Breakage](err); isBroken {
		return string(broken.Kind), broken.Run
	} else if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(fmt.Sprint(run.Verdict, " ", run.Mishap())), run
}

// The interactor sends x, and wants "! 2x". It answers any "? y" with y.
const (
	doubling = `import sys
x = int(open(sys.argv[1]).read())
print(x, flush=True)
while True:
    words = input().split()
    y = int(words[1])
    if words[0] == "!":
        sys.exit(0 if y == 2 * x else "not twice")
    print(y, flush=True)
`
	doubler = "x = int(input())\nprint('?', x, flush=True)\nprint('!', x + int(input()), flush=True)\n"
)

func TestTheSideThatWentWrongFirstIsBlamed(t *testing.T) {
	t.Parallel()
	const reply, readLine = "    print(y, flush=True)", "import sys\nsys.stdin.readline()\n"
	changed := func(old, next string) string { return strings.Replace(doubling, old, next, 1) }
	telling := func(verdict string) string { return changed(`sys.exit(0 if y == 2 * x else "not twice")`, verdict) }
	for _, c := range []struct{ name, solution, interactor, want string }{
		{"right", doubler, doubling, ""},
		{"no last line break", "print('!', 2 * int(input()), end='')", doubling, ""},
		{"blank lines after the end", doubler + "print()", doubling, ""},
		{"reads to the end", doubler + "import sys\nsys.stdin.read()", doubling, ""},
		{"wrong", "print('! 1')", doubling, "wrong-answer refused"},
		{"crashes at the end once refused", "input()\nprint('! 1')\ninput()", doubling, "wrong-answer refused"},
		{"spins once refused", "print('! 1', flush=True)\nwhile True: pass", doubling, "wrong-answer refused"},
		{"crashes by itself", "input()\n1 / 0", doubling, "crash"},
		{"crashes after a right answer", doubler + "1 / 0", doubling, "crash"},
		{"ends early", "input()", doubling, "wrong-answer ends-early"},
		{"ends before the interactor speaks", "", doubling, "wrong-answer ends-early"},
		{"talks on in the same write", "print('! 6\\nmore')", doubling, "wrong-format talks-on"},
		{"reads on", doubler + "input()", doubling, "crash reads-on"},
		{"no number", "print('? abc')\ninput()", doubling, "wrong-format unreadable"},
		{"too few words", "print('?')\ninput()", doubling, "wrong-format unreadable"},
		{"a flood that is heard out", "while True: print(' ' * 9999, end='')", doubling, "runtime-limit"},
		{"no flush", readLine + "print('? 1')\n" + readLine, doubling, "time-out no-flush"},
		{"no line break", "input()\nprint('? 1', end='')\ninput()", doubling, "time-out no-line-break"},
		{"wrong, with no last line break", "print('! 1', end='')", telling("print(-1); sys.exit(1)"),
			"wrong-answer refused"},
		{"told that it is wrong", "print('! 1')", telling("print('Wrong answer'); sys.exit()"), "wrong-answer refused"},
		{"reads on after Kattis's status", doubler + "input()", changed("exit(0", "exit(42"), "crash reads-on"},

		{"reads too much", "input()\ninput()", doubling, "either-side-waits"},
		{"interactor reads ahead", doubler, changed("input()", "sys.stdin.read()"), "either-side-waits"},

		{"interactor's flush", doubler, changed(reply, "    print(y); next(sys.stdin)"), "interactor-no-flush"},
		{"interactor's crash", doubler, changed(reply, "    1 / 0"), "interactor-broke"},
		{"interactor's index", doubler, changed(reply, "    print([][y])"), "interactor-broke"},
		{"interactor's number", doubler, changed(reply, "    int('z')"), "interactor-broke"},
		{"interactor's unpacking", doubler, changed(reply, "    a, b = [y]"), "interactor-broke"},
		{"interactor's assertion", doubler, changed(reply, "    assert y < 0"), "interactor-broke"},
		{"interactor gives up", doubler, "exit(3)", "interactor-broke"},
		{"interactor takes anything", doubler, "print(3)", "interactor-accepts-rubbish"},
		{"interactor takes silence", "", "import sys\nsys.exit(any(sys.stdin))", "interactor-accepts-rubbish"},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			solution := buildSample(t, "a.py", c.solution, false)
			interactor := buildSample(t, "a.py", c.interactor, false)
			for _, isWarm := range []bool{false, true} {
				got, run := talk(t, solution, interactor, judge.Call{Mode: judge.Timed, MayBeWarm: isWarm})
				if got != c.want {
					t.Errorf("warm: %v: got %q, want %q\n%s%+v", isWarm, got, c.want, run.Errors, run.Dialogue)
				}
			}
		})
	}
}

func TestADialogueThatGetsThroughClearsTheInteractor(t *testing.T) {
	t.Parallel()
	o, call := oracleOf(t, buildSample(t, "a.py", doubling, false)), judge.Call{Mode: judge.Timed}
	talkTo(t, o, buildSample(t, "a.py", doubler, false), call)
	got, _ := talkTo(t, o, buildSample(t, "a.py", "input()\ninput()", false), call)
	if got != "time-out both-wait" {
		t.Error(got)
	}
}

func TestAnInteractorsMessageEndsItsLog(t *testing.T) {
	t.Parallel()
	interactor := openScript(t, "seq 500 >&2; echo no >&2; exit 1")
	_, run := talk(t, openScript(t, "true"), interactor, judge.Call{Mode: judge.Timed})
	if run.Dialogue.Comment != "no" {
		t.Error(run.Dialogue.Comment)
	}
}

func TestABufferOfCIsSeenAndAFaultHasItsLine(t *testing.T) {
	t.Parallel()
	s := buildSample(t, "a.c", `#include <stdio.h>
int seen[3];
int main(void) {
  int x;
  scanf("%d", &x);
  seen[x] = 1; // @fault
  printf("? %d\n", x);
  scanf("%d", &x);
}`, true)
	interactor := buildSample(t, "a.py", doubling, false)
	got, run := talk(t, s, interactor, judge.Call{Mode: judge.Checked})
	if got != "fault" || run.Line != s.lineOf("fault") {
		t.Errorf("%s on line %d", got, run.Line)
	}
	got, run = talk(t, s, interactor, judge.Call{Mode: judge.Timed})
	if got != "time-out no-flush" || string(run.Dialogue.Solution.Unflushed) != "? 3\n" {
		t.Errorf("%s: %+v", got, run.Dialogue)
	}
}

func TestEachSideIsHeldToItsOwnLimits(t *testing.T) {
	t.Parallel()
	const short, long, much = 300 * time.Millisecond, time.Minute, "head -c 3000000 /dev/zero"
	const spin = "while :; do :; done"
	type limits [2]time.Duration
	type verdicts [2]judge.Verdict
	for _, c := range []struct {
		name, solution, interactor string
		limits                     limits
		want                       verdicts
	}{
		{"a slow interactor", "read a", "sleep 1.2; echo", limits{short, long}, verdicts{}},
		{"a slow solution", "sleep 1.2; echo", "read a", limits{long, short}, verdicts{}},
		{"a sleeping solution", "sleep 999", "read a", limits{short, long}, verdicts{judge.TimeOut, ""}},
		{"a spinning solution", spin, "read a", limits{short, long}, verdicts{judge.TimeOut, ""}},
		{"a sleeping interactor", "read a", "sleep 999", limits{long, short}, verdicts{"", judge.TimeOut}},
		{"a spinning interactor", "read a", spin, limits{long, short}, verdicts{"", judge.TimeOut}},
		{"neither reads", much, much, limits{long, long}, verdicts{}},
		{"a flood", "yes", "cat >/dev/null", limits{long, long}, verdicts{judge.OutputLimit, ""}},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			interactor := judge.Interactor{Run: openScript(t, c.interactor).Run, Time: c.limits[1]}
			call := judge.Call{Mode: judge.Timed, Time: c.limits[0], Interactor: &interactor}
			r := openScript(t, c.solution).call(t, call)
			got := verdicts{r.Verdict, r.Dialogue.InteractorRun.Verdict}
			if got != c.want || r.Dialogue.IsDeadlock {
				t.Errorf("%q, %+v", got, r.Dialogue.Solution)
			}
		})
	}
}

func openScript(t *testing.T, script string) sample {
	return openCommand(t, Options{}, "sh", "-c", script)
}

func TestALongDialogueKeepsItsEndsAndTheInteractorsFile(t *testing.T) {
	t.Parallel()
	const counting = `for i in $(seq 1000); do echo $i; read a; done; printf %0300d 0; cat input >output`
	interactor := judge.Interactor{Run: openScript(t, counting).Run}
	call := judge.Call{Input: []byte("hidden"), Mode: judge.Timed, Interactor: &interactor}
	d := openScript(t, `while read a; do printf 'got '; echo $a; done`).call(t, call).Dialogue
	lines, ends := d.Transcript.Lines, judge.TranscriptEnds
	if len(lines) != 2*ends || d.Transcript.Cut != 2001-2*ends || string(d.InteractorRun.Output) != "hidden" {
		t.Fatalf("%d lines, %d cut, and the file %q", len(lines), d.Transcript.Cut, d.InteractorRun.Output)
	}
	for i, want := range map[int]judge.Line{
		0: {Text: "1"}, ends - 1: {IsOfSolution: true, Text: "got 50"},
		2*ends - 2: {IsOfSolution: true, Text: "got 1000"},
		2*ends - 1: {Text: strings.Repeat("0", judge.MaxLineBytes), IsCut: true},
	} {
		if lines[i] != want {
			t.Errorf("line %d: %+v", i, lines[i])
		}
	}
	if !d.Solution.MetEnd || d.Interactor.MetEnd {
		t.Errorf("%+v, %+v", d.Solution, d.Interactor)
	}
}
