// Package page is the whole of the page's state: its machines, and the one place where they are wired.
package page

import (
	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/address"
	"upsolve/app/internal/state/answer"
	"upsolve/app/internal/state/backup"
	"upsolve/app/internal/state/check"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/explain"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/generate"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/library"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/state/share"
	"upsolve/app/internal/state/slowness"
	"upsolve/app/internal/state/speed"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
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
	// Persist asks the browser not to clear that of its own accord. It may never answer.
	Persist(done func(isGranted bool))
	// Runtime gives the runtime of one lane. Lanes take turns at the workers, and stop only their own work.
	Runtime(lane string) running.Runtime
	SpawnSolver(receive func(protocol.Message), fail func()) protocol.Thread
	SpawnSearcher(receive func(protocol.Message), fail func()) protocol.Thread
	Site() string
	Box(name string) field.Box

	// ShowAnswer doesn't wait for a render, so that no frame has an answer beside another input.
	ShowAnswer(answer string)
	// ScrollTo brings elements onto the screen, once they are rendered. If not all fit, the last wins.
	ScrollTo(ids ...string)
	// Unfold opens a folded element.
	Unfold(id string)
	// SetSlider moves the slider of the steps.
	SetSlider(step, last int)
}

// Page holds the machines.
type Page struct {
	Frame     *frame.Machine
	Drafts    *drafts.Store
	Fields    field.Pair
	Code      *field.Field
	Answer    *answer.Machine
	Check     *check.Machine
	Explain   *explain.Machine
	Generate  *generate.Machine
	Speed     *speed.Machine
	Judging   *judging.Machine
	Share     *share.Machine
	Address   *address.Machine
	Own       *own.Machine
	Reference *reference.Machine

	Slowness *slowness.Machine
	Backup   *backup.Machine
	Library  *library.Machine

	problem       problem
	plainInput    *text.Text // the input of the last link, unless that was homework
	homeworkInput *text.Text // the last homework input that this tab showed
	world         World
	solver        *protocol.Client
	ownSearcher   *protocol.Client   // serves an own problem; a judging has a searcher of its own
	watched       []*protocol.Client // the workers that have no Stop button
}

// New returns a page that can be rendered, and does nothing until it is started.
func New(world World, lang wording.Lang, entry *solver.Problem) *Page {
	p := &Page{world: world}
	p.solver, p.ownSearcher = p.newWatched(world.SpawnSolver), p.newWatched(world.SpawnSearcher)
	p.Frame = frame.New(world, world, lang, entry)
	p.Drafts = drafts.NewStore(world.Storage(), world)
	p.Fields = field.NewPair(p.newField("input"), p.newField("output"))
	p.Code = p.newField("code")
	p.Answer = answer.New(p.solver, world, world)
	p.Check = check.New(p.solver)
	p.Explain = explain.New(p.solver, world)
	p.Generate = generate.New(p.solver, p.Fields)
	p.Speed = speed.New(world.SpawnSolver, world)
	p.Library = library.New(library.Ports{
		Drafts: p.Drafts, Searcher: p.newWatched(world.SpawnSearcher),
		Lang: func() wording.Lang { return p.Frame.Lang },
	})
	p.Own = own.New(own.Ports{
		Drafts: p.Drafts, Searcher: p.ownSearcher, Settings: world, Clock: world, Exporter: world,
		Focus: world.Focus, Solution: p.solution, Library: p.Library.Export,
		NewField: p.newField, Lang: func() wording.Lang { return p.Frame.Lang },
	})
	p.Backup = backup.New(backup.Ports{
		Drafts: p.Drafts, Searcher: p.newWatched(world.SpawnSearcher), Settings: world, Clock: world,
		Library:  p.Library,
		Exporter: world, Persist: world.Persist, Lang: func() wording.Lang { return p.Frame.Lang },
	})
	p.Reference = reference.New(reference.Ports{
		Jobs:  running.Jobs{Searcher: p.ownSearcher, Runtime: world.Runtime("answer"), Library: p.Library.Version},
		Clock: world, Own: p.Own, Fields: p.Fields, IsJudging: p.isTimingCode,
	})
	p.Judging = judging.New(judging.Ports{
		Jobs: p.newJobs("judge"), Settings: world, Code: p.Code, Input: p.Fields.Input,
	})
	p.Slowness = slowness.New(slowness.Ports{Jobs: p.newJobs("speed"), Judging: p.Judging})
	p.Share = share.New(share.Ports{Fields: p.Fields, Background: world, Exporter: world, Site: world.Site, Step: func() int { return p.Explain.Wanted }, Sheet: p.Own.Sheet,
		IsHomework:    func() bool { return p.Frame.IsHomework },
		HidesAnswerTo: p.HidesAnswerTo, OutputVerdict: p.OutputVerdict})
	p.Address = address.New(address.Ports{History: world, Background: world, Fields: p.Fields, Code: p.Code, Own: p.Own, Generate: p.Generate.Make})

	p.problem = p.problemOf(entry)
	p.Explain.Problem, p.Judging.Problem = entry, p.problem
	if entry != sheet.Problem {
		p.Generate.Open(entry)
	}
	p.wire()
	return p
}

func (p *Page) isTimingCode() bool {
	return p.Judging.IsBusy() || p.Slowness.Status == slowness.Running
}

func (p *Page) newJobs(lane string) running.Jobs {
	return running.Jobs{
		Searcher: protocol.NewClient(p.world.SpawnSearcher), Runtime: p.world.Runtime(lane), Library: p.Library.Version,
	}
}

func (p *Page) newField(name string) *field.Field {
	return field.New(name, field.Ports{Box: p.world.Box(name), Drafts: p.Drafts, Solver: p.solver, Exporter: p.world})
}

// Start shows the drafts of the problem. The caller then has Address follow the address.
func (p *Page) Start() {
	p.Drafts.Load()
	p.Library.Load()
	p.Backup.Start()
	p.open(p.Frame.Problem)
}

func (p *Page) open(entry *solver.Problem) {
	if entry != sheet.Problem {
		p.Own.Leave()
		p.Slowness.Forget()
		p.Generate.Open(entry)
		p.Speed.Open(entry)
		p.show(entry)
		return
	}
	if !p.Frame.IsOwn() || !p.Frame.IsStarted {
		p.Frame.Show(frame.Judge)
	}
	p.Own.Resume()
	p.showOwn()
}

func (p *Page) showOwn() {
	p.Slowness.Forget()
	p.show(sheet.Problem)
	p.Own.Renamed()
}

func (p *Page) show(entry *solver.Problem) {
	p.problem = p.problemOf(entry)
	owner := p.problem.Owner()
	p.Frame.Open(entry)
	p.Address.Open(entry)
	p.Fields.Input.Open("input/"+owner, p.Samples()[0].String())
	p.Fields.Output.Open("output/"+owner, "")
	p.Code.Open("code/"+owner, "")
	p.Explain.Open(entry)
	p.Reference.Forget()
	p.Judging.Open(p.problem)
	p.Share.Open(entry)
	p.solve()
	p.plainInput, p.homeworkInput = nil, nil
	p.homework().Migrate()
	p.hideHomework()
	p.tabShown(p.Frame.Tab)
}

// Samples returns the inputs of the problem's samples. An own problem's may be empty.
func (p *Page) Samples() []text.Text { return p.problem.sampleInputs() }

// ShowSample puts one of those in the input.
func (p *Page) ShowSample(index int) {
	p.Fields.Input.Replace(drafts.Content{Origin: drafts.Sample, Text: p.Samples()[index]})
}
