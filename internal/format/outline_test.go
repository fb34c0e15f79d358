package format_test

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/outline"
)

func described(o outline.Outline) string {
	var parts []string
	for _, section := range o.Sections {
		parts = append(parts, fmt.Sprint(section.Place, section.Values))
		for _, f := range section.Figures {
			parts = append(parts, fmt.Sprint(f.Name, " ", f.Height, "x", f.Width, f.RowNames, f.Cells))
			if f.Graph != nil {
				parts = append(parts, fmt.Sprintf("{%v %v}", f.Graph.Vertices, f.Graph.Edges))
			}
			if f.Graph != nil && f.Graph.IsDirected {
				parts = append(parts, "directed")
			}
		}
	}
	return strings.Join(parts, "; ")
}

func TestOutline(t *testing.T) {
	for _, c := range []struct{ format, input, want string }{
		{array, "2\n5 7", "[] [{n 2}]; a 1x2 [a] [[5 7]]"},
		{"h w\nrepeat h\n s\n1 <= h, w <= 9\ns: [.#]{w}", "2 2\n.#\n##", "[] [{h 2} {w 2}]; s 2x2 [] [[. #] [# #]]"},
		{"n\nrepeat n\n s\n1 <= n <= 9\ns: [ab]{1,3}", "2\nab\nba", "[] [{n 2}]; s 1x2 [s] [[ab ba]]"},
		{"n\nrepeat n\n a[n]\n1 <= n, a <= 9", "2\n1 2\n3 4", "[] [{n 2}]; a 2x2 [] [[1 2] [3 4]]"},
		{"n\np[n-1]\n1 <= n <= 9\n1 <= p <= index(p)", "3\n1 2",
			"[] [{n 3}]; p 1x2 [p] [[1 2]]; {[1 2 3] [{0 1 } {1 2 }]}"},
		{"n\nrepeat 1\n u v\n1 <= u, v <= n <= 9", "3\n2 2", "[] [{n 3}]; u v 2x1 [u v] [[2] [2]]; {[1 2 3] [{1 1 }]}"},
		{"repeat 1\n u v\n1 <= u, v <= 2\nv u is acyclic", "1 2",
			"[] []; u v 2x1 [u v] [[1] [2]]; {[1 2] [{1 0 }]}; directed"},
		{"s\ns: [a ]{1,9}", " a  a", "[] [{s ␣a␣␣a}]"},
		{"x[n] until end\nx is real\n1 <= n, x <= 9", "1.50 2", "[] [{n 2}]; x 1x2 [x] [[1.50 2]]"},
		{"q\nrepeat q\n one of\n  \"add\" x\n  2\n1 <= q, x <= 9", "2\nadd 5\n2",
			"[] [{q 2}]; x 2x2 [ x] [[add 2] [5 ]]"},
		{
			"t\nrepeat t\n n m\n repeat m\n  a b w\n0 <= t, n, m, w <= 9\n1 <= a, b <= n\na b is simple",
			"2\n1 0\n3 1\n3 1 7",
			"[] [{t 2}]; [1] [{n 1} {m 0}]; a b w 3x0 [a b w] [[] [] []]; {[1] []}; " +
				"[2] [{n 3} {m 1}]; a b w 3x1 [a b w] [[3] [1] [7]]; {[1 2 3] [{2 0 7}]}",
		},
	} {
		in, err := read.Read(parse(t, c.format), []byte(c.input))
		if err != nil {
			t.Fatal(err)
		}
		if got := described(in.Outline()); got != c.want {
			t.Errorf("%q:\n%s", c.format, got)
		}
	}
}

func TestTheOutlineOfALargeInputIsSmall(t *testing.T) {
	for name, file := range examples(t) {
		g := generate.New(parse(t, string(file.Data)), 1, generate.Hints{})
		in := random(t, g, generate.Size{Length: 2000, Values: 20_000, Reach: generate.Near})
		if size := len(described(in.Outline())); size > 30_000 {
			t.Errorf("%v: %d bytes", name, size)
		}
	}
}
