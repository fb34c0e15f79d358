package judge

// Disagreement is a second output of the program on a failure's input, which should have been the same as the first.
// The failure's Difference is between those two, unless there is an answer that the first differs from.
type Disagreement struct {
	Kind   DisagreementKind
	Output []byte
	Span   Span // in Output, of the first word that differs

	IsRight        bool   // it is known to be the right one of the two
	Case, LastCase int    // of CasesAlone, from 1: the first that differs is one of these
	Value          string // of WiderIntegers: the number that didn't fit, on the failure's line
	Name           string // of OtherMemory: the variable, which is declared on the failure's line
}

// DisagreementKind says how the second output was got.
type DisagreementKind string

// The kinds.
const (
	CasesAlone    DisagreementKind = "cases-alone"    // by a run for each case
	WiderIntegers DisagreementKind = "wider-integers" // with 64 bits in each int
	OtherMemory   DisagreementKind = "other-memory"   // with other rubbish in what has no value yet
	OtherBuild    DisagreementKind = "other-build"    // at another level of optimisation
)

// SelfChecks counts the tests on which a program has agreed with itself.
type SelfChecks struct{ CasesAlone, WiderIntegers, OtherBuild int }

// Twin is another build of a program in C or C++, to compare it with.
type Twin struct {
	Kind TwinKind
	Code string
}

// TwinKind says what a twin is for. Each is built as the program itself is, but for what is said here.
type TwinKind int

// The kinds.
const (
	WideTwin    TwinKind = iota + 1 // it crashes at a signed overflow, and has room for integers of twice the size
	WatchedTwin                     // it tells of the numbers that don't fit
	FilledTwin                      // its variables start with large values
	ZeroedTwin                      // it is run in the mode Checked, and has zeros where that build has rubbish
)

// Rebuilder builds a twin. The runner is nil if that doesn't compile.
type Rebuilder func(Twin) (Runner, error)
