package oracle

import (
	"bytes"
	"cmp"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

const (
	// Some interactors give their verdict only to the solution, and exit with 0 whatever it is.
	tellsRefusal = saysWrong + `|^(wrong|incorrect)\W*$`
	saysEnd      = `(?i)unexpected (end of file|eof)`
)

// hearing decides who is to blame for what happened in a dialogue. The side that went wrong first is, and what the
// other did after that is only a consequence.
type hearing struct {
	*interactive
	*judge.Dialogue
	input []byte
	run   *judge.Result // the solution's, which gets the verdict
}

// blame returns a breakage if the interactor is at fault.
func (h hearing) blame() error {
	if h.IsDeadlock {
		return h.blameDeadlock()
	}
	r := h.replyOf(h.InteractorRun)
	switch hasFailed := h.run.Verdict != ""; {
	case h.InteractorRun.Verdict == judge.TooBusy:
		h.overrule(judge.TooBusy, "")
	case h.InteractorRun.Verdict == judge.RuntimeLimit || h.InteractorRun.Verdict == judge.CompileError:
		return h.breakage(judge.InteractorBroke, r)
	case h.run.Verdict == judge.OutputLimit && (h.Interactor.MetEnd || h.Interactor.WasStopped):
		h.run.Verdict, h.run.Limit = judge.RuntimeLimit, judge.LongOutput // the interactor hasn't minded so far
	case hasFailed && (h.Interactor.MetEnd || h.Interactor.WasStopped):
		// The solution broke down by itself, and left the interactor waiting.
	case h.Interactor.WasStopped: // so it has given no verdict
		h.overrule(judge.TooBusy, "")
	case r.Verdict == judge.BrokenProblem:
		return h.blameBreakdown(r)
	case r.Verdict == judge.Passed && pattern.Matches(tellsRefusal, h.lastWord()):
		h.overrule(judge.WrongAnswer, judge.Refused)
		h.Comment = cmp.Or(r.Comment, h.lastWord())
	case r.Verdict == judge.Passed:
		h.Comment = r.Comment
		h.hasAccepted.Store(true)
		return h.blameAfterPass()
	case h.Interactor.MetEnd && (h.hasLastWord() && !h.isInLine() || pattern.Matches(saysEnd, r.Comment)):
		h.overrule(judge.WrongAnswer, judge.EndsEarly)
		h.Comment = r.Comment
	default:
		// A refusal rests only on what was sent, whatever the solution then made of the "-1", or of the silence.
		h.overrule(r.Verdict, judge.Refused)
		h.Comment = r.Comment
	}
	return nil
}

// replyOf reads an interactor's verdict, which is in its exit status and its error output alone.
func (*interactive) replyOf(run judge.Result) reply {
	run.Output = nil
	r := replyOf(run, heedPlainWords)
	if r.hasScore && r.score == 0 {
		r.Verdict = judge.WrongAnswer
	}
	if strings.HasSuffix(r.Comment, "…") { // a log of the dialogue, too long to keep: the message ends it
		said := strings.TrimSpace(string(run.Errors))
		r.Comment = commentOf(said[strings.LastIndexByte(said, '\n')+1:])
	}
	return r
}

// overrule replaces the solution's own ending.
func (h hearing) overrule(verdict judge.Verdict, mishap judge.Mishap) {
	r := h.run
	r.Verdict, r.Limit, r.Detail, r.Fault, r.Line, r.Within, r.Meant = verdict, "", "", nil, 0, "", ""
	if r.HasTrace && h.Solution.MetEnd { // it would send the user after the wrong thing
		r.Errors, r.ErrorsCut = withoutTraceback(r.Errors), 0
	}
	r.HasTrace, r.FailedAssertion, h.Mishap = false, false, mishap
}

func withoutTraceback(errors []byte) []byte {
	before, _, _ := bytes.Cut(errors, []byte("Traceback (most recent call last):"))
	return before
}

// hasLastWord reports whether the solution has left the interactor without a reply.
func (h hearing) hasLastWord() bool {
	lines := h.Transcript.Lines
	return len(lines) == 0 || !lines[len(lines)-1].IsOfSolution
}

func (h hearing) breakage(kind judge.BreakageKind, r reply) error {
	h.run.Verdict = judge.BrokenProblem
	r.run.Dialogue = h.Dialogue
	return &judge.Breakage{Kind: kind, Input: h.input, Run: r.run, Comment: r.Comment}
}

func (h hearing) blameDeadlock() error {
	interactor := reply{run: judge.Result{Errors: h.InteractorRun.Errors, ErrorsCut: h.InteractorRun.ErrorsCut}}
	// The interactor may read too far, or forget to reply or to flush. A dialogue that gets through clears it.
	isCleared := h.Problem.Reference.Run != nil || h.hasAccepted.Load()
	mayHoldQuestion := h.run.HidesBuffer && h.lastWord() != ""
	switch {
	case len(h.Solution.Unflushed) > 0:
		h.overrule(judge.TimeOut, judge.NoFlush)
	case len(h.Interactor.Unflushed) > 0:
		return h.breakage(judge.InteractorNoFlush, interactor)
	case h.isInLine():
		h.overrule(judge.TimeOut, judge.NoLineBreak)
	case !isCleared && !mayHoldQuestion:
		return h.breakage(judge.EitherSideWaits, interactor)
	default:
		h.overrule(judge.TimeOut, judge.BothWait)
	}
	return nil
}

// isInLine reports whether the solution's last line has no line break.
func (h hearing) isInLine() bool {
	return len(h.run.Output) > 0 && !bytes.HasSuffix(h.run.Output, []byte("\n"))
}

// lastWord is the dialogue's last line, if that is the interactor's.
func (h hearing) lastWord() string {
	lines := h.Transcript.Lines
	if len(lines) == 0 || !h.hasLastWord() {
		return ""
	}
	return lines[len(lines)-1].Text
}

// blameAfterPass is for an interactor that is content. The solution must still end well, and have no more to say.
func (h hearing) blameAfterPass() error {
	if h.Problem.Checker.Run == nil {
		if err := h.laxness(h.input, h.Interactor.MetEnd); err != nil {
			return err
		}
	}
	switch verdict := h.run.Verdict; {
	case !isBlank(h.Unread) && !h.referenceTalksOn.Load() && verdict != judge.Faulty && !verdict.IsUndecided():
		h.overrule(judge.WrongFormat, judge.TalksOn)
	case h.Solution.MetEnd && verdict != "" && verdict.IsFailure():
		h.Mishap = judge.ReadsOn
	}
	return nil
}
