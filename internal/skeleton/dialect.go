package skeleton

import (
	"fmt"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

var dialects = map[language.ID]*dialect{language.Python: &python, language.Cpp: &cpp}

// dialect is all that differs between the languages.
type dialect struct {
	forms      map[string]string // statements and expressions, for fmt
	helpers    []helper
	reserved   string // the names that a format's mustn't take, besides the helpers'
	unfinished string
	indent     string
	bodyDepth  int
}

// helper is a function or a variable that a skeleton has only if it is needed.
type helper struct {
	name  string
	code  string
	setUp string     // a statement at the start of main
	role  sheet.Role // if it is for only one

	// An input is split into words if that will do, which is plainer and quicker. Otherwise it is kept as a text.
	isOfWords, isOfLines bool
	isExtra              bool // words won't do
}

func (d *dialect) fill(form string, args ...any) string { return fmt.Sprintf(d.forms[form], args...) }

func (d *dialect) comment(text string) string { return d.fill("comment", text) }

func (w *writer) write(line string) {
	w.body.WriteString(strings.Repeat(w.indent, w.depth) + line + "\n")
}

func (w *writer) statement(form string, args ...any) { w.write(w.fill(form, args...)) }

// within writes a loop or an "if".
func (w *writer) within(head string, writeBody func()) {
	w.write(head)
	w.depth++
	before := w.body.Len()
	writeBody()
	if w.body.Len() == before {
		w.statement("nothing")
	}
	w.depth--
	if end := w.forms["end"]; end != "" {
		w.write(end)
	}
}
