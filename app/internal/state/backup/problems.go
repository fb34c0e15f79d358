package backup

import (
	"maps"
	"slices"
	"strings"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/homework"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

func (m *Machine) homeworkOf(id string) homework.Record {
	return homework.Record{Settings: m.ports.Settings, Drafts: m.ports.Drafts, Owner: id}
}

// all collects every problem that has drafts.
func (m *Machine) all() (problems []sheet.Kept) {
	byID := map[string][]sheet.Draft{}
	for _, slot := range m.ports.Drafts.Slots() {
		box, id, _ := strings.Cut(slot, "/")
		for _, draft := range m.ports.Drafts.Export(slot) {
			byID[id] = append(byID[id], sheet.Draft{
				Box: box, Text: draft.Text.String(),
				Origin: string(draft.Origin), Recipe: draft.Recipe, SavedAt: draft.SavedAt,
			})
		}
	}
	for _, id := range slices.Sorted(maps.Keys(byID)) {
		m.homeworkOf(id).Migrate()
		hidden := m.homeworkOf(id).State()
		chosen := running.Find(language.ID(m.ports.Settings.Setting(judging.LanguageSetting(id))))
		problems = append(problems, sheet.Kept{
			ID: id, Language: string(chosen.ID), Drafts: byID[id],
			Homework: hidden.Active, HomeworkInputs: hidden.Unrevealed,
		})
	}
	return problems
}

// restoreAll returns the problems that it has changed. An own problem that differs from the one here is kept beside
// it: the parts of two versions don't mix.
func (m *Machine) restoreAll(problems []sheet.Kept) (changed []string) {
	here := map[string]sheet.Kept{}
	for _, kept := range m.all() {
		here[kept.ID] = kept
	}
	for _, kept := range problems {
		if local, isHere := here[kept.ID]; isHere && !slices.Equal(local.Sheet(), kept.Sheet()) {
			kept.ID = own.CopyOf(kept.ID, kept.Sheet())
		}
		if m.restore(kept, here[kept.ID]) {
			changed = append(changed, kept.ID)
		}
	}
	return changed
}

func (m *Machine) restore(kept, local sheet.Kept) (isChanged bool) {
	byBox := map[string][]drafts.Draft{}
	for _, draft := range kept.Drafts {
		content := drafts.Content{Origin: drafts.Origin(draft.Origin), Text: text.Of(draft.Text), Recipe: draft.Recipe}
		byBox[draft.Box] = append(byBox[draft.Box], drafts.Draft{Content: content, SavedAt: draft.SavedAt})
	}
	delete(byBox, own.Trusted) // only the user lets a link's code run, and no file can
	if local.ID != "" {
		delete(byBox, own.Deleted)
	}
	for box, imported := range byBox {
		isBoxChanged, isAside := m.ports.Drafts.Import(box+"/"+kept.ID, imported)
		isChanged, m.HasTextAside = isChanged || isBoxChanged, m.HasTextAside || isAside
	}
	if !isChanged {
		return false
	}
	m.homeworkOf(kept.ID).Merge(homework.State{Active: kept.Homework, Unrevealed: kept.HomeworkInputs})
	if local.Text(sheet.CodeBox) == "" {
		m.ports.Settings.SetSetting(judging.LanguageSetting(kept.ID), kept.Language)
	}
	return true
}
