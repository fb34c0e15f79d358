// Package solver says what a problem is, and reads, solves, checks and times one.
//
// Data flows one way: bytes, an [Input], an answer, bytes. Whatever is meant for people comes back
// as a typed value, a [Diagnostic] or a [Fact], for the caller to put into words.
package solver

import "time"

// Problem is one contest problem. The catalog package lists them.
type Problem struct {
	ID        string
	TimeLimit time.Duration // the original judge's
	Format    Format
	Samples   []Sample
	Methods   []Method // all give the same answer; the first is the default
	Shapes    []Shape  // the first is the default
	Tests     []Test   // the fixed tests besides the samples, small ones first
	Subtasks  []Subtask

	MemoryLimit    int64 // the original judge's, in bytes
	HasManyAnswers bool  // an output may differ from the methods' and still be right

	// Check says what is wrong with an output, if anything, and which page, type or value differs.
	// An output of the wrong length is rejected whatever it says.
	Check func(in *Input, answer, output []int32) (faults []Fact, differs int)

	// Summarize says what the answer to an input means.
	Summarize func(in *Input, scratch *Scratch) Fact

	// Explain tells the answer to an input in steps. The input must not change while they are in use.
	Explain func(in *Input) Explanation

	// Manual is empty in a build with the "worker" tag, which has no use for words.
	Manual Manual
}

// Sample is an input from the statement, with the answer that the statement shows.
type Sample struct {
	Input, Answer string
}

// Method is one way to solve a problem.
type Method struct {
	Name string
	// Solve appends the answer for a valid input to answer.
	Solve func(answer []int32, in *Input, scratch *Scratch) []int32
}

// Method finds a method by its name.
func (p *Problem) Method(name string) (Method, bool) {
	for _, method := range p.Methods {
		if method.Name == name {
			return method, true
		}
	}
	return Method{}, false
}

// Fact is something said in a problem's own terms. Manual.Facts has the words for each kind.
type Fact struct {
	Kind    string
	Numbers []int
}

// NewFact returns a fact of the given kind about the given numbers.
func NewFact(kind string, numbers ...int) Fact {
	return Fact{Kind: kind, Numbers: numbers}
}

// Phrase is a text in English and Russian. In it {0} stands for the first number of a fact, and
// {0|copy|copies} for the form that agrees with it; Russian has three forms.
type Phrase struct {
	EN, RU string
}

// Manual is all that is said about a problem in words.
type Manual struct {
	Title     Phrase
	Statement Phrase // HTML
	Origin    Phrase // where the problem comes from
	URL       string // the original statement
	Facts     map[string]Phrase
	Shapes    map[string]Phrase // what each is meant to do
	Hint      Phrase
	Methods   map[string]MethodNote

	RussianTitles map[string]string // of the methods, the shapes and the named tests, whose ids are English
	Solutions     map[string]string // in "cpp" and "python"
}

// MethodNote teaches a method.
type MethodNote struct {
	Idea   Phrase // and why it is right
	Cost   Phrase
	Source string // the Go code that runs
}

// ReadManual starts the manual with the files of the problem's folder, and panics if one is missing. A method's
// source is the file of its name, and after that the shared files.
func (p *Problem) ReadManual(url string, readFile func(name string) ([]byte, error), shared ...string) {
	text := func(name string) string {
		content, err := readFile(name)
		if err != nil {
			panic(err)
		}
		return string(content)
	}
	p.Manual = Manual{
		URL:       url,
		Statement: Phrase{EN: text("statement.en.html"), RU: text("statement.ru.html")},
		Solutions: map[string]string{"cpp": text("solutions/right.cpp"), "python": text("solutions/right.py")},
		Methods:   map[string]MethodNote{},
	}
	for _, method := range p.Methods {
		source := text(method.Name + ".go")
		for _, name := range shared {
			source += "\n" + text(name)
		}
		p.Manual.Methods[method.Name] = MethodNote{Source: source}
	}
}
