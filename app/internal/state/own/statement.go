package own

import (
	"slices"
	"strings"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
)

// lastRead keeps the statement that the parts were last filled from. While the box has another, that is yet to be
// read, even after a reload; and a part that differs from what this one says is the user's correction.
const lastRead = "statement-read"

// Reading is what the searcher makes of the statement's box. It stays while the next is awaited.
type Reading struct {
	Statement searching.StatementReply
	IsReading bool   // the parts are about to change
	Left      *Entry // the problem over whose statement this one's was pasted

	paste      *searching.Paste
	afterPaste text.Text // what the box had then
}

// HasStatement reports whether its box has anything.
func (m *Machine) HasStatement() bool { return m.Fields[sheet.Statement].Text().Len() > 0 }

func (m *Machine) statementChanged() {
	m.Left = nil
	if !m.isStillPasted() {
		m.paste = nil
	}
	m.IsUnfolded = m.IsUnfolded || !m.HasStatement() && m.samples > 0 // or they would stay in force unseen
	m.ReadStatement()
	m.Changed()
}

// isStillPasted lets a paste that is yet to be read keep its HTML, if only Enter or a space has followed it.
func (m *Machine) isStillPasted() bool {
	box, end := m.Fields[sheet.Statement].Text(), m.afterPaste.Len()
	return m.paste != nil && box.CommonPrefix(m.afterPaste) == end &&
		strings.TrimSpace(box.Part(end, box.Len()).String()) == ""
}

// ExpectStatement has the searcher load and warm up, once, while the user is about to paste.
func (m *Machine) ExpectStatement() {
	if m.isExpecting {
		return
	}
	m.isExpecting = true
	done := func(protocol.None, text.Text) {}
	searching.WarmUp.Ask(m.ports.Searcher, m.warmUps.Take(), protocol.None{}, text.Text{}, done)
}

// SearcherFailed gives up the work that a new searcher needn't do.
func (m *Machine) SearcherFailed() {
	m.IsLoading = false
	m.warmUps.Void()
}

// StatementPasted says that the last edit of the box was a paste.
func (m *Machine) StatementPasted(paste searching.Paste) {
	m.paste, m.afterPaste = &paste, m.Fields[sheet.Statement].Text()
	m.ReadStatement()
}

// ReadStatement asks for the reading anew. That changes the parts only if the statement has changed.
func (m *Machine) ReadStatement() {
	reading, box := m.readings.Take(), m.Fields[sheet.Statement].Text()
	if strings.TrimSpace(box.Excerpt(0, 1000)) == "" && box.Len() < 1000 {
		m.Reading = Reading{}
		return
	}
	m.IsReading = m.paste != nil || !box.Equal(m.shelf(m.ID, lastRead).Current().Text)
	ask := reading.Guard(func() {
		request := searching.StatementRequest{Paste: m.paste, Lang: m.ports.Lang()}
		if m.IsReading {
			request.Earlier = m.Text(lastRead)
		}
		searching.ReadStatement.Ask(m.ports.Searcher, reading, request, box, m.statementRead)
	})
	if m.IsReading && m.paste == nil {
		m.ports.Clock.After(typingPause, ask)
	} else {
		ask()
	}
}

func (m *Machine) statementRead(reply searching.StatementReply, _ text.Text) {
	m.Statement = reply
	switch {
	case !m.IsReading:
		return
	case reply.Fault != nil:
	case m.isAnother(reply):
		m.startAnother(reply.Sheet)
		return
	default:
		m.keepStatement(reply.Sheet.Get(sheet.Statement))
		m.merge(reply.Earlier, reply.Sheet)
	}
	m.IsReading, m.paste = false, nil
	m.Changed()
}

// keepStatement puts the kept form of the statement in the box. It leaves alone a text that is being typed.
func (m *Machine) keepStatement(kept string) {
	box := m.Fields[sheet.Statement]
	shown := box.Text().String()
	if strings.TrimSpace(shown) != strings.TrimSpace(kept) {
		hasOtherText := m.paste != nil && strings.TrimSpace(shown[:m.paste.Start]+shown[m.paste.End:]) != ""
		box.Rewrite(text.Of(kept), hasOtherText)
	}
	m.shelf(m.ID, lastRead).Edit(box.Text())
}

// isAnother tells another problem's statement from a new copy of this one's, by the samples and the title.
func (m *Machine) isAnother(reply searching.StatementReply) bool {
	ours, theirs := samplesOf(m.Sheet()), samplesOf(reply.Sheet)
	earlier, title := reply.Earlier.Get(sheet.Title), reply.Sheet.Get(sheet.Title)
	isRenamed := func(from string) bool { return from != "" && title != "" && from != title }
	switch {
	case reply.IsEdit:
		return false
	case len(ours) > 0 && len(theirs) > 0:
		return !slices.ContainsFunc(ours, theirs.has) || isRenamed(earlier)
	case m.Text(lastRead) == "":
		return len(ours) > 0 && isRenamed(m.Text(sheet.Title))
	default:
		return title == "" || title != earlier
	}
}

// startAnother gives the open problem its statement back, and opens a new one with the same solution.
func (m *Machine) startAnother(parts sheet.Sheet) {
	left := &Entry{ID: m.ID, Title: m.Text(sheet.Title)}
	restored := drafts.Content{Origin: drafts.File, Text: text.Of(m.Text(lastRead))}
	drafts.Replace(drafts.Change{Shelf: m.shelf(m.ID, sheet.Statement), Content: restored})
	m.take(parts.WithSolution(m.ports.Solution()))
	m.Left = left
}
