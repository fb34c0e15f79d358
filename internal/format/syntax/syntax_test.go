package syntax_test

import (
	"flag"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"

	"golang.org/x/tools/txtar"
	"pgregory.net/rapid"

	"upsolve/internal/format/syntax"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

func parse(t rapid.TB, text string) *syntax.File {
	t.Helper()
	file, err := syntax.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

// structure shows a tree without what printing may change: how its lines were written, and its round brackets.
func structure(node any) string {
	switch node := node.(type) {
	case syntax.Written:
		return fmt.Sprint(node.Mistake)
	case *syntax.Group:
		return structure(node.Of)
	case *syntax.Brackets:
		if node.Open == "(" {
			return structure(node.Of)
		}
	}
	var parts []string
	v := reflect.Indirect(reflect.ValueOf(node))
	switch v.Kind() {
	case reflect.Struct:
		for _, field := range v.Fields() {
			parts = append(parts, structure(field.Interface()))
		}
	case reflect.Slice:
		for _, element := range v.Seq2() {
			parts = append(parts, structure(element.Interface()))
		}
	default:
		return fmt.Sprintf("%#v", node)
	}
	return fmt.Sprint(v.Type().Name(), parts)
}

func checkRoundTrip(t rapid.TB, file *syntax.File) {
	t.Helper()
	text := file.String()
	again := parse(t, text)
	if structure(again) != structure(file) || again.String() != text {
		t.Fatalf("%s\nhas the tree\n%s\nand not\n%s", text, structure(again), structure(file))
	}
}

// trees draws random trees.
type trees struct{ *rapid.T }

func pick[T any](g trees, options ...T) T { return rapid.SampledFrom(options).Draw(g.T, "option") }

func some[T any](g trees, least, most int, draw func() T) (drawn []T) {
	for range rapid.IntRange(least, most).Draw(g.T, "count") {
		drawn = append(drawn, draw())
	}
	return drawn
}

func (g trees) name() *syntax.Name {
	return pick(g, syntax.Ident("n"), syntax.Ident("я_2"), &syntax.Name{Text: "a", Subscript: "[i][j]"},
		&syntax.Name{Text: "a_", Subscript: "{i,j}"}, syntax.At("a", syntax.Int(1), syntax.Ident("n")))
}

func (g trees) expr(depth int) syntax.Expr {
	inner := func() syntax.Expr { return g.expr(depth - 1) }
	if depth == 0 {
		return pick[syntax.Expr](g, g.name(), syntax.Int(pick[int64](g, 0, 7, 100, -5, math.MinInt64)),
			&syntax.Number{Text: pick(g, "2.5e5", "007", "0.25", "1e-9")},
			&syntax.Binary{Left: syntax.Int(2), Right: g.name()})
	}
	switch kind := pick(g, "+", "-", "*", "/", "%", "^", "negation", "(", "{", "|", "min", "sum", "len", "count",
		"none"); kind {
	case "count":
		sought := pick[syntax.Expr](g, inner(), &syntax.Quoted{Text: "≤"})
		return &syntax.Call{Function: kind, Args: []syntax.Expr{inner(), sought}}
	case "negation":
		return &syntax.Negation{Of: inner()}
	case "(", "{", "|":
		return &syntax.Brackets{Open: kind, Of: inner()}
	case "min":
		return &syntax.Call{Function: kind, Args: some(g, 1, 2, inner)}
	case "sum":
		return &syntax.Call{Function: kind, Args: []syntax.Expr{inner()}}
	case "len":
		return &syntax.Call{Function: kind, Args: []syntax.Expr{g.name()}}
	case "none":
		return g.expr(0)
	default:
		return &syntax.Binary{Left: inner(), Op: kind, Right: inner()}
	}
}

func (g trees) pattern(depth int) syntax.Pattern {
	letter := func() rune { return pick(g, []rune(`adя.^$-\()[]{}?*+|#:<"`)...) }
	span := func() syntax.Range {
		first := letter()
		return syntax.Range{First: first, Last: first + pick[rune](g, 0, 1, 2)}
	}
	inner := func() syntax.Pattern { return g.pattern(depth - 1) }
	kinds := []func() syntax.Pattern{
		func() syntax.Pattern { return syntax.Letter(letter()) },
		func() syntax.Pattern {
			return &syntax.Class{IsNegated: pick(g, false, true), Ranges: some(g, 1, 3, span)}
		},
	}
	if depth == 0 {
		return pick(g, kinds...)()
	}
	return pick(g, append(kinds,
		func() syntax.Pattern { return syntax.Sequence(some(g, 2, 3, inner)) },
		func() syntax.Pattern { return syntax.Choice(some(g, 2, 3, inner)) },
		func() syntax.Pattern { return &syntax.Group{Of: inner()} },
		func() syntax.Pattern { return &syntax.Repeated{Of: inner(), Sign: pick(g, '?', '*', '+')} },
		func() syntax.Pattern {
			return &syntax.Repeated{Of: inner(), Least: g.expr(1), IsOpen: pick(g, false, true)}
		},
		func() syntax.Pattern { return &syntax.Repeated{Of: inner(), Least: g.expr(0), Most: g.expr(1)} },
	)...)()
}

func (g trees) chain() syntax.Chain {
	signs := some(g, 1, 2, func() string { return pick(g, "<", "<=", "=", "!=", ">=", ">") })
	group := func() []syntax.Expr { return some(g, 1, 2, func() syntax.Expr { return g.expr(1) }) }
	return syntax.Chain{Signs: signs, Groups: some(g, len(signs)+1, len(signs)+1, group)}
}

// block ends in a line of the layout, since any other would be parsed as following the block.
func (g trees) block(depth int) []syntax.Line {
	return slices.Concat(some(g, 1, 3, func() []syntax.Line {
		other := pick[syntax.Line](g, &syntax.Comment{}, &syntax.Comment{Remark: "# 1 ≤ n: is"},
			&syntax.Words{Names: some(g, 1, 2, g.name), Pattern: g.pattern(3)},
			&syntax.Bound{Chains: some(g, 1, 2, g.chain)},
			syntax.In(g.expr(1), g.expr(0), &syntax.Dots{}, g.name()),
			&syntax.Property{Names: some(g, 1, 2, g.name), Kinds: []string{"non-increasing", "real(3)"}})
		until := &syntax.Until{Mark: some(g, 0, 1, func() *syntax.Literal { return &syntax.Literal{Text: "-1"} })}
		switch kind := pick(g, "row", "repeat", "until", "one of"); {
		case depth > 0 && kind == "repeat":
			return []syntax.Line{other, &syntax.Repeat{Count: g.expr(3), Body: g.block(depth - 1)}}
		case depth > 0 && kind == "until":
			return []syntax.Line{other, &syntax.Repeat{Count: syntax.Ident("t"), Until: until, Body: g.block(0)}}
		case depth > 0 && kind == "one of":
			return []syntax.Line{other, &syntax.OneOf{Body: g.block(0)}}
		}
		return []syntax.Line{other, &syntax.Row{Items: some(g, 1, 3, func() syntax.Item {
			return pick[syntax.Item](g, &syntax.Value{Name: "n"}, &syntax.Value{Name: "a", Count: g.expr(3)},
				&syntax.Value{Name: "b", Count: syntax.Ident("k"), Until: until},
				&syntax.Literal{Text: "-1"}, &syntax.Literal{Text: "≤:#", IsQuoted: true})
		})}}
	})...)
}

func TestAPrintedTreeParsesToTheSameTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { checkRoundTrip(t, &syntax.File{Lines: trees{t}.block(2)}) })
}

