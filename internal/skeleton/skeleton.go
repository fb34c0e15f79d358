// Package skeleton writes the start of a brute force, a checker or an interactor: a program that has read the input's
// values by the format's names, and lacks only its author's few lines.
package skeleton

import (
	"slices"
	"strings"

	"upsolve/internal/format/model"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// IsKnown reports whether there are skeletons in a language.
func IsKnown(id language.ID) bool { return dialects[id] != nil }

// Write takes one of sheet.Skeletons, and a language that IsKnown.
func Write(f *model.Format, role sheet.Role, id language.ID, lang wording.Lang) string {
	return newWriter(f, role, dialects[id], lang).program()
}

// writer makes one skeleton.
type writer struct {
	*dialect
	format *model.Format
	role   sheet.Role
	lang   wording.Lang

	names         names
	cases         *model.Line // the repeat whose rows are dealt with one by one, or nil
	marksLineEnds bool
	rows          map[*model.List]string // the present row of each list that is kept, from 0
	choices       map[*model.Cell]choice // of the values that are in a "one of"
	isInChoice    bool

	body  strings.Builder
	depth int
}

func newWriter(f *model.Format, role sheet.Role, d *dialect, lang wording.Lang) *writer {
	return &writer{
		dialect: d, format: f, role: role, lang: lang, depth: d.bodyDepth,
		names: newNames(f, d), cases: casesOf(f), marksLineEnds: needsLineEnds(f, f.Layout),
		rows: map[*model.List]string{}, choices: map[*model.Cell]choice{},
	}
}

func (w *writer) program() string {
	w.block(w.format.Layout)
	if w.cases == nil {
		w.ownCode()
	}
	if w.role != sheet.Reference {
		w.body.WriteString("\n")
		w.statement("call", "finish()")
	}
	helpers, setUp := w.helpersOf(w.body.String())
	return w.fill("program", w.comment(w.header()), w.fillIn(helpers), w.fillIn(setUp), w.body.String())
}

func (w *writer) header() string {
	switch w.role {
	case sheet.Checker:
		return w.lang.Say("A checker. The input is read already: write your checks under “Your code”.")
	case sheet.Interactor:
		return w.lang.Say("An interactor. The hidden input is read already: write the dialogue under “Your code”.")
	default:
		return w.lang.Say("A brute force. The input is read already: write the solution under “Your code”.")
	}
}

// ownCode leaves the place for the author's lines.
func (w *writer) ownCode() {
	w.body.WriteString("\n")
	remarks := []string{w.lang.Say("Print the answer. It may be slow. An assert skips an input that isn't allowed.")}
	take := w.lang.Say("{0} take the next value of the solution's output.",
		"out_int(low, high), out_real(), out_word()")
	expect := w.lang.Say("expect(condition, message) refuses the solution unless the condition holds.")
	switch w.role {
	case sheet.Checker:
		remarks = []string{
			take,
			expect,
			w.lang.Say("{0} takes the next word of the right answer, and needs a reference.", "answer_word()"),
		}
	case sheet.Interactor:
		remarks = []string{
			w.lang.Say("{0} sends a line to the solution.", "say(…)"),
			w.lang.Say("The solution can't see the input: first send it the values that the statement gives it."),
			take,
			expect,
		}
	}
	remarks = append(remarks, w.lang.Say("Your code:"))
	for _, remark := range remarks {
		w.write(w.comment(remark))
	}
	w.write(w.unfinished + "  " + w.comment(w.lang.Say("Replace this line."))) // so the remark goes with it
}

// helpersOf returns those that the body or its author needs, and the statements that must come before the body.
func (w *writer) helpersOf(body string) (helpers, setUp string) {
	isByLines := slices.ContainsFunc(w.helpers, func(h helper) bool { return h.isOfLines && h.isExtra && h.isIn(body) })
	used := body
	if w.role != sheet.Reference {
		used += " out_int out_real out_word expect say answer_word"
	}
	var kept []helper
	for _, h := range slices.Backward(w.helpers) { // each uses only those before it
		suits := (h.role == "" || h.role == w.role) && (isByLines && !h.isOfWords || !isByLines && !h.isOfLines)
		if suits && h.isIn(used) {
			kept, used = append(kept, h), used+w.fillIn(h.code+h.setUp)
		}
	}
	wasLong := false
	for _, h := range slices.Backward(kept) {
		isLong := strings.Contains(h.code, "\n")
		if helpers != "" && (isLong || wasLong) {
			helpers += "\n"
		}
		helpers, wasLong = helpers+h.code+"\n", isLong
		if h.setUp != "" {
			setUp += w.indent + h.setUp + "\n"
		}
	}
	return helpers, setUp
}

func (h helper) isIn(code string) bool { return pattern.Matches(`\b`+h.name+`\b`, code) }

// fillIn puts in what the helpers leave open: where the input comes from, and their messages.
func (w *writer) fillIn(code string) string {
	source, prefix, l := w.forms["file"], "", w.lang
	if w.role == sheet.Reference {
		source = w.forms["stdin"]
	}
	if w.cases != nil {
		prefix = w.fill("case prefix", l.Say("case"))
	}
	return strings.NewReplacer(
		"SOURCE", source, "CASE_PREFIX", prefix,
		"ENDS_EARLY", l.Say("the output ends too soon"), "GOES_ON", l.Say("the output goes on after its end"),
		"NO_INTEGER", l.Say("expected an integer, found"), "NO_NUMBER", l.Say("expected a number, found"),
		"OUT_OF_RANGE", l.Say("is outside the range"),
		"READS_NOTHING", l.Say("nothing was taken with out_int or out_word: is this program finished?"),
	).Replace(code)
}
