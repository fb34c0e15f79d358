package oracle

import (
	"bytes"
	"math"
	"math/big"
	"slices"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/source"
)

const (
	huge = 1 << 52 // from here on a double has no digits after the point, and soon lacks integers
	// A few roundings, and a power of them, leave an error of less than this share of a number.
	roundingError = 1.0 / (1 << 46)
	// How many of a number's leading bits are sure to tell on a result.
	bitsKept, bitsKeptByLogarithm = 51, 44
	// 14^14 is huge, so a power may be from here on.
	leastBaseOfHuge = 14
)

func floatsOf(program problem.Program) floats {
	isPython := program.Language != nil && program.Language.ID == language.Python
	return floatsIn(string(ints.Decode(program.Content)), isPython)
}

// dispute is an output that differs from the answer of the reference.
type dispute struct {
	*reference
	input, output, answer []byte
	effort                Effort
	err                   error // of the runner
}

// settle doesn't hold an output to an answer that the reference may have got wrong by rounding.
func (d *dispute) settle(ruling Ruling) (Ruling, error) {
	if d.floats().line == 0 {
		return ruling, nil
	}
	mayBeRounding := d.mayBeRounding() && !d.isOutputRounded()
	if mayBeRounding {
		ruling.Doubt = judge.Doubt{Kind: judge.ReferenceRounds, Verdict: ruling.Verdict, Line: d.floats().line}
		ruling.Verdict = judge.Passed
	}
	return ruling, d.err
}

func largestIn(text []byte) (largest float64) {
	for w := range wordsOf(text) {
		value, _ := w.number()
		largest = max(largest, math.Abs(value))
	}
	return largest
}

// largestOnTheWay estimates the largest number that the program computes with.
func (f floats) largestOnTheWay(ofInput float64, answer []byte) float64 {
	largest := max(ofInput, largestIn(answer))
	if f.multiplies {
		largest = max(largest, min(ofInput*ofInput, math.MaxInt64))
	}
	return largest
}

// mayLoseRemainder reports whether the program may take the remainder of a number that has lost its last digits.
func (f floats) mayLoseRemainder(ofInput float64) bool {
	mayBeHuge := math.Pow(ofInput, float64(f.mostFactors)) >= huge || f.hasPowers && ofInput >= leastBaseOfHuge
	return f.takesRemainder && mayBeHuge
}

// RoundingLine is for an answer that is saved, with no output to hold against it. If the reference may have
// got an integer in it wrong by rounding, it returns the reference's first line that rounds; or else 0.
func RoundingLine(p *problem.Problem, input, answer []byte) int {
	in := &problem.Input{Text: input}
	UseStoredAnswer(p, in)
	f := floatsOf(p.Reference)
	if f.line == 0 || in.Answer != nil || bytes.Contains(answer, []byte(".")) {
		return 0
	}
	ofInput := largestIn(input)
	if f.largestOnTheWay(ofInput, answer) >= huge || f.mayLoseRemainder(ofInput) {
		return f.line
	}
	return 0
}

// mayBeRounding reports whether the reference's rounding could make so great a difference.
func (d *dispute) mayBeRounding() bool {
	ofInput, floats := largestIn(d.input), d.floats()
	largest := floats.largestOnTheWay(ofInput, d.answer)
	// Rounding up or down to an integer makes 1 of the smallest error.
	near := comparison{compare: d.Problem.Compare, ignoreCase: true, isNear: func(found, expected word) bool {
		x, y, areNumbers := numbers(found, expected)
		return areNumbers && (math.Abs(x-y) <= largest*roundingError || expected.isInteger() && math.Abs(x-y) <= 1)
	}}
	isNear := func(text []byte) bool { return near.firstDifference(text, d.answer) == nil }
	switch {
	case largest >= huge && isNear(d.output), floats.mayLoseRemainder(ofInput):
		return true
	case ofInput >= huge: // a remainder, or a yes or no, may turn on the digits that were lost
		return d.anyNeighbour(huge, bitsKept, func(answer []byte) bool { return !isNear(answer) })
	case floats.mayMissOnSmall && ofInput > 1, ofInput >= 1<<bitsKeptByLogarithm:
		return d.anyNeighbour(ofInput, bitsKeptByLogarithm, d.isOutput)
	default:
		return false
	}
}

func (d *dispute) isOutput(answer []byte) bool {
	return d.compare(d.output, answer, false).Verdict == judge.Passed
}

// anyNeighbour tries the reference's answers to inputs whose numbers, from the least on, differ by a rounding error.
func (d *dispute) anyNeighbour(least float64, keptBits int, holds func(answer []byte) bool) bool {
	var seen [][]byte
	for _, signs := range [][2]int64{{1, 1}, {-1, -1}, {1, -1}, {-1, 1}} {
		count := 0
		neighbour := withIntegers(d.input, least, func(n *big.Int) {
			step := new(big.Int).Lsh(big.NewInt(signs[count%2]), uint(max(n.BitLen()-keptBits, 0)))
			n.Add(n, step)
			count++
		})
		if slices.ContainsFunc(seen, func(text []byte) bool { return bytes.Equal(text, neighbour) }) {
			continue
		}
		seen = append(seen, neighbour)
		answer, isKnown := d.answerTo(neighbour)
		if isKnown && holds(answer) {
			return true
		}
	}
	return false
}

// isOutputRounded reports whether it is the solution that rounds, and the reference that keeps the digits.
func (d *dispute) isOutputRounded() bool {
	code := string(d.effort.Source)
	if floatsIn(code, source.LooksLikePython(code)).line == 0 || d.floats().dividesIntegers {
		return false
	}
	if d.isOutput(throughDoubles(d.answer)) {
		return true
	}
	answer, isKnown := d.answerTo(throughDoubles(d.input))
	return isKnown && d.isOutput(answer)
}

// answerTo is for a changed input, which may be one that the problem doesn't allow.
func (d *dispute) answerTo(text []byte) (answer []byte, isKnown bool) {
	in, err := d.Problem.Read(text)
	if err != nil || d.err != nil || bytes.Equal(text, d.input) {
		return nil, false
	}
	effort := d.effort
	effort.Time = d.Problem.Time
	expected, err := d.solve(in.Text, effort)
	if expected.Run.Verdict == "" { // or else it has crashed
		d.err = err
	}
	return expected.Answer, expected.Outcome == Known
}

func throughDoubles(text []byte) []byte {
	return withIntegers(text, huge, func(n *big.Int) {
		const bitsOfDouble = 53
		new(big.Float).SetPrec(bitsOfDouble).SetInt(n).Int(n)
	})
}

// withIntegers changes those that are at least so far from 0.
func withIntegers(text []byte, least float64, change func(*big.Int)) (changed []byte) {
	end := 0
	for w := range wordsOf(text) {
		if value, _ := w.number(); w.isInteger() && math.Abs(value) >= least {
			n, _ := new(big.Int).SetString(string(w.text), 10)
			change(n)
			changed, end = n.Append(append(changed, text[end:w.Start]...), 10), w.End
		}
	}
	return append(changed, text[end:]...)
}
