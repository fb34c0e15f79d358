package browser

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/drafts"
)

// draftFormat is the version of a stored draft. Drafts of a later one are left alone.
const draftFormat = 1

// storage is web/storage/.
type storage struct{}

// Storage implements page.World.
func (World) Storage() drafts.Storage { return storage{} }

// Persist implements page.World.
func (World) Persist(done func(isGranted bool)) {
	await(bridge().Call("persist"), func(isGranted app.Value, ok bool) { done(ok && isGranted.Truthy()) })
}

func records() app.Value { return bridge().Get("records") }

func isKnownFormat(record app.Value) bool {
	return record.Get("format").Equal(app.ValueOf(draftFormat))
}

func draftOf(record app.Value) drafts.Draft {
	return drafts.Draft{
		ID:       record.Get("id").String(),
		Slot:     record.Get("slot").String(),
		Replaced: record.Get("replaced").String(),
		Action:   optionalString(record.Get("action")),
		SavedAt:  int64(record.Get("savedAt").Float()),
		Content: drafts.Content{
			Origin: drafts.Origin(record.Get("origin").String()),
			Recipe: record.Get("recipe").String(),
			Text:   textOf(record.Get("text")),
		},
	}
}

func (storage) Load() ([]drafts.Draft, bool) {
	stored := records().Call("take")
	if !stored.Truthy() {
		return nil, false
	}
	var loaded []drafts.Draft
	for i := range stored.Length() {
		if record := stored.Index(i); isKnownFormat(record) {
			loaded = append(loaded, draftOf(record))
		}
	}
	return loaded, true
}

func (storage) Watch(changed func(drafts.Draft), deleted func(id string)) {
	records().Call("watch", callback(func(args []app.Value) {
		switch id, record := args[0], args[1]; {
		case !record.Truthy():
			deleted(id.String())
		case isKnownFormat(record):
			changed(draftOf(record))
		}
	}))
}

func (storage) Put(draft drafts.Draft, done func(isStored bool)) {
	record := map[string]any{
		"format":   draftFormat,
		"id":       draft.ID,
		"slot":     draft.Slot,
		"origin":   string(draft.Origin),
		"recipe":   draft.Recipe,
		"replaced": draft.Replaced,
		"action":   draft.Action,
		"savedAt":  draft.SavedAt,
		"text":     arrayOf(draft.Text),
	}
	await(records().Call("put", record), func(_ app.Value, ok bool) { done(ok) })
}

func (storage) Delete(draft drafts.Draft, witnesses ...drafts.Draft) {
	var seen []any
	for _, d := range append([]drafts.Draft{draft}, witnesses...) {
		seen = append(seen, map[string]any{"id": d.ID, "savedAt": d.SavedAt})
	}
	records().Call("delete", seen)
}

func (storage) Show(slot, id string) { bridge().Get("shown").Call("set", slot, id) }

func (storage) Shown(slot string) string { return bridge().Get("shown").Call("get", slot).String() }

func (storage) ShownElsewhere() []string {
	return strings.Fields(bridge().Get("shown").Call("elsewhere").String())
}
