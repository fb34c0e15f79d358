package ui

import (
	"strconv"
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/internal/wording"
)

// draftsView offers what the current text replaced, and the drafts before that.
func draftsView(l wording.Lang, f *field.Field) app.UI {
	listing := f.Listing()
	return div("history",
		app.Div().Body(when(listing.Replaced != nil, func() app.UI {
			return div("draft",
				span("quiet", l.Say("Replaced:")),
				previewView(l, listing.Replaced),
				button(f.Name+"-undo", bringBackLabel(l, f), f.BringBack),
			)
		})),
		when(len(listing.Earlier) > 0, func() app.UI {
			rows := []app.UI{app.Summary().Text(l.Say("Earlier drafts: {0}", len(listing.Earlier)))}
			for _, entry := range listing.Earlier {
				rows = append(rows, div("draft",
					span("quiet", time.UnixMilli(entry.SavedAt).Format(l.Say("Jan 2, 15:04"))),
					previewView(l, &entry),
					button("draft-"+entry.ID, l.Say("Open"), func() { f.OpenEarlier(entry.ID) }),
				))
			}
			rows = append(rows,
				paragraph("quiet", l.Say("The last {0} are kept, your own typing before the rest.", drafts.MaxEarlier)))
			return app.Details().ID(f.Name + "-earlier").Body(rows...)
		}),
	)
}

func bringBackLabel(l wording.Lang, f *field.Field) string {
	switch {
	case !f.BringsPartnerBack():
		return l.Say("Bring back")
	case f.IsInput:
		return l.Say("Bring back, and the output as it was")
	default:
		return l.Say("Bring back, and the input as it was")
	}
}

func previewView(l wording.Lang, entry *drafts.Entry) app.UI {
	var parts []string
	for _, part := range entry.Parts {
		if part.Line > 0 {
			part.Text = strconv.Itoa(part.Line) + ": " + part.Text
		}
		parts = append(parts, part.Text)
	}
	size, separator := "", " … "
	switch {
	case entry.Lines > 0:
		size, separator = l.Say("{0} {0|line|lines}", entry.Lines), "\n"
	case entry.Text.Len() > 1000:
		size = l.Size(entry.Text.Len())
	}
	// A beginning may be cut short, but not the parts that were chosen to tell drafts apart.
	isChosen := entry.Lines > 0 || len(parts) > 1
	return div("preview "+classIf(isChosen, "chosen"), app.Code().Text(strings.Join(parts, separator)), span("quiet", size))
}
