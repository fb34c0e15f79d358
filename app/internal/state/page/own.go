package page

import (
	"time"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/text"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// What the events of an own problem do to the other machines. wiring.go sets them.

func (p *Page) askReference(pause time.Duration) {
	p.Answer.Problem = sheet.Problem
	p.Answer.Forget()
	p.Reference.Solve(pause)
}

func (p *Page) referenceAnswered(answer text.Text) {
	p.Answer.Take(answer)
	p.showAnswer()
	p.Judging.WarmUp()
}

func (p *Page) problemChanged() {
	p.askReference(reference.ProblemPause)
	p.Judging.ProblemChanged()
	p.Slowness.Forget()
	p.Share.Withdraw()
}

func (p *Page) problemRenamed() {
	p.Frame.Rename(p.Own.Rules().Get(sheet.Title))
	p.Share.Withdraw()
}

// sampleTyped shows the sample in an input that has nothing of the user's.
func (p *Page) sampleTyped(sample text.Text) {
	if input := p.Fields.Input; input.Draft().Origin == drafts.Sample || input.Text().Len() == 0 {
		input.Load(drafts.Content{Origin: drafts.Sample, Text: sample})
	}
}

func (p *Page) solution() (code, language string) {
	return p.Code.Text().String(), string(p.Judging.Language.ID)
}

func (p *Page) solutionCame(code text.Text, id language.ID) {
	p.Code.Load(drafts.Content{Origin: drafts.File, Text: code})
	p.Judging.SetLanguage(id)
	p.Frame.Show(frame.Judge)
	p.world.Focus("judge")
}

func (p *Page) backupCame(file field.File) {
	p.Backup.Open(file)
	p.world.ScrollTo("backup")
}

// ownSearcherFailed forgets the answer too, since the next worker won't have its input.
func (p *Page) ownSearcherFailed() {
	p.Own.SearcherFailed()
	isNeeded := p.ownSearcher.HasWork() || !p.Own.IsBlank() // or else it was only warming up
	if p.Frame.IsOwn() && isNeeded {
		p.Reference.Forget()
		p.solverFailed()
	}
}

// findingsCleared has an answer that is under way give way to a judging that starts.
func (p *Page) findingsCleared() {
	if p.Judging.IsBusy() {
		p.Slowness.Stop()
	}
	p.Share.WithdrawFinding()
	if p.Frame.IsOwn() && p.Judging.IsBusy() && p.Reference.Status == reference.Working {
		p.solve()
	}
}
