package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/address"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/share"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
)

// linkFaultView stands at the top of the page.
func linkFaultView(l wording.Lang, m *address.Machine, hasInput bool) app.UI {
	return app.Div().ID("link-error").Body(when(m.Fault != nil, func() app.UI {
		said := m.Fault.In(l)
		if hasInput {
			said += l.Say(" The input below is not the link's.")
		}
		return paragraph("banner bad", said)
	}))
}

// spokenLinkFault is for a screen reader, among the input's faults.
func spokenLinkFault(l wording.Lang, m *address.Machine) app.UI {
	return when(m.Fault != nil, func() app.UI { return paragraph("unseen", m.Fault.In(l)) })
}

func shareButton(l wording.Lang, m *share.Machine) app.UI {
	return button("share", l.Say("Share"), m.Share).Class("primary").Disabled(!m.CanShare())
}

// findingShareView is the Share of what Find my bug has found.
func findingShareView(l wording.Lang, m *share.Machine, judged *judging.Machine) app.UI {
	return app.Div().ID("finding-share").Body(
		div("form",
			button("share-finding", l.Say("Share this finding"), func() { m.ShareFinding(&judged.Findings) }),
			checkbox("share-code", l.Say("with my code"), m.WantsCode, m.SetWantsCode),
		),
		shareView(l, m, "finding-shared", m.IsOfFinding),
	)
}

// shareView is one of the two places for the link, which stands beside the button that made it.
func shareView(l wording.Lang, m *share.Machine, id string, isHere bool) app.UI {
	return app.Div().ID(id).Body(
		// A text area, because WebKit cuts an input element's value at 524,288 characters.
		app.Div().Body(when(isHere && m.Address != "", func() app.UI {
			return app.Textarea().ID("link").ReadOnly(true).Rows(1).Wrap("off").Spellcheck(false).
				Aria("label", l.Say("Link")).
				OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") }).Body(app.Text(m.Address))
		})),
		app.Div().Role("status").Body(when(isHere && m.Status != share.None, func() app.UI { return shareStatus(l, m) })),
	)
}

func shareStatus(l wording.Lang, m *share.Machine) app.UI {
	status, isLong := shareOutcome(l, m), len(m.Address) > permalink.ChatLimit
	var remedies []app.UI
	if m.HasProblem && m.Address != "" {
		status += l.Say(" It also has the whole problem, with its reference.")
	}
	if m.Needs != "" && m.Address != "" {
		status += l.Say(" But the problem needs {0} from My library: send that too.", l.Quote(m.Needs))
	}
	if m.IsHomework && m.Address != "" {
		status += l.Say(" It opens as homework: the answer is hidden, but is no secret.")
	}
	if m.IsHomework && m.IsOfSample {
		status += l.Say(" But this input is a sample, whose answer the student can look up.")
	}
	if m.HasCode && m.Address != "" {
		status += l.Say(" Your code is in it too.")
	}
	if m.HasProblem && (isLong || m.Status == share.TooLong) {
		status += l.Say(" The problem can also be saved as a zip.")
	}
	if m.Step > 0 {
		status += l.Say(" It opens at step {0}.", m.Step)
	}
	if m.WithholdsOutput && m.Address != "" {
		status += l.Say(" Your output is left out, since it may give the answer away.")
		remedies = append(remedies, button("share-output", l.Say("Hand in with my output"), m.ShareWithOutput))
	}
	if m.LacksOutput {
		status += l.Say(" Your output is too long for it and is left out: send that as a file.")
		remedies = append(remedies, button("share-output-file", l.Say("Download the output"), m.DownloadOutput))
	}
	if isLong {
		status += l.Say(" It has {0} {0|character|characters}, and chat apps may cut a link of more than {1}; "+
			"a file is safer.", len(m.Address), permalink.ChatLimit)
	}
	switch {
	case m.IsShortWithoutOutput:
		remedies = append(remedies, button("share-input", l.Say("Share without the output"), m.ShareWithoutOutput))
	case isLong || m.Status == share.TooLong:
		remedies = append(remedies, button("share-file", l.Say("Download the input"), m.DownloadInput))
	}
	return div("strip "+classIf(len(remedies) > 0, "warning"), append([]app.UI{paragraph("", status)}, remedies...)...)
}

func shareOutcome(l wording.Lang, m *share.Machine) string {
	switch {
	case m.Status == share.TooLong:
		return l.Say("This is too much for a link: browsers would refuse it. Send the file instead.")
	case m.Status == share.NotCopied:
		return l.Say("The browser blocks the clipboard; copy the link from the field.")
	case m.Status == share.Copied && m.HasOutput:
		return l.Say("The link is copied. It holds the input and your output; no server stores anything.")
	case m.Status == share.Copied:
		return l.Say("The link is copied. It holds the input itself; no server stores anything.")
	default:
		return l.Say("Making the link…")
	}
}
