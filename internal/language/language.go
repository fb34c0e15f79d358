// Package language is the table of the programming languages that Upsolve knows. The page links it,
// so it holds patterns as text and never compiles them: package diagnose does that.
package language

import (
	"path"
	"slices"
	"strings"

	"upsolve/internal/judge"
)

// ID names a language in links, in storage and in messages between workers.
type ID string

// The ids that code refers to. A language that is only a row of the table needs none here.
const (
	Cpp    ID = "cpp"
	C      ID = "c"
	Python ID = "python"
	Java   ID = "java"
	Pascal ID = "pascal"
	Rust   ID = "rust"
	Kotlin ID = "kotlin"
	CSharp ID = "csharp"
)

// PyPySpeedUp is how many times the time limit CPython gets, before a time-out is sure to be one on PyPy too.
// docs/accuracy.md has the measurement.
const PyPySpeedUp = 20

// Language is a row of the table.
type Language struct {
	ID         ID
	Name       string
	Extensions []string // the usual one first

	// GivesWay says that in a problem's folder, a file of the same name in a language without this comes first.
	// Archives often keep a reference or a checker in several.
	GivesWay bool

	// How the command line builds and runs it. The arguments and the files may have placeholders.
	Tools        []string          // the first that is installed builds it
	Runner       string            // a second tool that it needs, such as a virtual machine
	Env          []string          // of the tool and of the program
	Files        map[string]string // by name: helpers' sources, which are built with the user's
	Build        []string          // the tool's arguments
	Run          []string          // the program's command
	Standards    []string          // flags, of which the last that the tool knows is used
	Dialects     []Dialect         // tried in turn, until the tool takes the code
	AssertFlags  []string          // switch on the assertions, which a judge leaves off
	CheckedFlags []string          // of the checked build, if it has one
	CheckedEnv   []string          // of that build's runs

	// The user's variables that name another tool, and more flags for it.
	ToolVariable, FlagsVariable string

	// How it names a line. These are regular expressions, in which Source stands for the source's name.
	ErrorLine string // in the tool's refusal; the group is the line
	Crash     string // in the error output; the group "name" says what happened, and "line" where
	// The names of the crashes that have a meaning of their own, as regular expressions.
	Assertion, StackOverflow, OutOfMemory string
	// Faults are the names of the crashes whose cause is known. No name may match two.
	Faults map[judge.FaultKind]string
	// OpensFile matches a line that opens a file, where package source doesn't know how that looks.
	OpensFile string
	// Frame matches the innermost call of a crash that is in one of some files, for which Source stands.
	// Its groups are the file and the line.
	Frame string
	// Missing matches a refusal, or a crash from its name on, for want of a library. A group has its name.
	Missing string
	// StandardNames are those of the modules or headers that are often used, and so misspelt.
	StandardNames string

	// In the page.
	Slowdown    int    // how many times the judge's time limit it gets; 0 if the page can't run it
	LineMention string // what stands before a line's number in its error output
}

// Dialect is a way to read the code, since judges differ in that.
type Dialect struct {
	Flags []string
	After string // if not empty, it is tried only after a refusal that matches this, whose cause it removes
}

// The placeholders.
const (
	Source     = "{source}"      // the name of the source's copy
	Folder     = "{folder}"      // the path of the folder with that copy
	Helpers    = "{helpers}"     // the folder with copies of the files that it may import
	Home       = "{home}"        // the folder of the user's own file
	Executable = "{executable}"  // the path to build the program at
	Runner     = "{runner}"      // the path of Language.Runner
	Main       = "{main}"        // the class to run
	Memory     = "{memory}"      // the memory limit in bytes
	MostMemory = "{most-memory}" // a little less, for a garbage collector to aim at
)

// HasChecks reports whether the language has a checked build.
func (l *Language) HasChecks() bool { return l.CheckedFlags != nil }

// RunsInPage reports whether the page can run the language.
func (l *Language) RunsInPage() bool { return l.Slowdown > 0 }

// FileName returns a name with the language's usual extension.
func (l *Language) FileName(stem string) string { return stem + l.Extensions[0] }

// OfFile returns the language that a file's name shows, or nil. It looks past the ".txt" that Notepad adds.
func OfFile(name string) *Language {
	for strings.EqualFold(path.Ext(name), ".txt") {
		name = strings.TrimSuffix(name, path.Ext(name))
	}
	// The exact spelling comes first, since ".C" is C++ and ".c" is C.
	for _, extension := range []string{path.Ext(name), strings.ToLower(path.Ext(name))} {
		for _, l := range All {
			if slices.Contains(l.Extensions, extension) {
				return l
			}
		}
	}
	return nil
}

// InPage lists the languages that the page runs, the default first.
func InPage() []*Language {
	return slices.DeleteFunc(slices.Clone(All), func(l *Language) bool { return !l.RunsInPage() })
}

// FindInPage returns the language with an id, or nil unless the page runs it.
func FindInPage(id ID) *Language {
	for _, l := range All {
		if l.ID == id && l.RunsInPage() {
			return l
		}
	}
	return nil
}

// Names lists the languages for a sentence: "C++, C or Go", given the word "or".
func Names(or string) string { return list(or, func(l *Language) string { return l.Name }) }

// Extensions lists their usual extensions in the same way: ".cpp, .c or .go".
func Extensions(or string) string {
	return list(or, func(l *Language) string { return l.Extensions[0] })
}

func list(or string, word func(*Language) string) string {
	var words []string
	for _, l := range All {
		words = append(words, word(l))
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + or + " " + words[last]
}
