package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// draftFormat is the version of a stored draft. Drafts of a later one are left alone.
const draftFormat = 1

// Draft is a text as IndexedDB keeps it. docs/links.md describes the fields.
type Draft struct {
	ID, Slot, Origin, Recipe, Replaced string
	SavedAt                            int64
	Text                               Text
}

// LoadDrafts returns the stored drafts, or ok false if storage is blocked.
func LoadDrafts() (drafts []Draft, ok bool) {
	records := bridge().Call("takeDrafts")
	if !records.Truthy() {
		return nil, false
	}
	for i := range records.Length() {
		record := records.Index(i)
		if !record.Get("format").Equal(app.ValueOf(draftFormat)) {
			continue
		}
		drafts = append(drafts, Draft{
			ID:       record.Get("id").String(),
			Slot:     record.Get("slot").String(),
			Origin:   record.Get("origin").String(),
			Recipe:   record.Get("recipe").String(),
			Replaced: record.Get("replaced").String(),
			SavedAt:  int64(record.Get("savedAt").Float()),
			Text:     textOf(record.Get("text")),
		})
	}
	return drafts, true
}

// StoreDraft writes a draft and then deletes the dropped ones that no tab holds.
func StoreDraft(draft Draft, dropped []string, done func(ok bool)) {
	ids := make([]any, len(dropped))
	for i, id := range dropped {
		ids[i] = id
	}
	record := map[string]any{
		"format":   draftFormat,
		"id":       draft.ID,
		"slot":     draft.Slot,
		"origin":   draft.Origin,
		"recipe":   draft.Recipe,
		"replaced": draft.Replaced,
		"savedAt":  draft.SavedAt,
		"text":     draft.Text.js(),
	}
	await(bridge().Call("storeDraft", record, ids), func(_ app.Value, ok bool) { done(ok) })
}

// HoldDraft marks the draft that this tab shows in a slot, for a reload to find and for other tabs to spare.
func HoldDraft(slot, id string) { bridge().Call("holdDraft", slot, id) }

// HeldDraft returns the id that this tab last held in a slot, or "".
func HeldDraft(slot string) string { return bridge().Call("preference", slot, true).String() }
