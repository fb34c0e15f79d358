package main

import (
	"errors"
	"strings"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

// worded puts a fault of a problem's parts into words. Any other error stays as it is.
func worded(err error) error {
	if broken, isBroken := errors.AsType[*judge.Breakage](err); isBroken {
		return errors.New(strings.TrimSpace(printable(lang.BreakageReason(broken) + "\n" + lang.ErrorOutput(&broken.Run))))
	}
	return err
}

// readInput returns an input as a folder's programs get it.
func readInput(f *folder.Folder, text []byte) ([]byte, error) {
	if len(text) == readLimit { // it is cut, and a folder without a format wouldn't notice
		return nil, badInput(nil, &solver.Diagnostic{Kind: solver.TextTooLong, Bound: solver.MaxTextBytes})
	}
	text, _, err := f.ReadTest(problem.Test{Input: text})
	if broken, isInvalid := errors.AsType[*judge.Breakage](err); isInvalid {
		return nil, exit{status: exitBadInput, message: lang.Pick(broken.Reason)}
	}
	return text, err
}

// answerTo runs the reference on an input that the user has given.
func answerTo(f *folder.Folder, input []byte) (judge.Result, error) {
	result, outcome, err := f.SolveSoundly(judge.Call{Input: input, Mode: judge.Timed})
	switch {
	case err != nil || outcome == problem.Answered:
		return result, err
	case outcome == problem.Refused:
		return result, exit{status: exitBadInput, message: lang.Say("the reference refuses this input:\n{0}", "эталон отвергает этот ввод:\n{0}", strings.TrimSpace(printable(lang.ErrorOutput(&result))))}
	default:
		return result, errors.New(lang.Say("the input is too large for the reference ({0}); it gets {1}", "для эталона этот ввод слишком велик ({0}); ему даётся {1}", lang.Verdict(result.Verdict), lang.Duration(f.Patience())))
	}
}

func needFormat(f *folder.Folder) error {
	if f.Format != nil {
		return nil
	}
	return errors.New(lang.Say("this needs a format, and there is no {0}", "для этого нужен формат, а файла {0} нет", f.FormatPath()))
}
