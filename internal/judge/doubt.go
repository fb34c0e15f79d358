package judge

// Doubt is why a failure isn't held against the program: it turns on something that the user hasn't told us.
// A runner or an oracle judges as the most lenient judge would, and notes here what a stricter one would say.
type Doubt struct {
	Kind    DoubtKind // empty if there is no doubt
	Verdict Verdict   // the failure, if the doubt goes against the program
	Digits  int       // of Precision: a tolerance of 10^-Digits accepts the output
	Line    int       // of ReferenceRounds: the reference's first with floating-point arithmetic
	Denial  string    // of UnverifiedDenial: the output's line, such as -1

	IsOfLinux  bool // of System: the failure is there, and not on Windows
	IsOfDelphi bool // of PascalMode: the failure is there, and not in the default mode
	IsOfLength bool // of OtherAnswer: the output has more or fewer words than the answer, which is seldom right
}

// DoubtKind is what the user would have to tell us.
type DoubtKind string

// These give Depends. Each has the name of its setting in problem.toml.
const (
	LetterCase  DoubtKind = "ignore_case"
	Precision   DoubtKind = "tolerance"
	System      DoubtKind = "system"
	Interpreter DoubtKind = "python"
)

// These give Unconfirmed.
const (
	GuessedFormat    DoubtKind = "guessed-format"    // the input may be one that the problem doesn't allow
	UnreadSentence   DoubtKind = "unread-sentence"   // it may break a sentence of the statement that the format lacks
	OtherAnswer      DoubtKind = "other-answer"      // the output may be right too, and no checker can tell
	UnverifiedDenial DoubtKind = "unverified-denial" // it says that there is no answer, and the checker takes its word
	MayBeRefused     DoubtKind = "may-be-refused"    // the reference might have refused the input, given time
	ReferenceRounds  DoubtKind = "reference-rounds"  // it may be the answer that is wrong, by passing through a double
	ReferenceInexact DoubtKind = "reference-inexact" // likewise, by being off a little or printing few digits
	MayBeMeant       DoubtKind = "may-be-meant"      // see Fault.MayBeMeant; and there is no answer to tell by
	BothMayBeRight   DoubtKind = "both-may-be-right" // of the two outputs in a Disagreement
	PascalMode       DoubtKind = "pascal-mode"       // it fails in only one of Delphi's mode and Free Pascal's own
)

// IsOfSetting reports whether a setting of the problem would settle the doubt.
func (k DoubtKind) IsOfSetting() bool {
	return k == LetterCase || k == Precision || k == System || k == Interpreter
}

// IsOfInput reports whether the doubt is that the input is valid.
func (k DoubtKind) IsOfInput() bool {
	return k == GuessedFormat || k == UnreadSentence || k == MayBeRefused
}

// ApplyDoubt gives a run that passes only on some judges its verdict. One that fails on all has no doubt left.
func (r *Result) ApplyDoubt() {
	switch {
	case r.Verdict != Passed || r.Doubt.Kind == "":
		r.Doubt = Doubt{}
	case r.Doubt.Kind.IsOfSetting():
		r.Verdict = Depends
	default:
		r.Verdict = Unconfirmed
	}
}

// Suspected returns the failure that a doubtful one would be, if the doubt went against the program.
func (f *Failure) Suspected() *Failure {
	suspected := *f
	suspected.Verdict, suspected.Doubt = f.Doubt.Verdict, Doubt{}
	suspected.IsAnswerInDoubt = f.Doubt.Kind == ReferenceRounds || f.Doubt.Kind == ReferenceInexact
	return &suspected
}
