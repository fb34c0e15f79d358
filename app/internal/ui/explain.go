package ui

import (
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/protocol"
)

// Long enough to read a sentence that differs from the last in its numbers.
const playInterval = 1800 * time.Millisecond

// explanation is where the user is in the steps of the current input.
type explanation struct {
	wanted    int
	shown     *protocol.Step // stays, dimmed, while a new input is solved, so that the page doesn't jump
	isCurrent bool           // shown belongs to the current input
	player    browser.Timer
}

// differs is the page, type or value at which the user's output is wrong, or 0.
func (s *session) differs() int {
	if s.verdict == nil {
		return 0
	}
	return s.verdict.Differs
}

func (s *session) explain() {
	if !s.answer.isReady {
		return
	}
	e := &s.explanation
	request := protocol.Request{Op: protocol.Explain, Step: e.wanted, Focus: s.differs()}
	s.solver.Ask("step", request, browser.Text{}, func(reply protocol.Reply, _ browser.Text) {
		e.wanted, e.shown, e.isCurrent = reply.Step.Number, &reply.Step, true
		// go-app sets attributes in any order, and a value set before its maximum is cut down.
		slider := browser.Element("step")
		slider.Set("max", reply.Step.Last)
		slider.Set("value", reply.Step.Number)
	})
}

func (s *session) goToStep(number int) {
	if e := &s.explanation; e.isCurrent {
		e.player.Stop()
		e.wanted, s.shared = min(max(number, 0), e.shown.Last), nil
		s.explain()
	}
}

func (s *session) togglePlay() {
	switch e := &s.explanation; {
	case e.player.IsSet():
		e.player.Stop()
	case e.wanted == e.shown.Last:
		s.playFrom(0)
	default:
		s.playFrom(e.wanted + 1)
	}
}

func (s *session) playFrom(number int) {
	s.goToStep(number)
	if e := &s.explanation; e.wanted < e.shown.Last {
		e.player.After(playInterval, func() { s.playFrom(e.wanted + 1) })
	}
}
