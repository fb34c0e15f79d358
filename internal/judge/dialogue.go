package judge

import "time"

// Interactor makes a call a dialogue: the program's standard streams lead to the problem's interactor. That runs
// as "interactor input output", with the call's Input in the first file. The program never sees the Input.
//
// A runtime runs the two as one unit, and only reports what happened. The oracle decides who is to blame.
//   - Each side has its own limits, and the time in which it waits for the other doesn't count.
//   - A write never fails and never waits, even if the other side has ended.
//   - Output is passed on only when it is flushed, as through a pipe.
//   - A side that reads on after the other has ended, however that came, gets the end of its input.
//   - The call's Mode is the program's. The interactor's is Timed.
type Interactor struct {
	Run  Runner        // the problem's; a runtime that can find the program by its role needn't call it
	Time time.Duration // its limit
}

// The names of an interactor's files, and so its arguments.
const (
	InteractorInput  = "input"
	InteractorOutput = "output"
)

// InteractorCall is how an interactor is started on a hidden input.
func InteractorCall(input []byte) Call {
	return Call{
		Mode: Timed, Args: []string{InteractorInput, InteractorOutput},
		Files: map[string][]byte{InteractorInput: input},
	}
}

// Dialogue is what a run with an interactor adds to the program's result, whose Output is all that it has sent.
type Dialogue struct {
	// InteractorRun has the file InteractorOutput as its Output.
	InteractorRun        Result
	Solution, Interactor Side
	// IsDeadlock says that each waited to read, with nothing on the way. Both were stopped at once.
	IsDeadlock bool
	// Unread is the start of what the solution sent and the interactor never asked for. To tell that, a
	// runtime gives the interactor no more than a line for each read.
	Unread     []byte
	Transcript Transcript

	// The oracle sets these.
	Mishap        Mishap
	Comment       string // the interactor's
	IsOfReference bool   // which stands in the solution's place
}

// IsDeadlock reports whether a run is a time-out that took no time, since both sides of a dialogue waited.
func (r *Result) IsDeadlock() bool {
	return r.Verdict == TimeOut && r.Dialogue != nil && r.Dialogue.IsDeadlock
}

// Mishap returns that of the run's dialogue, or "".
func (r *Result) Mishap() Mishap {
	if r.Dialogue == nil {
		return ""
	}
	return r.Dialogue.Mishap
}

// Side is how one of the two programs came to its end.
type Side struct {
	// MetEnd says that it tried to read more than the other had sent before ending. What it did from then on
	// may be a mere consequence. If neither side met the end, they ended independently, in whichever order.
	MetEnd bool
	// WasStopped says that the runtime ended it, and its result has no verdict: in a deadlock, or as it met
	// the end of a side that hadn't ended well.
	WasStopped bool
	// Unflushed is the start of what lay in its buffer in a deadlock, if the runtime can tell.
	Unflushed []byte
}

// Transcript is the start and the end of what both sides have sent, in the order in which it was flushed.
type Transcript struct {
	Lines []Line
	Cut   int // how many lines are missing after the first TranscriptEnds
}

// Line is a line of a transcript, without its line break. The last of either side may have had none.
type Line struct {
	IsOfSolution bool
	Text         string
	IsCut        bool // after MaxLineBytes
}

// What a runtime keeps of a dialogue.
const (
	TranscriptEnds = 100 // lines at each end
	MaxLineBytes   = 200 // also of Unread and Unflushed
)

// Mishap is how a solution went wrong in a dialogue, besides the usual ends of a run.
type Mishap string

// The mishaps.
const (
	Refused    Mishap = "refused"    // by the interactor's own verdict
	Unreadable Mishap = "unreadable" // the interactor has crashed on the form of a line
	EndsEarly  Mishap = "ends-early"
	TalksOn    Mishap = "talks-on" // after the interactor has accepted it
	ReadsOn    Mishap = "reads-on" // likewise, and then it fails

	// Both sides wait.
	NoFlush     Mishap = "no-flush"      // the solution has output in its buffer
	NoLineBreak Mishap = "no-line-break" // it has sent a part of a line
	BothWait    Mishap = "both-wait"     // for any other reason
)
