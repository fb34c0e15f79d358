package judging

import (
	"time"

	"upsolve/app/internal/text"
	"upsolve/internal/judge"
)

// LanguageID names a language that the browser can run. web/judge/names.js has the same.
type LanguageID string

// The languages' ids.
const (
	Cpp    LanguageID = "cpp"
	Python LanguageID = "python"
)

// Language is what the page knows of one.
type Language struct {
	ID         LanguageID
	Name       string
	Extensions []string
	Slowdown   int    // how many times the judge's time limit it gets
	Command    string // runs a solution on the user's own machine
}

// Languages lists them, the default first.
var Languages = []*Language{
	{ID: Cpp, Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx"}, Slowdown: 3, Command: "./solution"},
	{ID: Python, Name: "Python", Extensions: []string{".py"}, Slowdown: 4, Command: "python3 solution.py"},
}

// Step is a part of getting a program ready. web/judge/names.js has the same.
type Step string

// The steps.
const (
	Starting       Step = "start"
	Downloading    Step = "download"
	FirstCompiling Step = "first-compile"
	Compiling      Step = "compile"
)

// Preparation is how far a program is from ready.
type Preparation struct {
	Step        Step
	Done, Total int // bytes, while downloading
}

// Prepared is what came of compiling. A verdict says why the code can't run.
type Prepared struct {
	judge.Result
	DependsOnWordSize bool // it may need a 64-bit long or size_t
}

// Run is one run of the program. The output comes beside the result, not in it.
type Run struct {
	judge.Result
	Printed text.Text
}

// Runtime compiles and runs the user's code. It calls fail, in place of done, if it can't be
// downloaded or started.
type Runtime interface {
	// IsAvailable reports whether the site was built with the languages.
	IsAvailable() bool
	// MissingBytes tells done how much a language still has to download.
	MissingBytes(language LanguageID, done func(bytes int))
	Prepare(language LanguageID, code text.Text, progress func(Preparation), done func(Prepared), fail func(reason string))
	// Run runs the code that was prepared last.
	Run(input text.Text, limit time.Duration, done func(Run), fail func(reason string))
	// Stop ends a download, a compilation or a run.
	Stop()
}
