package own

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/library"
	"upsolve/app/internal/text"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// Transfer is how the last opening, saving or deleting of a problem went.
type Transfer struct {
	IsLoading  bool
	IsHeld     bool            // by another tab, so that it wasn't erased
	Restored   int             // how many problems came from a backup, with this one
	Deleted    *Entry          // just now
	Trouble    string          // as a sentence
	PassedOver []string        // warnings of the files of a zip
	Neighbours library.Outcome // of those that its programs include or import
}

// Example is a folder of examples/, with what the page says of it.
type Example struct {
	ID          string
	Title, Task solver.Phrase
}

// Examples lists them, those that need only Python first: it is the smaller download.
var Examples = []Example{
	{"unique-count", solver.Phrase{EN: "Unique count"},
		solver.Phrase{EN: "In each case, count the values\nthat occur exactly once."}},
	{"pair-sum", solver.Phrase{EN: "Pair sum"},
		solver.Phrase{EN: "Print two positions\nwhose values add up to s, or -1."}},
	{"zero-sum", solver.Phrase{EN: "Zero sum"},
		solver.Phrase{EN: "Put + or - before each of 1..n\nso that the sum is 0, or print NO."}},
	{"guess-number", solver.Phrase{EN: "Guess the number"},
		solver.Phrase{EN: "Interactive: read n, ask “? y” up to 20 times,\nread < or >=, and then print “! x”."}},
	{"best-segment", solver.Phrase{EN: "Best segment"},
		solver.Phrase{EN: "Print the largest sum\nof one or more consecutive values."}},
	{"tree-diameter", solver.Phrase{EN: "Tree diameter"},
		solver.Phrase{EN: "Print the number of edges\non the tree's longest path."}},
	{"range-sums", solver.Phrase{EN: "Range sums"},
		solver.Phrase{EN: "1 i x sets a value;\n2 l r asks for the sum from l to r."}},
	{"total-area", solver.Phrase{EN: "Total area"},
		solver.Phrase{EN: "Print the sum of the areas.\nThere is no reference."}},
}

// StartExample opens an example as a new problem, with its wrong solution.
func (m *Machine) StartExample(example Example) {
	lang := m.ports.Lang()
	m.Transfer = Transfer{IsLoading: true}
	request := searching.UnpackRequest{Example: example.ID, Lang: lang}
	unpacked := func(reply searching.UnpackReply, _ text.Text) {
		parts := slices.Clone(reply.Sheet)
		for i, part := range parts {
			switch part.Name {
			case sheet.Title:
				parts[i].Text = lang.Pick(example.Title)
			case sheet.Format:
				parts[i].Text = "# " + strings.ReplaceAll(lang.Pick(example.Task), "\n", "\n# ") + "\n" + part.Text
			}
		}
		m.take(parts)
	}
	searching.Unpack.Ask(m.ports.Searcher, m.transfers.Take(), request, text.Text{}, unpacked)
}

// take opens a sheet, which may have a solution, as a new problem.
func (m *Machine) take(parts sheet.Sheet) {
	code, codeLanguage := parts.Get(string(sheet.Solution)), language.ID(parts.Get(sheet.Solution.Language()))
	id := newID()
	m.store(id, sheet.Of(parts.Get, sheet.MaxSamples), drafts.File)
	m.Switch(id)
	if code != "" {
		m.SolutionCame(text.Of(code), codeLanguage)
	}
}

// OpenZip opens a problem's folder as a new problem.
func (m *Machine) OpenZip(file field.File) {
	l, opening := m.ports.Lang(), m.transfers.Take()
	fail := func(reason string) { m.Transfer = Transfer{Trouble: file.Refusal(l, reason)} }
	unpacked := func(reply searching.UnpackReply, _ text.Text) {
		switch {
		case reply.Trouble != "":
			fail(reply.Trouble)
		case reply.IsBackup:
			m.Transfer = Transfer{}
			m.BackupCame(file)
		default:
			neighbours := m.LibraryCame(reply.Library)
			m.take(reply.Sheet)
			m.PassedOver, m.Neighbours = reply.Warnings, neighbours
		}
	}
	unpack := func(packed text.Text) {
		searching.Unpack.Ask(m.ports.Searcher, opening, searching.UnpackRequest{Lang: l}, packed, unpacked)
	}
	m.Transfer = Transfer{IsLoading: true}
	file.ReadWhole(solver.MaxTextBytes, l, opening, unpack, fail)
}

// SaveZip offers the open problem's folder, with the solution, as a file.
func (m *Machine) SaveZip() {
	l, parts := m.ports.Lang(), m.Sheet()
	if _, unreadable := parts.Limits(); unreadable != "" {
		reason := l.WrongSetting(unreadable, parts.Get(unreadable))
		m.Transfer = Transfer{Trouble: l.Say("Mend a setting first: {0}.", reason)}
		return
	}
	words := strings.FieldsFunc(strings.ToLower(parts.Get(sheet.Title)), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	m.Transfer = Transfer{IsLoading: true}
	parts = parts.WithSolution(m.ports.Solution())
	request := searching.PackRequest{Sheet: parts, Library: m.ports.Library(), UnixTime: m.ports.Clock.Now().Unix()}
	searching.Pack.Ask(m.ports.Searcher, m.transfers.Take(), request, text.Text{}, func(reply searching.PackReply, packed text.Text) {
		if m.Transfer = (Transfer{Trouble: reply.Trouble}); reply.Trouble == "" {
			m.ports.Exporter.Download(packed, cmp.Or(strings.Join(words, "-"), "problem")+".zip")
		}
	})
}
