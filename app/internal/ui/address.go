package ui

import (
	"strings"
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/internal/permalink"
	"upsolve/solver"
)

// links works in a goroutine, and lets the browser draw between the pieces of a long text.
var links = permalink.Codec{Pause: func() { time.Sleep(time.Millisecond) }}

func (s *session) followAddress() {
	fragment := browser.Fragment()
	if fragment == "" {
		fragment = "p=" + s.problem.ID
		browser.SetFragment(fragment)
	}
	s.addressChanges++
	change := s.addressChanges
	go func() {
		link, fault := links.Decode(fragment)
		browser.Dispatch(func() {
			switch {
			case change != s.addressChanges:
			case fault != nil:
				s.refuseLink(fault)
			case link.Input == nil && link.Recipe == nil && link.Output == nil && link.Step == 0:
				s.showProblem(link.Problem)
			default:
				s.showLink(link)
			}
		})
	}()
}

func (s *session) refuseLink(fault *permalink.Fault) {
	s.input.trouble = func() string {
		return s.Say("This link can't be opened: {0}. The input shown here is not the link's.",
			"Эту ссылку не открыть: {0}. Показанный здесь ввод — не из неё.", fault.In(s.Lang))
	}
}

// showProblem also undoes a link that was opened after this entry of the history, as Back should.
func (s *session) showProblem(p *solver.Problem) {
	s.input.trouble = nil
	if p != s.problem {
		s.openProblem(p)
	}
	if input, output, wasShown := strings.Cut(browser.HistoryState(), " "); wasShown {
		s.input.returnTo(input)
		s.output.returnTo(output)
	}
	s.markHistory()
}

// markHistory records which drafts this entry of the history shows.
func (s *session) markHistory() {
	browser.SetHistoryState(s.input.shelf.Current.ID + " " + s.output.shelf.Current.ID)
}

func (f *field) returnTo(id string) {
	current := f.shelf.Current
	if draft, found := f.shelf.Find(id); found && (current.Origin == drafts.Link || current.Origin == drafts.Generated) {
		f.bringBack(draft)
	}
}

func (s *session) showLink(link permalink.Link) {
	if link.Problem != s.problem {
		s.openProblem(link.Problem)
	}
	s.shared = nil
	if link.Input != nil || link.Recipe != nil || link.Output != nil {
		// An output written for another input must not be judged against this one.
		s.output.put(drafts.Link, browser.NewText(link.Output), "")
	}
	if s.explanation.wanted = link.Step; link.Step > 0 {
		s.tab = tabExplain
	} else if link.Output != nil {
		s.tab = tabCheck
	}
	switch {
	case link.Recipe != nil:
		s.generate(link.Recipe, s.solve)
	case link.Input != nil:
		s.input.put(drafts.Link, browser.NewText(link.Input), "")
		s.solve()
	default:
		s.solve()
	}
}

// leaveLink takes a link out of the address once the page differs from it, so that a reload shows the edit.
func (s *session) leaveLink() {
	s.shared = nil
	s.addressChanges++
	if plain := "p=" + s.problem.ID; browser.Fragment() != plain {
		browser.SetFragment(plain)
	}
	s.markHistory()
}
