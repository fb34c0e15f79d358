// Package searching has the operations between the page and the searcher: the worker with the search
// and the format language. They stand apart from the solver's, so that the solver links nothing of those.
package searching

import (
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
	"upsolve/internal/outline"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// The operations.
const (
	// Start begins a job in place of the last, and replies with its first step.
	Start protocol.Op[Job, Step] = 1
	// Follow replies with the job's next step.
	Follow protocol.Op[protocol.None, Step] = 2

	// Review reads a format, and the text as a sample of it.
	Review protocol.Op[FormatRequest, ReviewReply] = 3
	// Inspect reads the text as an input of a format.
	Inspect protocol.Op[FormatRequest, InspectReply] = 4
	// Guess replies with the text of a format that fits the sample.
	Guess protocol.Op[wording.Lang, GuessReply] = 5
	// Pack replies with a zip of a problem's folder.
	Pack protocol.Op[PackRequest, PackReply] = 6
	// Unpack reads a problem from an example, or else from the text as a zip.
	Unpack protocol.Op[UnpackRequest, UnpackReply] = 7
	// PackBackup replies with a zip of all problems.
	PackBackup protocol.Op[BackupRequest, PackReply] = 8
	// UnpackBackup reads the text as one.
	UnpackBackup protocol.Op[wording.Lang, BackupReply] = 9
	// ReadLibrary finds headers and modules in the text, which is files as web/chosen.js joins them.
	ReadLibrary protocol.Op[wording.Lang, LibraryReply] = 12
)

// Goal is what a job is for. Each has the job's text for something else.
type Goal int

// The goals.
const (
	FindBug  Goal = iota // the text is an input to try first
	RunOnce              // on the text
	Answer               // the reference's to the text, which becomes the worker's current input
	Check                // the text, as an output for the current input
	Generate             // a test
	Measure              // the solution at growing sizes; the text is an input of an own problem to scale down
)

type (
	// Job is work that needs programs run.
	Job struct {
		Goal      Goal
		Problem   string      // a built-in one's id, or that of sheet.Problem
		Sheet     sheet.Sheet // of an own problem
		Source    []byte      // of the solution, for its constants
		Programs  []Program
		HasChecks bool
		IsPython  bool
		Length    int // of a test; 0 for one from the problem's generator
		Seed      uint32

		TimeLimit       time.Duration // the solution's, in a browser
		JudgesTimeLimit time.Duration

		// As in search.Options.
		GarbledLine int
		Rejected    [][]byte

		// For Measure.
		Shape      string
		WantsLines bool
	}

	// Program is one that the page has made ready.
	Program struct {
		Role   sheet.Role
		Handle int // by which the searcher asks the page for it
	}

	// Step is what a job has done since the step before. The last also has the result. The text
	// has the input and the output of each row, or else the answer or the test that was asked for.
	Step struct {
		News
		IsLast bool

		HasFailed bool   // the runtime has, and there is no result
		Reason    string // why, in the browser's words

		Report    *judge.Report
		Single    *judge.Failure // of RunOnce and Check, without its input
		IsJudged  bool           // its input was valid
		Answered  *Answered
		SlowLines []judge.SlowLine
		Broken    *judge.Breakage // in place of any result but a report
	}

	// News is what any step may have.
	News struct {
		Progress *judge.Progress
		Rows     []Row
		Found    *judge.Failure
		IsFinal  bool // what was found won't change

		Sizes    []int // of Measure, once
		FullSize int   // with them; it may be beyond the last
		Points   []Point
	}

	// Row is a fixed test, with the solution's run on it.
	Row struct {
		judge.TestResult
		Run                   judge.Result // without its output
		InputSize, OutputSize int          // in the step's text
	}

	// Point is a program's time at the next size, or a better one at an earlier size.
	// With a verdict it is the program's last.
	Point struct {
		Role    sheet.Role
		Index   int // of the size
		Time    time.Duration
		Verdict judge.Verdict
	}

	// Answered is the reference's run, without its output.
	Answered struct {
		judge.Result
		IsRefused, IsTooHard bool
		IsMissing            bool // there is no reference, and the input is no sample
	}
)

// OnWindows is the role of the solution's second build, with a 32-bit long. A job goes on without it.
const OnWindows sheet.Role = "solution-on-windows"

// HandleOf returns that of a role's program.
func (j *Job) HandleOf(role sheet.Role) int {
	for _, program := range j.Programs {
		if program.Role == role {
			return program.Handle
		}
	}
	return 0
}

type (
	// Remark is a mistake in a format, or in an input.
	Remark struct {
		Line int // 0 if it is of the whole text
		Said solver.Phrase
	}

	// FormatRequest has a format's text.
	FormatRequest struct{ Format string }
	// ReviewReply has either a fault or the rest.
	ReviewReply struct {
		Fault       *Remark
		Warnings    []Remark
		Tests       []string
		SampleFault *Remark
	}
	// InspectReply has one of the three.
	InspectReply struct {
		FormatFault, InputFault *Remark
		Outline                 *outline.Outline
	}
	// GuessReply says why there is no guess, if there is none.
	GuessReply struct{ Fault *Remark }

	// PackRequest has a problem whose settings can be read.
	PackRequest struct {
		Sheet    sheet.Sheet
		Library  []sheet.LibraryItem
		UnixTime int64
	}
	// PackReply says what went wrong, or nothing.
	PackReply struct{ Trouble string }

	// BackupRequest has all that a browser keeps.
	BackupRequest struct {
		Problems []sheet.Kept
		Library  []sheet.LibraryItem
		UnixTime int64
		Lang     wording.Lang
	}
	// BackupReply has either a trouble or the problems.
	BackupReply struct {
		Trouble  string
		Problems []sheet.Kept
		Library  []sheet.LibraryItem
	}

	// UnpackRequest may name an example.
	UnpackRequest struct {
		Example string
		Lang    wording.Lang
	}
	// UnpackReply has either a trouble or the rest. The sheet has the solution too, if there is one.
	UnpackReply struct {
		Trouble  string
		Warnings []string // of the files that were passed over
		Sheet    sheet.Sheet
		IsBackup bool                // and not one problem
		Library  []sheet.LibraryItem // what its programs include or import of the folder
	}

	// LibraryReply has what was found, and sentences about the rest.
	LibraryReply struct {
		Items []sheet.LibraryItem
		Notes []string
	}
)
