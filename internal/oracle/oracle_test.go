package oracle_test

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/wording"
)

// pairProblem has two numbers for its input. The settings are names and values in turn.
func pairProblem(t *testing.T, most string, reference func(a, b int64) string, settings ...string) *problem.Problem {
	t.Helper()
	var parts problem.Parts
	parts.FormatFile.Content, parts.Time = []byte("a b\n1 <= a, b <= "+most), time.Second
	for i := 0; i < len(settings); i += 2 {
		parts.Set(settings[i], settings[i+1])
	}
	p, err := problem.New(parts, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Reference.Run = runnerOf(reference)
	return p
}

func runnerOf(program func(a, b int64) string) judge.Runner {
	return func(call judge.Call) (judge.Result, error) {
		var a, b int64
		_, err := fmt.Sscan(string(call.Input), &a, &b)
		return judge.Result{Output: []byte(program(a, b) + "\n")}, err
	}
}

func always(answer string) func(a, b int64) string {
	return func(int64, int64) string { return answer }
}

func quotient(format string) func(a, b int64) string {
	return func(a, b int64) string { return fmt.Sprintf(format, float64(a)/float64(b)) }
}

func sum(a, b int64) string { return strconv.FormatInt(a+b, 10) }

func sample(input, answer string) []problem.Test {
	return []problem.Test{{Name: "sample", Input: []byte(input), Answer: []byte(answer)}}
}

// checked does what the command check does.
func checked(t *testing.T, p *problem.Problem, input, output string) (*judge.Failure, *judge.Breakage) {
	t.Helper()
	in, err := p.Read([]byte(input))
	if err != nil {
		t.Fatal(err)
	}
	o := oracle.Of(p)
	var f *judge.Failure
	expected, err := oracle.AnswerGiven(o, p, in)
	if expected.Outcome == oracle.Known {
		f, err = oracle.CheckOutput(o, in, expected, []byte(output))
	}
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	if err != nil && !isBroken {
		t.Fatal(err)
	}
	return f, broken
}

// outcome is the verdict, or else the kind of the doubt or of the breakage.
func outcome(t *testing.T, p *problem.Problem, input, output string) string {
	t.Helper()
	switch f, broken := checked(t, p, input, output); {
	case broken != nil:
		return string(broken.Kind)
	case f.Verdict.IsInDoubt():
		return string(f.Doubt.Kind)
	default:
		return string(f.Verdict)
	}
}

func said(f *judge.Failure) string {
	return strings.TrimSpace(wording.English.FailureReason(nil, f) + " " + wording.English.ComparisonHint(f))
}

const ok, wrong = string(judge.Passed), string(judge.WrongAnswer)

func TestAGivenInputIsHeldToTheSamples(t *testing.T) {
	p := pairProblem(t, "100", sum)
	p.Tests = sample("2  3\r\n", "6\n")
	for _, c := range [][3]string{{"2 3", "6", ok}, {"2 3 \n\n", "5", wrong}, {"2 2", "4", "reference-fails-test"}} {
		if got := outcome(t, p, c[0], c[1]); got != c[2] {
			t.Errorf("%q: %s", c, got)
		}
	}
}

func TestTheReferenceTellsAShortSampleFromARoundedOne(t *testing.T) {
	for _, c := range [][4]string{{"1 2", "0.5", "0.54", wrong}, {"1 3", "0.3", "0.333333333", "tolerance"}} {
		p := pairProblem(t, "100", quotient("%v"))
		p.Tests = sample(c[0], c[1])
		if got := outcome(t, p, c[0], c[2]); got != c[3] {
			t.Errorf("%q: %s", c, got)
		}
	}
}

func TestTheReferenceIsHeldToASampleAsASolutionIs(t *testing.T) {
	const fails = "reference-fails-test"
	for _, c := range []struct{ format, input, answer, want string }{
		{"%v", "1 3", "0.333333333", ok},
		{"%v", "1 3", "0.33", ok},
		{"%.2f", "1 3", "0.333333333", ok},
		{"%.6g", "10 3", "3.333333333", ok},
		{"%.6g", "6 2", "3.000000", ok},
		{"%.6f", "6 2", "3", ok},
		{"%v", "1 3", "0.34", fails},
		{"%v", "1 2", "0.54", fails},
		{"%.0f", "1 3", "0.333333333", fails},
		{"%.0f.0", "6 2", "3", fails},
	} {
		p := pairProblem(t, "1000", quotient(c.format))
		p.Tests = sample(c.input, c.answer)
		if got := outcome(t, p, "7 1", quotient(c.format)(7, 1)); got != c.want {
			t.Errorf("%+v: %s", c, got)
		}
	}
}

func TestTheReferenceMayBeOffByTheToleranceToo(t *testing.T) {
	for _, c := range [][4]string{
		{"%.9f", "1 2", "0.500000009", ok},
		{"%.9f", "1 2", "0.500000019", inexact},
		{"%.9f", "1 2", "0.500000021", wrong},
		{"%.6g", "1 3", "0.3333333333", inexact},
		{"%.6g", "1 3", "0.333335", wrong},
	} {
		p := pairProblem(t, "100", quotient(c[0]))
		p.Tolerance, p.HasTolerance = 1e-8, true
		if got := outcome(t, p, c[1], c[2]); got != c[3] {
			t.Errorf("%q: %s", c, got)
		}
	}
}
