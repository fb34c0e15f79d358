package ui

import (
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/internal/permalink"
	"upsolve/solver"
)

// links works in a goroutine, and lets the browser draw between the pieces of a long text.
var links = permalink.Codec{Pause: func() { time.Sleep(time.Millisecond) }}

// address is how the page stands to its fragment.
type address struct {
	changes int // rises whenever a link that is still being read becomes stale
	// What the fields held before the link, for Back to return to.
	beforeLink map[*field]drafts.Draft
}

func (s *session) followAddress() {
	fragment, cameBack := browser.Fragment(), browser.MarkVisited()
	if fragment == "" {
		fragment = "p=" + s.problem.ID
		browser.SetFragment(fragment)
	}
	s.address.changes++
	change := s.address.changes
	go func() {
		link, fault := links.Decode(fragment)
		browser.Dispatch(func() {
			switch {
			case change != s.address.changes:
			case fault != nil:
				s.refuseLink(fault)
			case link.Input == nil && link.Recipe == nil && link.Output == nil && link.Step == 0:
				s.showProblem(link.Problem, cameBack)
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

func (s *session) showProblem(p *solver.Problem, cameBack bool) {
	before := s.address.beforeLink
	s.address.beforeLink, s.input.trouble = nil, nil
	if p != s.problem {
		s.openProblem(p)
	} else if cameBack {
		for field, draft := range before {
			field.bringBack(draft)
		}
	}
}

func (s *session) showLink(link permalink.Link) {
	if link.Problem != s.problem {
		s.openProblem(link.Problem)
		s.address.beforeLink = nil
	}
	if s.address.beforeLink == nil {
		s.address.beforeLink = map[*field]drafts.Draft{s.input: s.input.shelf.Current, s.output: s.output.shelf.Current}
	}
	s.shared = nil
	if link.Input != nil || link.Recipe != nil || link.Output != nil {
		// An output written for another input must not be judged against this one.
		s.output.put(drafts.Link, browser.NewText(link.Output), "")
	}
	if link.Output != nil {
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
	s.address.changes++
	if plain := "p=" + s.problem.ID; browser.Fragment() != plain {
		browser.SetFragment(plain)
	}
	s.address.beforeLink = nil
}