func TestTheExamplesSurvivePrinting(t *testing.T) {
	archive, err := txtar.ParseFile("../testdata/formats.txtar")
	if err != nil || len(archive.Files) == 0 {
		t.Fatal("no examples: ", err)
	}
	for _, file := range archive.Files {
		checkRoundTrip(t, parse(t, string(file.Data)))
	}
}

func TestPrintingKeepsCommentsAndMistakesAndMakesSignsPlain(t *testing.T) {
	const (
		written = "# cases\nt\nrepeat t times:\n\t# a case\n\n\tn a[ n - 1 ]\n" +
			"$1≤t,n≤2·10⁵$.\na is a permutation\n1 ≤ (a"
		printed = "# cases\nt\nrepeat t\n  # a case\n\n  n a[n-1]\n1 <= t, n <= 2*10^(5)\na is permutation\n1 ≤ (a\n"
	)
	if got := parse(t, written).String(); got != printed {
		t.Errorf("%q", got)
	}
}

func TestEachLineKnowsItsPlaceAndItsOwnMistake(t *testing.T) {
	var got []string
	syntax.Walk(parse(t, "n, m\n\nrepeat n\n  a < \n  a\ns: [a").Lines, func(l syntax.Line, depth int) {
		got = append(got, fmt.Sprintf("%d %T %d %t", l.AsWritten().Number, l, depth, l.AsWritten().Mistake != nil))
	})
	want := []string{
		"1 *syntax.Row 0 true", "2 *syntax.Comment 0 false", "3 *syntax.Repeat 0 false",
		"4 *syntax.Bound 1 true", "5 *syntax.Row 1 false", "6 *syntax.Words 0 true",
	}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}
