package page

import (
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/explain"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/text"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
)

// wire says what each machine's events do to the others.
func (p *Page) wire() {
	input, output := p.Fields.Input, p.Fields.Output

	input.Changed = p.inputChanged
	input.Touched = p.inputTouched
	input.MayGoOn = func() bool {
		return input.Draft().Origin == drafts.Typed && p.Answer.MayGoOn(input.Text().Len() <= field.LongBytes)
	}
	output.Changed = p.outputChanged
	output.Touched = p.Address.Leave
	p.Code.Changed = p.Judging.CodeChanged
	p.Code.Touched = p.codeTouched
	p.Code.FileOpened = p.Judging.GuessLanguage
	p.Code.MayGoOn = func() bool { return true }

	p.solver.Failed = p.solverFailed
	p.Answer.Forgotten = p.answerForgotten
	p.Answer.Solved = p.solved
	p.Answer.Refused = p.Explain.Hide
	p.Check.Changed = func() { p.Explain.Mark(p.Check.Result) }
	p.Explain.Shown = func() { p.world.SetSlider(p.Explain.Step.Number, p.Explain.Step.Last) }
	p.Explain.Moved = p.Share.Withdraw
	p.Generate.Started = p.Answer.Forget
	p.Judging.Cleared = p.findingsCleared
	p.Judging.FailureChosen = p.showFailure
	p.Judging.TimeOutChosen = p.explainTimeOut
	p.Slowness.Changed = p.solutionTimingChanged
	p.Judging.OutputChosen = p.checkOutput
	p.Judging.LineChosen = p.Code.SelectLine
	p.Address.Moving = p.stopArrivals
	p.Address.ProblemChosen = p.open
	p.Address.LinkOpened = p.linkOpened
	p.Address.LinkRefused = func() { p.world.ScrollTo("link-error") }
	p.Frame.IsInteractive = func() bool { return p.Frame.IsOwn() && p.Own.IsInteractive() }
	p.Frame.TabShown = p.tabShown
	p.Frame.Retry = p.retryWorkers

	p.ownSearcher.Failed, p.ownSearcher.Replaced = p.ownSearcherFailed, p.Reference.Redo
	p.ownSearcher.Later = func(replace func()) { p.world.After(reference.LongestWait, replace) }
	p.Own.Switched = p.showOwn
	p.Own.Changed = p.problemChanged
	p.Own.Renamed = p.problemRenamed
	p.Own.Touched = p.Address.Leave
	p.Own.SampleTyped = p.sampleTyped
	p.Own.SolutionCame = p.solutionCame
	p.Own.BackupCame = p.backupCame
	p.Own.CppTyped = p.Reference.WarmUp
	p.Own.LibraryCame = p.Library.Offer
	p.Reference.Solved = p.referenceAnswered

	p.Drafts.CodeStored = p.Backup.AskToPersist
	p.Backup.Restored = p.restored

	p.Drafts.LibraryChanged = p.Library.Refresh
	p.Library.Changed = p.libraryChanged
	p.Library.Added = p.libraryAdded
	p.Share.NeededBy = p.Library.NeededBy
	p.Library.Refused = p.showLibrary
}

func (p *Page) codeTouched() {
	p.Address.CodeTouched()
	p.Judging.CodeTouched()
}

func (p *Page) libraryChanged() {
	p.Judging.LibraryChanged()
	p.Slowness.Forget()
	if p.Frame.IsOwn() {
		single := p.Judging.Single // its input is the same, and it says what was missing
		p.solve()
		p.Judging.Single = single
	}
}

// libraryAdded leaves what was taken and left out in sight, also where the choice began under a message.
func (p *Page) libraryAdded() {
	p.world.Unfold("library")
	p.Judging.LibraryAdded()
}

func (p *Page) showLibrary() {
	p.Frame.Show(frame.Judge)
	p.world.Unfold("library")
	p.world.ScrollTo("library-status")
}

// restored shows the open problem's drafts anew, or a restored problem in place of a blank one.
func (p *Page) restored(owners []string) {
	p.Address.Leave()
	hasSolution := p.Frame.IsOwn() && p.Code.Text().Len() > 0
	isAnother := !hasSolution && p.Own.PreferToBlank(owners)
	p.open(p.Frame.Problem)
	p.Address.Leave() // the history now names the new drafts
	if isAnother && p.Frame.IsOwn() {
		p.Own.Restored = len(owners)
		p.world.ScrollTo("own-status", "title")
	}
}

func (p *Page) solve() {
	if p.Frame.IsOwn() {
		p.askReference(reference.InputPause)
	} else {
		p.Answer.Solve(p.Frame.Problem, p.Fields.Input.Text())
	}
}

