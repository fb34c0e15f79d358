package guess

import (
	"slices"
	"strings"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// draft is a format that is being written.
type draft struct {
	*reading
	names       names
	lang        wording.Lang
	constraints []string
}

func newDraft(r *reading, lang wording.Lang) draft {
	d := draft{reading: r, names: r.chooseNames(), lang: lang}
	d.constraints = d.bounds()
	for _, f := range r.fields() {
		if !r.isInteger(f) {
			d.constraints = append(d.constraints, d.names.of[f]+": "+d.pattern(f))
		}
	}
	return d
}

func (d draft) with(constraint string) draft {
	d.constraints = append(slices.Clip(d.constraints), constraint)
	return d
}

func (d draft) text() string {
	mark := d.lang.Pick(sheet.GuessMark)
	heading := mark + d.lang.Say("the layout.", "описание строк.")
	warning := mark + d.lang.Say("all the lines below.\n# Put the statement's in their place,\n# and then delete these comments.",
		"все строки ниже.\n# Замените их на взятые из условия\n# и удалите эти комментарии.")
	return strings.Join(slices.Concat([]string{heading}, d.block(d.layout, ""), []string{"", warning}, d.constraints, []string{""}), "\n")
}

func (d draft) block(steps []*step, indent string) (lines []string) {
	for _, s := range steps {
		switch {
		case s.repeats != nil:
			lines = append(append(lines, indent+"repeat "+d.names.count(*s.repeats)), d.block(s.body, indent+"  ")...)
		case s.isChoice:
			lines = append(lines, indent+"one of")
			for _, q := range d.queries[s] {
				lines = append(lines, indent+"  "+strings.TrimSpace(literal(q.head)+" "+d.line(q.fields)))
			}
		default:
			lines = append(lines, indent+d.line(s.fields))
		}
	}
	return lines
}

func literal(t token) string {
	if t.isInteger {
		return t.text
	}
	return `"` + t.text + `"`
}

func (d draft) line(fields []*field) string {
	items := make([]string, len(fields))
	for i, f := range fields {
		if items[i] = d.names.of[f]; f.length != nil {
			items[i] += "[" + d.names.count(*f.length) + "]"
		}
	}
	return strings.Join(items, " ")
}
