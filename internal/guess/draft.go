package guess

import (
	"slices"
	"strings"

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
	heading := d.lang.Say("# The layout is a guess from one sample. Check it against the statement.",
		"# Описание строк угадано по одному примеру. Сверьте его с условием.")
	warning := d.lang.Say("# Every line below is a guess too: it fits the sample, and no more is known.\n# Put the statement's constraints in their place.",
		"# Все строки ниже тоже угаданы: они подходят к примеру, а больше ничего не известно.\n# Замените их ограничениями из условия.")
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
