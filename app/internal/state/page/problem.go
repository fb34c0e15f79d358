package page

import (
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// problem is the one that is open, of either kind.
type problem interface {
	judging.Problem
	sampleInputs() []text.Text // at least one, which may be empty
}

func (p *Page) problemOf(entry *solver.Problem) problem {
	if entry == sheet.Problem {
		return edited{p.Own, p.Own.Owner()}
	}
	return builtIn{entry}
}

type builtIn struct{ entry *solver.Problem }

func (b builtIn) Entry() *solver.Problem  { return b.entry }
func (b builtIn) Solver() *solver.Problem { return b.entry }
func (b builtIn) Owner() string           { return b.entry.ID }
func (builtIn) IsReady() bool             { return true }
func (builtIn) IsOnItsWay() bool          { return false }
func (builtIn) Sheet() sheet.Sheet        { return nil }

func (b builtIn) Limits() sheet.Limits {
	return sheet.Limits{Time: b.entry.TimeLimit, Memory: b.entry.MemoryLimit, System: sheet.Windows}
}

func (b builtIn) sampleInputs() (inputs []text.Text) {
	for _, sample := range b.entry.Samples {
		inputs = append(inputs, text.Of(sample.Input))
	}
	return inputs
}

// edited is the user's own problem, as its boxes have it now.
type edited struct {
	*own.Machine
	owner string
}

func (o edited) Owner() string         { return o.owner }
func (o edited) IsOnItsWay() bool      { return o.IsReading }
func (edited) Entry() *solver.Problem  { return sheet.Problem }
func (edited) Solver() *solver.Problem { return nil }

func (o edited) sampleInputs() (inputs []text.Text) {
	for number := 1; number <= o.Samples(); number++ {
		inputs = append(inputs, o.SampleText(number))
	}
	return inputs
}