func (p *Page) stopArrivals() {
	p.plainInput = nil
	p.hideHomework()
	p.Fields.Input.StopAwaiting()
	if p.Frame.IsOwn() {
		p.Own.Leave()
		p.retry()
	}
}

// retry starts the work on the input and the format over.
func (p *Page) retry() {
	p.solve()
	if p.Frame.IsOwn() {
		p.Own.ReadStatement()
		p.Own.ReviewFormat()
		p.Own.ProposeMissing()
	}
}

func (p *Page) inputTouched() {
	p.Address.Leave()
	if p.Frame.IsOwn() && p.Own.HasNoFormat() && !p.Own.Rules().Has(sheet.Generator) {
		p.Own.Propose(p.Fields.Input.Text())
	}
}

func (p *Page) inputChanged() {
	p.solve()
	p.hideHomework()
	p.Explain.Want(0)
	p.Share.Withdraw()
}

func (p *Page) outputChanged() {
	if p.Frame.IsOwn() {
		p.Reference.Check()
	} else if p.Answer.IsReady {
		p.Check.Check(p.Frame.Problem, p.Fields.Output.Text())
	}
	p.Share.Withdraw()
}

func (p *Page) answerForgotten() {
	p.world.ShowAnswer("")
	p.Frame.HasSolverFailed = false
	p.Explain.Forget()
	p.Check.Forget()
	p.Speed.SetInput(text.Text{})
	p.Judging.ForgetSingleRun()
}

func (p *Page) solved() {
	p.showAnswer()
	p.Check.Check(p.Frame.Problem, p.Fields.Output.Text())
	p.Explain.Start()
	p.Speed.SetInput(p.Fields.Input.Text())
}

// solverFailed forgets the answer too, since the next worker won't have its input.
func (p *Page) solverFailed() {
	p.Answer.Forget()
	p.Frame.HasSolverFailed = true
}

func (p *Page) tabShown(tab frame.Tab) {
	p.Explain.Pause()
	p.Judging.SetVisible(tab == frame.Judge)
	p.Speed.SetVisible(tab == frame.Speed && !p.Frame.IsOwn())
}

func (p *Page) linkOpened(link permalink.Link) {
	p.Share.Withdraw()
	p.Explain.Pause()
	p.Explain.Want(link.Step)
	p.followLink(link)
	p.Frame.IsAboutOutput = link.Output != nil
	switch {
	case link.Code != nil:
		p.Judging.SetLanguage(language.ID(link.Language))
		p.Frame.Show(frame.Judge)
		p.world.ScrollTo("code")
	case link.Step > 0 && !p.Frame.IsHomework:
		p.Frame.Show(frame.Explain)
		p.world.ScrollTo("picture", "narration")
	case link.IsHomework && p.Frame.IsInteractive():
		p.Frame.Show(frame.Judge)
		p.world.ScrollTo("code", "statement-title")
	case link.IsHomework && p.Frame.IsOwn() && p.Own.HasStatement(): // a student has to read it first
		p.Frame.Show(frame.Check)
		p.world.ScrollTo("verdict", "output", "input", "statement-title")
	case link.Output != nil || link.IsHomework:
		p.Frame.Show(frame.Check)
		p.world.ScrollTo("verdict", "output", "input")
	case p.Frame.IsOwn():
		p.world.ScrollTo("own", "trust")
	default:
		p.world.ScrollTo("answer", "input")
	}
}

// showFailure puts a failing input and the program's output where Check and Explain see them.
func (p *Page) showFailure(f *judge.Failure) {
	input := drafts.Content{Origin: drafts.Found, Text: text.Of(f.Input)}
	if f.Recipe != nil && !f.IsShrunk {
		input.Recipe = f.Recipe.String()
	}
	if p.Frame.IsOwn() && p.Own.Rules().Has(sheet.Interactor) { // it has no output, and is next run on this input
		p.Fields.Input.Replace(input)
		p.Fields.Input.Focus()
		return
	}
	p.Fields.Replace(input, drafts.Content{Origin: drafts.Found, Text: text.Of(ints.UnixLines(f.Output))})
	p.Explain.Want(explain.LastStep) // where the output and the answer part
	p.Frame.Show(frame.Explain)
	p.Fields.Input.Focus()
	if p.Frame.IsOwn() { // where the input moves up the page, once Find my bug is left
		p.world.ScrollTo("narration", "input")
	}
}

func (p *Page) checkOutput(output text.Text) {
	p.Fields.Output.Replace(drafts.Content{Origin: drafts.Found, Text: text.Of(ints.UnixLines(output.Bytes()))})
	p.Frame.ShowAndFocus(frame.Check)
}
