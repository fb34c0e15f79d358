// Package running has users' programs run: what the page needs of a runtime, and the relay between that and the searcher.
package running

import (
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// Step is a part of getting a program ready.
type Step string

// The steps.
const (
	Starting         Step = "start"
	Downloading      Step = "download"
	FirstCompiling   Step = "first-compile"
	Compiling        Step = "compile"
	CompilingChecked Step = "compile-checked"
)

// NoMemory is the reason for a runtime's failure if the browser gave it too little.
const NoMemory = "no-memory"

// Preparation is how far a program is from ready.
type Preparation struct {
	Role        sheet.Role
	Step        Step
	Done, Total int // bytes, while downloading
}

// Download is what a language still has to fetch, and what this browser does with it at this address.
type Download struct {
	Bytes                int
	IsKept, WorksOffline bool
}

// Program is the code, and how to build it.
type Program struct {
	Role        sheet.Role
	Language    language.ID
	Code        text.Text
	MemoryLimit int64
	WantsChecks bool
}

// Prepared is what came of compiling. A verdict says why the code can't run.
type Prepared struct {
	judge.Result
	HasChecks bool
	Warnings  []judge.Warning
	Rewrites  []Rewrite
	WordSize  WordSizeUse
}

// Rewrite is a line that was changed so that this compiler takes it.
type Rewrite struct {
	Line          int
	Before, After string
}

// WordSizeUse is a line that may need a 64-bit long or size_t.
type WordSizeUse struct {
	Line            int // 0 if there is none
	NeedsLargeInput bool
}

// Call is a run to make. Its time is never 0.
type Call struct {
	searching.Call
	Input     text.Text
	IsOnTrial bool // a time-out would be a verdict
}

// Run is one run of the program. The output comes beside the result, not in it.
type Run struct {
	judge.Result
	Printed text.Text
	Next    []judge.Result // on the first few of the call's next inputs; these have their outputs
}

// Runtime compiles and runs users' code, one job at a time. It calls fail, in place of done, if it can't be
// downloaded or started.
type Runtime interface {
	// IsAvailable reports whether the site was built with the languages.
	IsAvailable() bool
	PendingDownload(id language.ID, done func(Download))
	Prepare(program Program, progress func(Preparation), done func(Prepared), fail func(reason string))
	// Run runs the code that was prepared last for the call's role.
	Run(call Call, done func(Run), fail func(reason string))
	// Stop ends a download, a compilation or a run. Unless that is urgent, work that is nearly done may finish unheard.
	Stop(isUrgent bool)
	// Forget leaves nothing of the programs that have run.
	Forget()
}
