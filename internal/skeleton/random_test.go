package skeleton

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// formatMaker writes a random format, which may be one that the language refuses.
type formatMaker struct {
	*rand.Rand
	layout, rules strings.Builder
	unused        []string
}

func randomFormat(random *rand.Rand) string {
	m := &formatMaker{Rand: random, unused: strings.Fields(`t n m k a b c d e f g h p q r s u v w x y z i j row kind
		class int lambda new long in_ if print range vector string input_at read_int EOF y1 next time N M я длина`)}
	m.Shuffle(len(m.unused)-1, func(i, j int) { m.unused[i+1], m.unused[j+1] = m.unused[j+1], m.unused[i+1] })
	if m.IntN(3) == 0 {
		fmt.Fprintf(&m.layout, "%s\nrepeat t\n", m.integer())
		m.block("  ", nil)
	} else {
		m.block("", nil)
	}
	return m.layout.String() + m.rules.String()
}

func (m *formatMaker) pick(choices ...string) string { return choices[m.IntN(len(choices))] }

func (m *formatMaker) name() string {
	if len(m.unused) == 0 {
		return "t" // which is refused
	}
	name := m.unused[0]
	m.unused = m.unused[1:]
	return name
}

func (m *formatMaker) integer() string {
	name := m.name()
	fmt.Fprintf(&m.rules, "%d <= %s <= 3\n", m.IntN(2), name)
	return name
}

// block takes the counts that its lines may use.
func (m *formatMaker) block(indent string, counts []string) {
	counts = append(slices.Clone(counts), "2")
	for range 1 + m.IntN(3) {
		switch kind := m.IntN(8); {
		case kind < 2 && len(indent) < 6:
			head := m.count(counts)
			if kind == 0 {
				head = m.integer() + " until " + m.pick("end", "0", "0 0", `"END"`)
			}
			m.layout.WriteString(indent + "repeat " + head + "\n")
			m.block(indent+"  ", append(counts, "index"))
		case kind == 2:
			m.layout.WriteString(indent + "one of\n" + indent + "  \"stop\"\n")
			for start := range 2 {
				line, _ := m.line(counts)
				fmt.Fprintf(&m.layout, "%s  %d %s\n", indent, start+1, line)
			}
		default:
			var line string
			line, counts = m.line(counts)
			m.layout.WriteString(indent + line + "\n")
		}
	}
}

func (m *formatMaker) count(counts []string) string {
	form := m.pick("A", "A", "A+B", "A*B", "|A-B|", "(A-B)/2+9", "(A-B)%3", "2^min(A,2)", "max(A-(B-1),0)")
	return strings.NewReplacer("A", m.pick(counts...), "B", m.pick(counts...)).Replace(form)
}

func (m *formatMaker) line(counts []string) (line string, moreCounts []string) {
	var items []string
	for left := 1 + m.IntN(3); left > 0; left-- {
		var item string
		switch kind := m.IntN(10); {
		case kind < 3:
			item = m.integer()
			counts = append(slices.Clone(counts), item)
		case kind == 3:
			item = m.pick("7", `"?"`)
		case kind == 4:
			item = m.name()
			fmt.Fprintf(&m.rules, "%s is %s\n|%[1]s| <= 9\n", item, m.pick("real(2)", "fixed(1)"))
		case kind < 7:
			item = m.name()
			fmt.Fprintf(&m.rules, "%s: %s\n", item, m.pick("[aя]{1,3}", "[ab]{0,2}", "[a ]{0,3}", "[a ]{1,3}"))
			counts = append(slices.Clone(counts), "len("+item+")")
		case kind == 7:
			item = m.integer() + "[" + m.integer() + "] until " + m.pick("end", "9")
		default:
			name := m.integer()
			item = name + "[" + m.count(counts) + "]"
			counts = append(slices.Clone(counts), m.pick("sum("+name+")", "count("+name+", 1)", "sum(2*"+name+")"))
		}
		items = append(items, item)
	}
	return strings.Join(items, " "), counts
}
