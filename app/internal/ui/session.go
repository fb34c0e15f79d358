package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// message is worded when it is shown, so that it follows the language.
type message func() string

// session is the state of the page. Components read it, and call it when the user acts.
type session struct {
	wording.Lang
	problem *solver.Problem

	store  *drafts.Store // nil until the page runs in a browser
	solver browser.Worker

	input          *field
	output         *field
	answer         answer
	timingTimer    browser.Timer
	verdict        *solver.Verdict // on the output; nil if there is none, or no answer to hold it to
	explanation    explanation
	code           *field
	hunt           hunt
	speed          speed
	generator      generator
	tab            string
	addressChanges int      // rises whenever a link that is still being read becomes stale
	shared         *sharing // nil until the user asks for a link

	solverFailed bool
	updateReady  bool
}

func newSession(lang wording.Lang, p *solver.Problem) *session {
	s := &session{Lang: lang, problem: p, tab: tabExplain}
	s.solver.Failed = func() { s.solverFailed = true }
	s.speed.worker.Failed = func() { s.speed.stop(); s.speed.failed = true }
	s.input = newField(s, "input", s.inputChanged)
	s.input.awaitsMore = s.inputMayGoOn
	s.output = newField(s, "output", s.outputChanged)
	s.code = newField(s, "code", func() {})
	s.code.opened = s.guessLanguage
	s.hunt.engine.Failed = func() { s.huntBroke("") }
	return s
}

func (s *session) start(early prerendered) {
	s.store = drafts.Open()
	s.openProblem(s.problem)
	early.carryOver(s)
	s.followAddress()
	browser.Listen("hashchange", s.followAddress)
	browser.WorkOffline(func() { s.updateReady = true })
}

func (s *session) openProblem(p *solver.Problem) {
	s.problem = p
	browser.SetPreference("problem", p.ID)
	s.nameDocument()
	s.input.open(p.Samples[0].Input)
	s.output.open("")
	s.shared, s.generator.shape = nil, ""
	s.explanation.wanted, s.explanation.shown = 0, nil
	s.speed.reset()
	s.openCode()
	s.solve()
}

func (s *session) inputChanged() {
	s.explanation.wanted = 0
	s.solve()
	s.leaveLink()
}

// inputMayGoOn reports whether the user has typed an input that is not known to be whole or wrong.
func (s *session) inputMayGoOn() bool {
	return s.input.shelf.Current.Origin == drafts.Typed && !s.answer.isReady && (s.answer.refusal == nil || s.answer.refusal.Unfinished())
}

func (s *session) fields() []*field { return []*field{s.input, s.output, s.code} }

func (s *session) retry() {
	s.solve()
	for _, f := range s.fields() {
		if f.pending != nil {
			f.pending()
		}
	}
}

func (s *session) setLanguage(lang wording.Lang) {
	s.Lang = lang
	browser.SetPreference("language", string(lang))
	s.nameDocument()
}

func (s *session) nameDocument() {
	document := browser.Document()
	document.Set("title", s.Pick(s.problem.Manual.Title)+" · Upsolve")
	document.Get("documentElement").Set("lang", string(s.Lang))
}

func allowFileDrop(_ app.Context, e app.Event) {
	if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
		e.PreventDefault()
	}
}
