package page

import (
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/homework"
	"upsolve/app/internal/state/reference"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
)

func (p *Page) homeworkOf(owner string) homework.Record {
	return homework.Record{Settings: p.world, Drafts: p.Drafts, Owner: owner}
}

func (p *Page) homework() homework.Record { return p.homeworkOf(p.problem.Owner()) }

// followLink lets a plain link show the answer to the input that it brings, and to no other.
func (p *Page) followLink(link permalink.Link) {
	if input := p.Fields.Input.Text(); link.IsHomework {
		p.homework().Assign(input)
	} else if link.Input != nil || link.Recipe != nil {
		p.plainInput = &input
	}
	p.hideHomework()
}

// hideHomework decides anew if the page is homework. The address counts too, since its link may not be read yet.
func (p *Page) hideHomework() {
	record, input := p.homework(), p.Fields.Input.Text()
	isPlain := p.plainInput != nil && p.plainInput.Equal(input)
	if !isPlain && record.Has(input) {
		p.homeworkInput = &input
	}
	if p.homeworkInput != nil && record.Has(*p.homeworkInput) { // another tab may have made its own active
		record.Assign(*p.homeworkInput)
	}
	isHomework := !isPlain && record.State().Active != "" || permalink.IsHomework(p.world.Fragment())
	if p.Frame.IsHomework != isHomework {
		p.Frame.SetHomework(isHomework)
		p.Share.SetWantsHomework(isHomework)
	}
	p.showAnswer()
}

// HidesAnswerTo reports whether an input, wherever it is shown, is a homework's.
func (p *Page) HidesAnswerTo(input text.Text) bool {
	return p.homework().Has(input) && (p.plainInput == nil || !p.plainInput.Equal(input))
}

func (p *Page) showAnswer() {
	if p.Frame.IsHomework {
		p.world.ShowAnswer("")
	} else {
		p.world.ShowAnswer(p.Answer.Shown())
	}
}

// Reveal shows all that homework hides.
func (p *Page) Reveal() {
	p.hideHomework() // which makes this tab's homework the active one
	p.homework().Reveal()
	p.Address.Leave()
	p.hideHomework()
	p.Frame.Show(frame.Explain)
	p.world.Focus("answer")
}

// OutputVerdict is the verdict on the output without its reasons, or "".
func (p *Page) OutputVerdict() judge.Verdict {
	switch {
	case p.Reference.Checked != nil:
		return p.Reference.Checked.Verdict
	case p.Reference.CheckBroken != nil || p.Reference.Status == reference.Done && !p.Reference.HasAnswer():
		return judge.BrokenProblem
	case p.Check.Result != nil:
		return judge.Verdict(p.Check.Result.Outcome)
	default:
		return ""
	}
}
