package own

import (
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// OffersSkeleton reports whether a program has one. The others of an interactive problem don't read its input.
func (m *Machine) OffersSkeleton(role sheet.Role) bool {
	return role == sheet.Interactor || role != sheet.Generator && !m.IsInteractive()
}

// IsInteractive reports whether the problem has an interactor, or is said to need one.
func (m *Machine) IsInteractive() bool { return m.Rules().Get(sheet.Interactive) == sheet.Yes }

// LacksChecker reports whether several answers are right, and nothing tells them from wrong ones.
func (m *Machine) LacksChecker() bool {
	return m.Text(sheet.SeveralAnswers) == sheet.Yes && !m.Rules().Has(sheet.Checker) && !m.IsInteractive()
}

// WriteSkeleton puts one in a program's box, and selects the line that is to be replaced. What the box had is kept
// as a draft.
func (m *Machine) WriteSkeleton(role sheet.Role) {
	box, id := m.Fields[string(role)], m.Language(role).ID
	if code, ofSolution := m.ports.Solution(); code != "" && m.shelf(m.ID, role.Language()).Current().Text.Len() == 0 {
		id = language.ID(ofSolution) // none has been chosen
	}
	request := searching.SkeletonRequest{
		Format: m.Text(sheet.Format), Role: role, Language: id, Lang: m.ports.Lang(),
	}
	m.NoSkeleton = ""
	take := func(reply searching.SkeletonReply, code text.Text) {
		if reply.Fault != nil {
			box.StopAwaiting()
			m.NoSkeleton = role
			return
		}
		m.set(m.ID, role.Language(), string(id))
		box.Replace(drafts.Content{Origin: drafts.Generated, Text: code})
		box.SelectLine(sheet.UnfinishedLine(code.String()))
	}
	searching.Skeleton.Ask(m.ports.Searcher, box.Await(), request, m.SampleText(1), take)
}
