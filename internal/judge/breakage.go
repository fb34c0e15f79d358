package judge

import "upsolve/solver"

// Breakage is a fault in a user's own problem, which leaves the program without a verdict.
type Breakage struct {
	Kind   BreakageKind
	Test   string // the fixed test, or the generator's seed, if it has to do with one
	Input  []byte
	Run    Result        // of the part that broke
	Answer []byte        // that the part was held to
	Reason solver.Phrase // why the format refuses the input, or can't make one

	Comment    string      // the checker's
	Difference *Difference // of the run's output from the answer
}

// BreakageKind says which part of a problem broke, and how.
type BreakageKind string

// The kinds.
const (
	NoInput               BreakageKind = "no-input"
	NotBuilt              BreakageKind = "not-built" // in the page; Test is the program's role
	NoTests               BreakageKind = "no-tests"
	Interactive           BreakageKind = "interactive"
	InvalidTest           BreakageKind = "invalid-test"
	LayoutMatters         BreakageKind = "layout-matters" // Reason is how the test's layout differs from the format's
	LayoutMisread         BreakageKind = "layout-misread" // likewise
	ReferenceBroke        BreakageKind = "reference-broke"
	ReferenceFailsTest    BreakageKind = "reference-fails-test"
	ReferenceRefusesTest  BreakageKind = "reference-refuses-test"
	ReferenceRefusesMost  BreakageKind = "reference-refuses-most"
	ReferenceTooSlow      BreakageKind = "reference-too-slow"
	ReferenceSilent       BreakageKind = "reference-silent"
	ReferenceUnsteady     BreakageKind = "reference-unsteady"
	CheckerBroke          BreakageKind = "checker-broke"
	CheckerRefusesAnswer  BreakageKind = "checker-refuses-answer"
	CheckerAcceptsRubbish BreakageKind = "checker-accepts-rubbish" // Answer is the rubbish
	CheckerSwapsFiles     BreakageKind = "checker-swaps-files"
	CheckerNeedsAnswer    BreakageKind = "checker-needs-answer" // and there is none
	GeneratorBroke        BreakageKind = "generator-broke"
	GeneratorInvalid      BreakageKind = "generator-invalid"
	GeneratorRepeats      BreakageKind = "generator-repeats"

	// The run of each of these has its Dialogue, if there was one.
	ReferenceFailsDialogue   BreakageKind = "reference-fails-dialogue"
	CheckerNeedsDialogue     BreakageKind = "checker-needs-dialogue" // of a reference, to compare with
	InteractorBroke          BreakageKind = "interactor-broke"
	InteractorNoFlush        BreakageKind = "interactor-no-flush"
	EitherSideWaits          BreakageKind = "either-side-waits"          // for what the other never sends
	InteractorAcceptsRubbish BreakageKind = "interactor-accepts-rubbish" // Comment is a line of the rubbish
)

// Exit statuses of checkers and interactors.
const (
	CheckerFails  = 3 // testlib's _fail, which blames the problem
	TestlibPoints = 7
	KattisAccepts = 42
)

func (b *Breakage) Error() string { return string(b.Kind) }
