package field

import (
	"strings"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/language"
	"upsolve/internal/source"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// File is one that the user chose or dropped.
type File struct {
	Name string
	Size int64
	// Read calls done with the file's bytes, or with nil if it can't be read.
	Read func(done func(*text.Text))
}

// ReadWhole calls done with the file's bytes, or fail with the reason why it can't.
func (f File) ReadWhole(limit int64, l wording.Lang, t ticket.Ticket, done func(text.Text), fail func(reason string)) {
	if f.Size > limit {
		fail(l.Say("it is larger than {0} MiB", int(limit>>20)))
		return
	}
	f.Read(ticket.Guard(t, func(content *text.Text) {
		if content == nil {
			fail(l.Say("it can't be read as a file"))
			return
		}
		done(*content)
	}))
}

// Refusal says that the file can't be opened, and why.
func (f File) Refusal(l wording.Lang, reason string) string {
	return l.Say("{0} can't be opened: {1}.", l.Quote(f.Name), strings.TrimSuffix(reason, "."))
}

// Trouble is why a file didn't open, or didn't open well.
type Trouble struct {
	File           string
	IsTooLarge     bool
	UnreadableLine int // the first that wasn't UTF-8. Without either, the file couldn't be read
}

// OpenFile replaces the text with the file's.
func (f *Field) OpenFile(file File) {
	if file.Size > solver.MaxTextBytes {
		f.Trouble = &Trouble{File: file.Name, IsTooLarge: true}
		return
	}
	reading := f.readings.Take()
	file.Read(ticket.Guard(reading, func(data *text.Text) {
		if data == nil {
			f.Trouble = &Trouble{File: file.Name}
			return
		}
		decoded := func(reply protocol.DecodeReply, content text.Text) {
			if f.IsProse && reply.UnreadableLine > 0 {
				f.settle()
				f.Trouble = &Trouble{File: file.Name, UnreadableLine: reply.UnreadableLine}
				return
			}
			f.Replace(drafts.Content{Origin: drafts.File, Text: content})
			f.FileOpened(file.Name)
			// In an input or an output, such bytes are skipped or refused with their own message.
			if reply.UnreadableLine == 0 || f.partner != nil {
				return
			}
			line := reply.UnreadableLine
			if l := language.OfFile(file.Name); l != nil {
				line = source.GarbledLine(content.String(), l)
			}
			if line > 0 {
				f.Trouble = &Trouble{File: file.Name, UnreadableLine: line}
			}
		}
		protocol.Decode.Ask(f.ports.Solver, f.Await(), protocol.None{}, *data, decoded)
	}))
}
