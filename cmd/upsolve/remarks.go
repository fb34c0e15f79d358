package main

import (
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

// remarks are what the user should know of the language, beside the verdict.
func (s *solution) remarks(report *judge.Report) (said []string, err error) {
	if f := report.Failure; f != nil && (f.Verdict.IsOfOutput() || f.Verdict == judge.Crash) {
		var seed int
		seed, err = s.HashSeedOf(f.Input, &f.Result)
		if seed > 0 {
			said = append(said, lang.Say("The result depends on the order of a set of strings, or on hash(), which "+
				"change from run to run. To repeat this failure, run Python with PYTHONHASHSEED={0}.", seed))
		}
	}
	if f := report.Failure; f != nil && f.Verdict.IsOfOutput() && s.language == language.Pascal &&
		pattern.Matches(`\dE[+-]\d{3}`, string(f.Output)) {
		said = append(said, lang.Say("Unlike PascalABC.NET, Free Pascal prints a real number with an exponent. "+
			"Give the number of digits, as in writeln(x:0:6), or use an integer type."))
	}
	if f := report.Undecided; f != nil && f.LacksLibrary() && f.Detail == "pypyjit" {
		said = append(said, lang.Say("Only PyPy has pypyjit. If the judge has PyPy, install pypy3; "+
			"if not, remove the import."))
	}
	if s.language == language.Pascal && s.Refusal == nil && diagnose.PascalUses(s.code, "crt") {
		said = append(said, lang.Say("The unit Crt did nothing here. At a judge it may spoil the output or wait "+
			"for a key, so remove it."))
	}
	return said, err
}

func (v *judgeView) languageNotes(report *judge.Report) error {
	remarks, err := v.solution.remarks(report)
	for _, remark := range remarks {
		say("%s", remark)
	}
	return err
}

// suspect names what the checked build has met on a test that the program fails.
func suspect(f *judge.Failure) string {
	fault := lang.Fault(f.Fault)
	if f.Line > 0 {
		fault = lang.Say("{0}: {1}", lang.Say("line {0}", f.Line), fault)
	}
	return lang.Say("The likely cause, unless it is meant: {0}.", fault)
}

func (v *judgeView) faultNote(f *judge.Failure) string {
	if v.solution.language == language.Pascal {
		return lang.Say("A judge doesn't check this, so the program goes on with memory that isn't the array's.")
	}
	return lang.FaultNote(f, v.solution.code)
}
