// Package running has users' programs run: a runtime makes them ready, and the searcher runs them.
package running

import (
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
	Compiling        Step = "compile"
	CompilingChecked Step = "compile-checked"
)

// NoMemory is the reason for a runtime's failure if the browser gave it too little.
const NoMemory = "no-memory"

// NoDownload starts the reason for a runtime's failure if a file of it didn't arrive.
const NoDownload = "no-download: "

// Preparation is how far a program is from ready.
type Preparation struct {
	Role        sheet.Role
	Step        Step
	Done, Total int  // bytes, while downloading
	IsSlow      bool // the step has taken long, and goes on
}

// Download is what a language still has to fetch, and what this browser does with it at this address.
type Download struct {
	Bytes                int
	IsKept, WorksOffline bool
}

// Library is the user's at one time: its items, as sheet.LibraryItem packs them. It never changes.
type Library map[language.ID][]text.Text

// Program is the code, and how to build it.
type Program struct {
	Role        sheet.Role
	Language    language.ID
	Code        text.Text
	MemoryLimit int64
	WantsChecks bool
	IsOnWindows bool     // long has 32 bits, and globals count in full
	IsOnCPython bool     // so PyPy's modules can't be imported
	Library     *Library // may be nil
	Defines     string   // a compiler's -D and -U flags, with spaces between
	IsLocal     bool     // as on the user's computer, __has_include finds their own headers
	// A program can leave things in its sandbox, so it gets a new one unless the last there had the same Tenant.
	Tenant string
}

// Prepared is what came of compiling. A verdict says why the code can't run.
type Prepared struct {
	judge.Result
	Handle           int // by which the searcher asks for the program, until the next Stop
	HasChecks        bool
	HasLongInLibrary bool // a header that it includes depends on the size of a long
	Warnings         []judge.Warning
	Rewrites         []Rewrite
}

// Rewrite is a line that was changed so that this compiler takes it.
type Rewrite struct {
	Line          int
	Before, After string
}

// Runtime compiles users' code, and lends the searcher sandboxes to run it in, one job at a time.
// It calls fail, in place of done, if it can't be downloaded or started.
type Runtime interface {
	// IsAvailable reports whether the site was built with the languages.
	IsAvailable() bool
	PendingDownload(id language.ID, done func(Download))
	Prepare(program Program, progress func(Preparation), done func(Prepared), fail func(reason string))
	// WarmUp starts what a program will run in, ahead of Prepare. Only for C++ does it download anything.
	WarmUp(program Program)
	// Stop ends a download, a compilation or a run. Unless that is urgent, work that is nearly done may finish unheard.
	Stop(isUrgent bool)
	// Forget leaves nothing of the programs that have run.
	Forget()
}
