package sheet

import (
	"strconv"

	"upsolve/internal/judge"
)

// Answer is a value of a setting that settles a doubt.
type Answer struct {
	Setting, Value string // as a sheet has them
	Line           string // as problem.toml has them
}

// Answers returns the answer for the lenient judge, and that for the strict one; or nil if no setting is in doubt.
func Answers(doubt judge.Doubt) []Answer {
	answer := func(setting, value, written string) Answer {
		return Answer{Setting: setting, Value: value, Line: string(doubt.Kind) + " = " + written}
	}
	quoted := func(setting, value string) Answer { return answer(setting, value, strconv.Quote(value)) }
	switch doubt.Kind {
	case judge.LetterCase:
		return []Answer{answer(IgnoreCase, Yes, "true"), answer(IgnoreCase, No, "false")}
	case judge.Precision:
		tolerance := "1e-" + strconv.Itoa(doubt.Digits)
		return []Answer{answer(Tolerance, tolerance, tolerance), answer(Tolerance, "0", "0")}
	case judge.System:
		return []Answer{quoted(System, Linux), quoted(System, Windows)}
	case judge.Interpreter:
		return []Answer{quoted(Python, PyPy), quoted(Python, CPython)}
	default:
		return nil
	}
}
