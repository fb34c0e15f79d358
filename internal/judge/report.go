package judge

import (
	"time"

	"upsolve/solver"
)

// TestResult is a row of the fixed set.
type TestResult struct {
	Name    string
	Verdict Verdict
	Time    time.Duration // 0 if it wasn't timed
	Memory  int64
}

// Failure is an input, and what the program did on it.
type Failure struct {
	Result
	Check           solver.Verdict
	Comment         string // a checker program's
	Input, Answer   []byte
	HasNoAnswer     bool        // the reference was too slow for this input, or there is none
	IsAnswerInDoubt bool        // the reference may have got it wrong
	Values          int         // in Input
	Difference      *Difference // where a wrong output first parts from the only right one
	IsTiny          bool        // no number in the input is above 100
	IsOutputRight   bool        // in spite of the fault
	MemoryAllowed   int64
	IsStopped       bool          // for its memory, so that it may have needed more
	Hang            Hang          // of a time-out
	Waited          time.Duration // for a time-out to end, if that was longer than PyPy could make up
	Disagreement    *Disagreement // of the program with itself
	Shortage        Shortage      // if it has a cause, this is no test, but the verdict on them all

	Source     Source
	Test       string         // the fixed test that it came from, or the generator's seed if that gives it again
	Recipe     *solver.Recipe // of that test, if it was generated
	TestValues int
	IsShrunk   bool
	OutOfTime  bool // shrinking was cut short
	IsFlaky    bool // the failure didn't repeat
}

// Hang is what is behind a time-out on an input too tiny to take any time. It is empty for any other.
type Hang string

// The hangs.
const (
	EndlessLoop     Hang = "endless-loop"       // other inputs pass at once
	LoopOrSlowStart Hang = "loop-or-slow-start" // none is known to
)

// Shortage is why a search that has found nothing is no pass.
type Shortage struct {
	Cause    ShortageCause
	Compared int // small random tests

	// Of NoReference.
	Samples, Tests, LargeTests int
	Agreed                     SelfChecks
}

// ShortageCause is what kept the tests so few.
type ShortageCause string

// The causes.
const (
	BusyMachine   ShortageCause = "busy-machine"
	SlowRuns      ShortageCause = "slow-runs" // every test takes long
	SlowReference ShortageCause = "slow-reference"
	NoReference   ShortageCause = "no-reference"

	SlowChecker        ShortageCause = "slow-checker"
	NoAnswerForChecker ShortageCause = "checker-needs-answer" // and there is no reference
)

// Source is the kind of test that an input came from.
type Source string

// The sources.
const (
	Fixed       Source = "fixed"
	Random      Source = "random"
	LargeRandom Source = "large-random"   // if it was aimed at a number, that is the Test
	Colliding   Source = "colliding-keys" // in the Table that is the Test
	Generated   Source = "generator"      // by the problem's own
	Given       Source = "given"          // by the caller
)

// Report is the outcome of judging.
type Report struct {
	Tests        []TestResult
	Subtasks     []SubtaskResult
	RandomTests  int           // how many small ones were run
	LargeTests   int           // and how many large ones
	AimedTests   int           // and how many more, aimed at the program's constants and types
	IsCutShort   bool          // the budget or a failure ended the large ones
	IsByChecker  bool          // a checker judged the outputs, without right answers
	HasChecks    bool          // the checked build ran too
	CheckedTests int           // on how many it ran to the end
	Unchecked    int           // tests that passed, but on which the checked build didn't get to the end
	PeakTime     time.Duration // of any test
	PeakMemory   int64         // of any test
	Failure      *Failure      // the one to look at first, or nil
	TooSlow      *Failure      // a time-out besides it, or one that didn't repeat, or nil
	Undecided    *Failure      // a failure in doubt, or else the first test that couldn't be judged, or nil

	// Of a user's own problem.
	IsExhaustive   bool   // every input of the format was tried
	Refused        int    // inputs on which the reference failed an assertion; they aren't counted as tests
	Uncompared     int    // tests that the reference was too slow for
	Compared       string // if it was too slow for any: how far it surely reached, as in "n ≤ 20, a ≤ 100"
	ComparedValues int    // in the random test that reached so far
	ComparedTests  int    // random ones that had an answer
	GeneratorGave  int    // how many different tests, if it mostly repeated them
	Agreed         SelfChecks
	Broken         *Breakage // there is then no Failure
}

// Verdict sums up the report.
func (r *Report) Verdict() Verdict {
	switch {
	case r.Broken != nil:
		return BrokenProblem
	case r.Failure != nil:
		return r.Failure.Verdict
	case r.Undecided != nil:
		return r.Undecided.Verdict
	default:
		return Passed
	}
}

// Stage is a part of the judging.
type Stage int

// The stages.
const (
	FixedTests Stage = iota
	RandomTests
	LargeTests
	AimedTests
	Collisions
	Shrinking
	MoreTime // a test that has timed out runs again, for longer
)

// Progress says how far the judging has come.
type Progress struct {
	Stage       Stage
	Done, Total int           // Total is 0 if only the time limits it
	Test        TestResult    // FixedTests: the one just done
	Values      int           // Shrinking: in the smallest failing input so far
	Wait        time.Duration // MoreTime: the most that the run will take
}

// Difference is the first number, word or line in which an output parts from the answer.
type Difference struct {
	Number         int // from 1
	Output, Answer Span
	IsOfLines      bool
	// IsUnordered says that Output is something that the answer lacks, and Answer something that the output lacks.
	IsUnordered bool
	Hint        Hint
}

// Hint is something that a problem lacks, and that might accept a wrong output.
type Hint string

// The hints.
const (
	MayNeedTolerance Hint = "tolerance"
	MayNeedAnyOrder  Hint = "any-order"
	MayNeedChecker   Hint = "checker"
)

// Span is the bytes of a number. It is empty, and at the end, in a text that has run out.
type Span struct{ Start, End int }
