package page

import (
	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/reference"
	"upsolve/internal/judge"
	"upsolve/internal/permalink"
)

// Homework is a setting of a problem, so that it outlasts the link: the first edit takes that out of the address.

func (p *Page) homeworkSetting() string { return "homework/" + p.problem.Owner() }

// followLink lets a plain link show its answer, but leaves the setting: Back may lead to the homework again.
func (p *Page) followLink(isHomework bool) {
	if isHomework {
		p.world.SetSetting(p.homeworkSetting(), "on")
	}
	p.hideAsHomework(isHomework)
}

func (p *Page) hideAsHomework(isHomework bool) {
	if p.Frame.IsHomework != isHomework {
		p.Frame.SetHomework(isHomework)
		p.Share.SetWantsHomework(isHomework)
	}
	p.showAnswer()
}

// expectHomework hides the answer to a draft while a link is read.
func (p *Page) expectHomework() {
	p.hideAsHomework(permalink.IsHomework(p.world.Fragment()) || p.world.Setting(p.homeworkSetting()) != "")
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
	p.world.SetSetting(p.homeworkSetting(), "")
	p.hideAsHomework(false)
	p.Address.Leave()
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
