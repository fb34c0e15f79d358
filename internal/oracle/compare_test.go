package oracle_test

import (
	"flag"
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

const inexact = string(judge.ReferenceInexact)

func init() {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
}

func TestComparing(t *testing.T) {
	const letterCase, digits = string(judge.LetterCase), string(judge.Precision)
	settings := [][]string{
		nil, {sheet.Tolerance, "0", sheet.IgnoreCase, "no"}, {sheet.Tolerance, "1e-6", sheet.IgnoreCase, "yes"},
	}
	for _, c := range [][5]string{ // the output, the answer, and the outcome for each of those settings
		{" 1\r\n2 ", "1 2", ok, ok, ok},
		{"", "", ok, ok, ok},
		{"YES", "Yes", letterCase, wrong, ok},
		{"ёЖ да", "Ёж ДА", letterCase, wrong, ok},
		{"0.5", "0.500000", ok, wrong, ok},
		{"-0.000", "0.000", ok, wrong, ok},
		{"0", "-0", ok, wrong, ok},
		{"1e-7", "0.000000", ok, wrong, ok},
		{"1000000", "1e+06", ok, wrong, ok},
		{"12500000000", "1.25E10", ok, wrong, ok},
		{"0.3000010", "0.3000000", ok, wrong, ok},
		{"0.3000011", "0.3000000", wrong, wrong, inexact},
		{"0.3000021", "0.3000000", wrong, wrong, wrong},
		{"0.333333", "0.33", digits, wrong, inexact},
		{"0.336", "0.33", wrong, wrong, wrong},
		{"2.0", "2", wrong, wrong, ok},
		{"1000000008 0.5", "1000000007 0.5", wrong, wrong, ok},
		{"1.5", "01.5", wrong, wrong, ok},
		{"0e2", "0e1", wrong, wrong, ok},
		{"1", "1.", wrong, wrong, ok},
		{"nan", "0.5", wrong, wrong, wrong},
		{"inf", "1.0e999", wrong, wrong, wrong},
		{"0x1p-1", "0.5", wrong, wrong, wrong},
		{"0,5", "0.5", wrong, wrong, wrong},
		{"1 2", "12", wrong, wrong, wrong},
		{"\ufffd\ufffd", "\xc4\xc0", wrong, wrong, wrong},
	} {
		for i, set := range settings {
			if got := outcome(t, pairProblem(t, "9", always(c[1]), set...), "1 1", c[0]); got != c[2+i] {
				t.Errorf("%q for %q with %q: %s", c[0], c[1], set, got)
			}
		}
	}
}

func TestTheOtherAnswersTellWhatANumberMeans(t *testing.T) {
	const digits = string(judge.Precision)
	withSum := func(format string) func(a, b int64) string {
		return func(a, b int64) string { return sum(a, b) + " " + quotient(format)(a, b) }
	}
	version := func(a, b int64) string { return fmt.Sprintf("%d.%d", a, 8+b%4) }
	for _, c := range []struct {
		reference           func(a, b int64) string
		input, output, want string
	}{
		{quotient("%.6g"), "6 2", "3.000000000", ok},
		{quotient("%.6g"), "6 2", "3.01", wrong},
		{quotient("%.6g"), "4 3", "1.333333333", digits},
		{quotient("%.6g"), "10 3", "3.33334", wrong},
		{quotient("%.6g"), "1 2", "0.54", wrong},
		{quotient("%v"), "1 2", "0.50", ok},
		{quotient("%v"), "1 2", "0.5001", wrong},
		{quotient("%.2f"), "1 2", "0.5", ok},
		{sum, "1 1", "2.0", wrong},
		{withSum("%.6f"), "1 2", "3 0.5", ok},
		{withSum("%.6f"), "1 2", "3.0 0.5", wrong},
		{withSum("%.6g"), "1 2", "3.0 0.5", digits},
		{version, "1 2", "1.1", digits},
	} {
		if got := outcome(t, pairProblem(t, "1000", c.reference), c.input, c.output); got != c.want {
			t.Errorf("%q for %q: %s", c.output, c.reference(7, 3), got)
		}
	}
}

func TestTheToleranceThatIsOfferedAcceptsTheOutput(t *testing.T) {
	formats := rapid.SampledFrom([]string{"%.1f", "%.2f", "%.5f", "%.4g", "%.6g", "%.3e"})
	rapid.Check(t, func(r *rapid.T) {
		reference := quotient(formats.Draw(r, "format"))
		a, b := rapid.Int64Range(1, 1e9).Draw(r, "a"), rapid.Int64Range(1, 1e4).Draw(r, "b")
		input, output := fmt.Sprint(a, b), quotient("%.12f")(a, b)
		f, _ := checked(t, pairProblem(t, "10^9", reference), input, output)
		if f.Verdict == judge.Passed {
			return
		}
		if f.Doubt.Kind != judge.Precision {
			r.Fatalf("%s for %s: %s", output, f.Answer, f.Verdict)
		}
		offered := sheet.Answers(f.Doubt)[0]
		settled := pairProblem(t, "10^9", reference, offered.Setting, offered.Value)
		if got := outcome(t, settled, input, output); got != ok {
			r.Fatalf("%s for %s with %s: %s", output, f.Answer, offered.Line, got)
		}
	})
}

func TestWhatDiffers(t *testing.T) {
	long := strings.Repeat("x", 60)
	for _, c := range []struct{ compare, output, answer, want string }{
		{"", "1  20 3", "1 2 3", "value 2 of the output is “20”, and should be “2” If several answers are right, " +
			"the problem needs a checker."},
		{"", "1 2", "1 2 3", "the output ends before value 3, which should be “3”"},
		{"", "1 2", "1", "value 2 of the output, “2”, is one too many"},
		{"", "b a", "a b", "value 1 of the output is “b”, and should be “a” Only the order differs. " +
			"If any order is right, set compare to any-order."},
		{"words", "b a", "a b", "value 1 of the output is “b”, and should be “a”"},

		{"lines", " *  \r\n\n0.5000001 a\n\n\n", " *\n\n0.5 a", ""},
		{"lines", "*", " *", "line 1 of the output is “*”, and should be “ *”; only the spaces differ"},
		{"lines", "a\nb", "a\n\nb", "line 2 of the output is “b”, and should be “”"},
		{"lines", "a", "a\nb", "the output ends before line 2, which should be “b”"},
		{"lines", "a\nb c", "a", "line 2 of the output, “b c”, is one too many"},
		{"lines", long + "a", long + "b",
			"line 1 of the output is “…" + long[:20] + "a”, and should be “…" + long[:20] + "b”"},

		{"any-order", "3\n1 0.5000001", "0.5 1 3", ""},
		{"any-order", "0.9999999 b\n\n1.0000001  a", "1.0 a\n1.0 b", ""},
		{"any-order", "2 1 2", "1 2", "value 3 of the output, “2”, is one too many"},
		{"any-order", "2", "1 2", "a value “1” is missing"},
		{"any-order", "c d\nb a", "a b\nc d", "line 2 of the output, “b a”, is one too many; a line “a b” is missing"},
	} {
		f, _ := checked(t, pairProblem(t, "9", always(c.answer), sheet.Compare, c.compare), "1 1", c.output)
		if f.Verdict == judge.Passed && c.want != "" || f.Verdict != judge.Passed && said(f) != c.want {
			t.Errorf("%q for %q: %s, %s", c.output, c.answer, f.Verdict, said(f))
		}
	}
}

func TestCaseIsADoubtInAnyComparison(t *testing.T) {
	for compare, output := range map[string]string{sheet.Lines: "a Б\nC", sheet.AnyOrder: "C\na Б"} {
		p := pairProblem(t, "9", always("A б\nc"), sheet.Compare, compare)
		if got := outcome(t, p, "1 1", output); got != string(judge.LetterCase) {
			t.Errorf("%s: %s", compare, got)
		}
	}
}

func TestAToleranceIsAdvisedOnlyIfThereIsNone(t *testing.T) {
	for want, settings := range map[judge.Hint][]string{judge.MayNeedTolerance: nil, "": {sheet.Tolerance, "1e-9"}} {
		f, _ := checked(t, pairProblem(t, "9", always("0.333333333 1"), settings...), "1 1", "0.333 1")
		if f.Difference.Hint != want {
			t.Errorf("%q: %q", settings, f.Difference.Hint)
		}
	}
}
