// Package sheet is a user's own problem as named texts: the form in which the page keeps it, and a link carries it.
package sheet

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"upsolve/solver"
)

// Problem stands for any own problem, where a built-in one could.
var Problem = &solver.Problem{ID: "own", Manual: solver.Manual{Title: solver.Phrase{EN: "Your problem"}}}

// The names of the parts, besides those of the programs and the samples. Links and drafts hold them.
const (
	Title      = "title"
	Statement  = "statement"
	Format     = "format"
	Time       = "time"
	Memory     = "memory"
	Tolerance  = "tolerance"
	Compare    = "compare"
	IgnoreCase = "ignore-case"
	System     = "system"
	Python     = "python"
	InputFile  = "input-name"
	OutputFile = "output-name"
	Streams    = "streams"

	SeveralAnswers = "several-answers"
	Interactive    = "interactive"
)

// Role is what a program is for. It also names the part that has its code.
type Role string

// The roles.
const (
	Solution  Role = "solution" // not a part of the problem
	Reference Role = "reference"
	Checker   Role = "checker"
	Generator Role = "generator"
	// Interactor plays the judge's side of a dialogue. The format and the samples are then those of its hidden input.
	Interactor Role = "interactor"
)

// Programs lists the roles that belong to a problem.
var Programs = []Role{Reference, Checker, Generator, Interactor}

// Language names the part that has the program's language.
func (r Role) Language() string { return string(r) + "-language" }

// MaxSamples is how many samples a problem may have.
const MaxSamples = 99

// SampleNames gives the parts of a sample, from 1.
func SampleNames(number int) (input, answer string) {
	return "sample-" + strconv.Itoa(number), "answer-" + strconv.Itoa(number)
}

// MaxCodeBytes is the length of the longest format or program that a link or a folder may bring.
const MaxCodeBytes = 1 << 20

// Part is a named text.
type Part struct{ Name, Text string }

// Sheet is the parts that say something, in a fixed order. So one problem has one sheet, and one link.
type Sheet []Part

// Of collects a sheet, with the samples up to a number.
func Of(textOf func(name string) string, samples int) (s Sheet) {
	add := func(name, text string) bool {
		isSaid := strings.TrimSpace(text) != ""
		if isSaid {
			s = append(s, Part{name, text})
		}
		return isSaid
	}
	add(Title, oneLine(textOf(Title)))
	add(Statement, textOf(Statement))
	add(Format, textOf(Format))
	for _, name := range Settings {
		text := plainSetting(name, oneLine(textOf(name)))
		if name == Interactive && strings.TrimSpace(textOf(string(Interactor))) != "" {
			text = Yes // so a release that passes over the interactor gives no verdict, and not a false one
		}
		add(name, text)
	}
	for _, role := range Programs {
		if add(string(role), textOf(string(role))) {
			add(role.Language(), textOf(role.Language()))
		}
	}
	for number := 1; number <= samples; number++ {
		if input, answer := SampleNames(number); add(input, textOf(input)) {
			add(answer, textOf(answer))
		}
	}
	return s
}

func oneLine(text string) string {
	const longest = 200
	return fmt.Sprintf("%.*s", longest, strings.Join(strings.Fields(text), " "))
}

// Get returns "" for a part that the sheet lacks.
func (s Sheet) Get(name string) string {
	if i := slices.IndexFunc(s, func(p Part) bool { return p.Name == name }); i >= 0 {
		return s[i].Text
	}
	return ""
}

// HasCode reports whether such a program's box has anything.
func (s Sheet) HasCode(role Role) bool { return s.Get(string(role)) != "" }

// Has reports whether the problem has such a program, and not just its skeleton.
func (s Sheet) Has(role Role) bool {
	return s.HasCode(role) && UnfinishedLine(s.Get(string(role))) == 0
}

// HasLongCode reports whether the format or a program is past MaxCodeBytes.
func (s Sheet) HasLongCode() bool {
	return len(s.Get(Format)) > MaxCodeBytes || slices.ContainsFunc(Programs, func(role Role) bool { return len(s.Get(string(role))) > MaxCodeBytes })
}

// JudgesAs reports whether two sheets differ in their titles and statements at most.
func (s Sheet) JudgesAs(other Sheet) bool {
	isProse := func(p Part) bool { return p.Name == Title || p.Name == Statement }
	return slices.Equal(slices.DeleteFunc(slices.Clone(s), isProse), slices.DeleteFunc(slices.Clone(other), isProse))
}
