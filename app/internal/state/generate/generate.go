// Package generate makes tests from recipes, for the form and for links.
package generate

import (
	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/text"
	"upsolve/solver"
)

// Machine is the form that makes a test.
type Machine struct {
	Problem *solver.Problem
	Shape   solver.Shape
	IsOpen  bool

	Started func() // the input is about to be replaced

	solver *protocol.Client
	fields field.Pair
}

// New returns a closed form.
func New(solver *protocol.Client, fields field.Pair) *Machine {
	return &Machine{solver: solver, fields: fields}
}

// Open turns to another problem.
func (m *Machine) Open(p *solver.Problem) { m.Problem, m.Shape = p, p.Shapes[0] }

// Toggle opens or closes the form.
func (m *Machine) Toggle() { m.IsOpen = !m.IsOpen }

// Choose picks a shape by its name.
func (m *Machine) Choose(name string) {
	if shape, isKnown := m.Problem.Shape(name); isKnown {
		m.Shape = shape
	}
}

// Submit puts a test of the chosen shape in the input.
func (m *Machine) Submit(values int, seed uint32) {
	recipe := solver.Recipe{Shape: m.Shape.Name, N: values, Seed: seed}
	if m.Problem.Admits(recipe) {
		m.Make(recipe, m.fields.Input.Replace)
	}
}

// Make calls done with a recipe's test, unless the input changes meanwhile.
func (m *Machine) Make(recipe solver.Recipe, done func(drafts.Content)) {
	arrival := m.fields.Input.Await()
	m.Started()
	request := protocol.GenerateRequest{Problem: m.Problem.ID, Recipe: recipe}
	protocol.Generate.Ask(m.solver, arrival, request, text.Text{}, func(_ protocol.None, test text.Text) {
		done(drafts.Content{Origin: drafts.Generated, Text: test, Recipe: recipe.String()})
	})
}

// Recipe returns the recipe of the input, if it is an unedited generated test.
func (m *Machine) Recipe() (solver.Recipe, bool) {
	return solver.ParseRecipe(m.fields.Input.Draft().Recipe)
}
