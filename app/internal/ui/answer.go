package ui

import (
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/protocol"
	"upsolve/solver"
)

// Timing waits for a pause in the typing, so that it doesn't stand in the way of the next answer.
const timingDelay = 150 * time.Millisecond

// Past this size, a new worker starts sooner than the old one finishes with an input.
const slowInputBytes = 4 << 20

// answer is what the solver said of the current input.
type answer struct {
	inputBytes int

	refusal *solver.Diagnostic
	isReady bool
	notes   []solver.Diagnostic
	text    browser.Text
	numbers int
	summary solver.Fact
	timings []solver.Timing // of read, solve and write, as far as they are measured
	copied  message
}

func (s *session) solve() {
	s.forgetAnswer()
	s.answer.inputBytes = s.input.text.Len()
	request := protocol.Request{Op: protocol.Solve, Problem: s.problem.ID}
	s.solver.Ask("answer", request, s.input.text, func(reply protocol.Reply, text browser.Text) {
		if s.answer.refusal = reply.Error; reply.Error != nil {
			return
		}
		s.answer = answer{isReady: true, inputBytes: s.answer.inputBytes, notes: reply.Notes, text: text, numbers: reply.Numbers, summary: reply.Summary}
		s.showAnswerText()
		s.check()
		s.explain()
		s.updateSpeed()
		s.timingTimer.After(timingDelay, s.timeNextPhase)
	})
}

func (s *session) forgetAnswer() {
	s.timingTimer.Stop()
	s.solver.Forget("answer", "verdict", "step")
	s.explanation.player.Stop()
	s.explanation.isCurrent = false
	s.speed.forgetInput()
	s.hunt.once = nil
	if s.answer.inputBytes > slowInputBytes {
		s.solver.Interrupt("answer")
	}
	s.answer, s.verdict, s.solverFailed = answer{}, nil, false
	s.showAnswerText()
}

// showAnswerText doesn't wait for a render, so that not even one frame shows an answer beside an
// input that it doesn't belong to.
func (s *session) showAnswerText() {
	text := s.answer.text
	end, ellipsis := max(text.Len()-1, 0), ""
	if text.Len() > domLimit {
		end, ellipsis = wordStart(text, excerptSize), "…"
	}
	browser.Element("answer").Set("textContent", text.Slice(0, end).String()+ellipsis)
}

func (s *session) timeNextPhase() {
	phase := len(s.answer.timings)
	if phase == len(s.Phases()) {
		return
	}
	s.solver.Ask("answer", protocol.Request{Op: protocol.Time, Phase: phase}, browser.Text{}, func(reply protocol.Reply, _ browser.Text) {
		s.answer.timings = append(s.answer.timings, reply.Timing)
		s.timeNextPhase()
	})
}

func (s *session) copyAnswer() {
	s.answer.text.Copy(func(ok bool) {
		s.answer.copied = func() string {
			if ok {
				return s.Say("The answer is copied.", "Ответ скопирован.")
			}
			return s.Say("The browser blocks the clipboard; download the answer instead.", "Браузер не даёт доступа к буферу обмена; скачайте ответ.")
		}
	})
}
