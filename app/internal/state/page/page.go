// Package page is the whole of the page's state: its machines, and the one place where they are wired.
package page

import (
	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/address"
	"upsolve/app/internal/state/answer"
	"upsolve/app/internal/state/check"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/explain"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/generate"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/state/share"
	"upsolve/app/internal/state/speed"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// World is all that the page reaches outside itself: the browser, or its twin in a test.
type World interface {
	port.Clock
	port.Settings
	port.Exporter
	port.Background
	address.History
	frame.Window

	Storage() drafts.Storage
	Runtime() judging.Runtime
	SpawnSolver(receive func(protocol.Message), fail func()) protocol.Thread
	SpawnSearcher(receive func(protocol.Message), fail func()) protocol.Thread
	Site() string
	Box(name string) field.Box

	// ShowAnswer doesn't wait for a render, so that no frame has an answer beside another input.
	ShowAnswer(answer string)
	// SetSlider moves the slider of the steps.
	SetSlider(step, last int)
}

// Page holds the machines.
type Page struct {
	Frame    *frame.Machine
	Drafts   *drafts.Store
	Fields   field.Pair
	Code     *field.Field
	Answer   *answer.Machine
	Check    *check.Machine
	Explain  *explain.Machine
	Generate *generate.Machine
	Speed    *speed.Machine
	Judging  *judging.Machine
	Share    *share.Machine
	Address  *address.Machine

	world  World
	solver *protocol.Client
}

// New returns a page that can be rendered, and does nothing until it is started.
func New(world World, lang wording.Lang, problem *solver.Problem) *Page {
	p := &Page{world: world, solver: protocol.NewClient(world.SpawnSolver)}
	p.Frame = frame.New(world, world, lang, problem)
	p.Drafts = drafts.NewStore(world.Storage(), world)
	p.Fields = field.NewPair(p.newField("input"), p.newField("output"))
	p.Code = p.newField("code")
	p.Answer = answer.New(p.solver, world, world)
	p.Check = check.New(p.solver)
	p.Explain = explain.New(p.solver, world)
	p.Generate = generate.New(p.solver, p.Fields)
	p.Speed = speed.New(world.SpawnSolver, world)
	p.Judging = judging.New(judging.Ports{Runtime: world.Runtime(), SpawnSearcher: world.SpawnSearcher, Settings: world, Code: p.Code, Input: p.Fields.Input})
	p.Share = share.New(share.Ports{Fields: p.Fields, Background: world, Exporter: world, Site: world.Site, Step: func() int { return p.Explain.Wanted }})
	p.Address = address.New(address.Ports{History: world, Background: world, Fields: p.Fields, Generate: p.Generate.Make})

	p.Explain.Problem, p.Judging.Problem = problem, problem
	p.Generate.Open(problem)
	p.wire()
	return p
}

func (p *Page) newField(name string) *field.Field {
	return field.New(name, field.Ports{Box: p.world.Box(name), Drafts: p.Drafts, Solver: p.solver, Exporter: p.world})
}

// Start shows the drafts of the problem. The caller then has Address follow the address.
func (p *Page) Start() {
	p.Drafts.Load()
	p.open(p.Frame.Problem)
}

func (p *Page) open(problem *solver.Problem) {
	p.Frame.Open(problem)
	p.Address.Open(problem)
	p.Fields.Input.Open(problem, problem.Samples[0].Input)
	p.Fields.Output.Open(problem, "")
	p.Code.Open(problem, "")
	p.Explain.Open(problem)
	p.Generate.Open(problem)
	p.Speed.Open(problem)
	p.Judging.Open(problem)
	p.Share.Open(problem)
	p.solve()
}
