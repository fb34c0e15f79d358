package oracle_test

import (
	"fmt"
	"math"
	"math/big"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/oracle"
	"upsolve/internal/search"
)

// python stands for a program: its text, and what that prints.
type python struct {
	code string
	run  func(a, b int64) any
}

func (p python) printed(a, b int64) string { return fmt.Sprint(p.run(a, b)) }

func divided(a, b int64) float64 {
	nearest, _ := big.NewRat(a, b).Float64()
	return nearest
}

func exactRoot(a int64) int64 { return new(big.Int).Sqrt(big.NewInt(a)).Int64() }
func roughRoot(a int64) int64 { return int64(math.Sqrt(float64(a))) }

var (
	exactCeiling = python{"print((a + b - 1) // b)", func(a, b int64) any { return (a + b - 1) / b }}
	roughCeiling = python{"\nprint(math.ceil(a / b))", func(a, b int64) any { return int64(math.Ceil(divided(a, b))) }}
	isqrt        = python{"print(math.isqrt(a))", func(a, _ int64) any { return exactRoot(a) }}
	sqrt         = python{"\nprint(int(math.sqrt(a)))", func(a, _ int64) any { return roughRoot(a) }}
	mendedSqrt   = python{"r = int(a ** 0.5)\nwhile r * r > a: r -= 1\nprint(r)", isqrt.run}
)

func TestAReferenceThatRoundsIsNotBelievedOnHugeNumbers(t *testing.T) {
	const most, rounds, prime = "10^18", string(judge.ReferenceRounds), 1_000_000_007
	triangle := func(a int64) int64 { return int64(divided(a*(a+1), 2)) }
	for _, c := range []struct {
		reference           python
		input, output, want string
	}{
		{roughCeiling, "9007199254740993 1", "9007199254740993", rounds},
		{roughCeiling, "1000000000000000000 999999999999999999", "2", rounds},
		{roughCeiling, "999999999999999999 7", "0", wrong},
		{roughCeiling, "7 2", "3", wrong},
		{exactCeiling, "9007199254740993 1", "9007199254740992", wrong},
		{sqrt, "999999999999999999 1", "999999999", rounds},
		{python{"int(a*(a+1)/2)", func(a, _ int64) any { return triangle(a) }},
			"999999998 1", "499999998500000001", rounds},
		{python{"int(a*(a+1)/2) % M", func(a, _ int64) any { return triangle(a) % prime }},
			"999999998 1", "36", rounds},
		{python{"x = int(a*(a+1)/2)\ny = x + 0\nprint(y % M)", func(a, _ int64) any { return triangle(a) % prime }},
			"999999998 1", "36", rounds},
		{python{"int(a*(a+1)/2) % M", func(a, _ int64) any { return triangle(a) % prime }},
			"100000 1", "705082704", wrong},
		{python{"for i in r:\n  p = p * i\nprint(int(p / 2) % M)", exactCeiling.run}, "30 1", "7", rounds},
		{python{"print(sum(2 for i in range(1, int(a ** 0.5) + 1) if a % i == 0))", exactCeiling.run},
			"25 1", "7", wrong},
		{python{"sqrt(a).is_integer()", func(a, _ int64) any { return math.Mod(math.Sqrt(float64(a)), 1) == 0 }},
			"250000000000000001 1", "false", rounds},
		{python{"int(log(a, 10))", func(a, _ int64) any { return int(math.Log10(float64(a) - 0.5)) }},
			"1000 1", "3", rounds},
	} {
		p := pairProblem(t, most, c.reference.printed)
		p.Reference.Content, p.Reference.Language = []byte(c.reference.code), language.OfFile("reference.py")
		if got := outcome(t, p, c.input, c.output); got != c.want {
			t.Errorf("%q on %s: %s", c.reference.code, c.input, got)
		}
	}
}

func TestASavedAnswerIsInDoubtOnlyWhereItMayBeRounded(t *testing.T) {
	p := pairProblem(t, "10^18", roughCeiling.printed)
	p.Reference.Content, p.Reference.Language = []byte(roughCeiling.code), language.OfFile("reference.py")
	p.Tests = sample("9007199254740992 1", "9007199254740992")
	for input, want := range map[string]int{"7 2": 0, "9007199254740992 1": 0, "9007199254740993 1": 2} {
		if got := oracle.RoundingLine(p, []byte(input), []byte("4")); got != want {
			t.Errorf("%s: %d", input, got)
		}
	}
}

func TestTheSearchBlamesOnlyTheProgramThatRounds(t *testing.T) {
	need.Time(t)
	floor := python{"print(a // b + 1)", func(a, b int64) any { return a/b + 1 }}
	givesUp := python{"print(0)", func(a, b int64) any { return min((a+b-1)/b, 1e17) }}
	for _, c := range []struct {
		reference, solution python
		want                judge.Verdict
	}{
		{roughCeiling, exactCeiling, judge.Unconfirmed},
		{exactCeiling, roughCeiling, judge.WrongAnswer},
		{roughCeiling, floor, judge.WrongAnswer},
		{roughCeiling, givesUp, judge.WrongAnswer},
		{sqrt, isqrt, judge.Unconfirmed},
		{sqrt, mendedSqrt, judge.Unconfirmed},
		{mendedSqrt, sqrt, judge.WrongAnswer},
	} {
		for seed := range uint32(4) {
			p := pairProblem(t, "10^18", c.reference.printed)
			p.Reference.Content, p.Reference.Language = []byte(c.reference.code), language.OfFile("reference.py")
			options := search.Defaults()
			options.Seed, options.Source, options.Runs = seed, []byte(c.solution.code), 2000
			report, err := search.Run(p, runnerOf(c.solution.printed), options)
			if err != nil || report.Verdict() != c.want {
				t.Errorf("%q against %q, seed %d: %s, %v",
					c.solution.code, c.reference.code, seed, report.Verdict(), err)
			} else if c.want == judge.Unconfirmed && report.Undecided.Doubt.Line != 2 {
				t.Errorf("%+v", report.Undecided.Doubt)
			}
		}
	}
}
