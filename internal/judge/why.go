package judge

// Why is what is known of the mistake behind a failure.
type Why struct {
	Suspects []Suspect // up to three, the likeliest first
	NoLine   NoLine    // why there is none
	Oddity   Oddity    // of OddReference
}

// Suspect is a line, with the evidence against it.
type Suspect struct {
	Line     int
	Evidence Evidence
	// Of the small tests that the program fails, and of those that it passes. A change mends some of the former, and
	// breaks some of the latter.
	Failing, Passing Share
}

// Share is how many of some tests the evidence is true of.
type Share struct{ Count, Of int }

// Evidence is a reason to suspect a line.
type Evidence string

// The reasons.
const (
	MendsAll    Evidence = "mends-all"    // with a small change here, all the tests pass
	MendsSome   Evidence = "mends-some"   // a small change here mends more tests than it breaks
	RunsInFails Evidence = "runs-in-fail" // it runs in the failing tests, and seldom in the others
	StopsHere   Evidence = "stops-here"   // on the failing input, by a crash or a fault
)

// NoLine is why no line is named.
type NoLine string

// The causes.
const (
	WeakEvidence NoLine = "weak-evidence"
	OddReference NoLine = "odd-reference"

	// Nothing was tried.
	OtherLanguage  NoLine = "other-language" // or a command
	OfDialogue     NoLine = "dialogue"
	OtherFailure   NoLine = "other-failure" // such as a program that is only slow, or doesn't compile
	LargeOnly      NoLine = "large-only"    // no small input fails
	NoAnswers      NoLine = "no-answers"
	Unsteady       NoLine = "unsteady"    // the failure doesn't repeat
	FailureInDoubt NoLine = "in-doubt"    // it turns on something that the user hasn't told
	Uneditable     NoLine = "uneditable"  // the code can't be edited
	OnlyChecksFail NoLine = "only-checks" // the outputs are right, in spite of a fault
)

// Oddity is what speaks against a reference.
type Oddity string

// The oddities, each on an input that the program fails.
const (
	ReferenceFaults Oddity = "faults"    // its checked build stops
	ReferenceVaries Oddity = "varies"    // its answer isn't always the same
	AnswerMisshapen Oddity = "misshapen" // its answer is unlike all that are stored, and the output is like them
	AnswerInDoubt   Oddity = "in-doubt"  // as the judging has found
)

// Fix is how the search for a repair has ended.
type Fix struct {
	Repair   *Repair
	NoRepair NoRepair // why there is none
	NoLine   NoLine   // of NotTried
	Edits    int      // how many were tried
	// SomeLookedRight says that a suspect's edit had passed all the first tests.
	SomeLookedRight bool
}

// Repair is a small edit, with which the program has passed a fresh judging.
type Repair struct {
	Line          int    // the first of Before
	Before, After string // whole lines, without the last one's end
	Code          string // the whole program with the edit

	Tests, LargeTests int // that it has passed: all of them, and the large ones among those
	Uncompared        int // of those, as the reference was too slow
}

// NoRepair is why no repair is offered.
type NoRepair string

// The causes.
const (
	NoSmallChange NoRepair = "no-small-change" // most edits were tried, and each fails some test
	OutOfTime     NoRepair = "out-of-time"     // some edits are left
	NotAllTried   NoRepair = "not-all-tried"   // many edits had no room, were refused by the compiler, or were stopped
	StillTooSlow  NoRepair = "too-slow"        // an edit passes the small tests, but not the time limit
	NotConfirmed  NoRepair = "not-confirmed"   // an edit fails no test, but its judging gave no pass either
	NoWiderType   NoRepair = "no-wider-type"   // no small test fails, so only wider types were tried
	NotTried      NoRepair = "not-tried"
)

// WhyProgress says how far the search for suspects or for a repair has come.
type WhyProgress struct {
	Stage       WhyStage
	Done, Total int // Total is 0 if it isn't known
}

// WhyStage is a part of that search.
type WhyStage int

// The stages.
const (
	GatheringTests WhyStage = iota // Done is tests
	MakingEdits
	TryingEdits   // Done is edits
	JudgingRepair // Done is tests
)
