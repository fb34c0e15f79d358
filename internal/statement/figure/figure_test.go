package figure

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// drawn writes a picture whose lines are parted by slashes, with each word a formula.
func drawn(picture string) string {
	var text strings.Builder
	for l := range strings.SplitSeq(picture, " / ") {
		text.WriteString("> $" + strings.ReplaceAll(l, " ", "$ $") + "$\n")
	}
	return "\n\n" + text.String() + "\n"
}

func readingsOf(legend, constraints, input string) []reading.Reading {
	return Read(document.Parse("# Title\n\n## Problem Statement\n\nThere is a task.\n\n" + legend +
		"\n\n## Constraints\n\n- " + constraints + "\n\n## Input\n\n" +
		"The input is given from Standard Input in the following format:" + input + "\n\n## Output\n\nPrint it.\n"))
}

// layoutsOf writes each layout on one line, with a > for each level.
func layoutsOf(readings []reading.Reading) (layouts []string) {
	for _, r := range readings {
		text := strings.TrimSpace((&syntax.File{Lines: r.Layout}).String())
		layouts = append(layouts, strings.NewReplacer("\n", " / ", "  ", ">").Replace(text))
	}
	return layouts
}

func expectLayout(t *testing.T, readings []reading.Reading, want string) {
	t.Helper()
	if got := append(layoutsOf(readings), "")[0]; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestOnePicture(t *testing.T) {
	for picture, want := range map[string]string{
		`N K / S`:                       "N K / S",
		`N / A_1 A_2 \ldots A_N`:        "N / A[N]",
		`N / A_0 ... A_{N-1}`:           "N / A[N]",
		`N / P_2 P_3 \dots P_N`:         "N / P[N-1]",
		`N / A_1 \cdots A_{N-1} A_N`:    "N / A[N]",
		`N / A_0 \dots A_{2^N-1}`:       "N / A[2^N]",
		`N / A_1 \dots A_{2N}`:          "N / A[2*N]",
		`A_1 A_2 A_3 A_4`:               "A[4]",
		`S_x S_y T'`:                    "Sx Sy Tp",
		`S_1 / S_2 / S_3`:               "repeat 3 / >S",
		`A_1 / \vdots / A_N`:            "repeat N until end / >A",
		`N / x_1 / . / . / x_N`:         "N / repeat N / >x",
		`N / u_1 v_1 / : / u_N v_N / K`: "N / repeat N / >u v / K",

		`H W / a_{11} \dots a_{1W} / \vdots / a_{H1} \dots a_{HW}`:       "H W / repeat H / >a[W]",
		`H W / C[1][1]\dots{C}[1][W] / \vdots / C[H][1]\dots{C}[H][W]`:   "H W / repeat H / >C",
		`N / k_1 s_{1,1} \dots s_{1,k_1} / : / k_N s_{N,1} … s_{N,k_N}`:  "N / repeat N / >k s[k]",
		`N / k_1 / s_{11} … s_{1k_1} / : / k_N / s_{N1} … s_{Nk_N}`:      "N / repeat N / >k / >s[k]",
		`N / D_{1,2} … D_{1,N} / D_{2,3} … D_{2,N} / \vdots / D_{N-1,N}`: "N / repeat N-1 / >D[N-index]",
		`N / A_{1,1} / A_{2,1} A_{2,2} / \vdots / A_{N,1} … A_{N,N}`:     "N / repeat N / >A[index]",
		`N / A_{1,1} … A_{1,N} / A_{2,1} … A_{2,N}`:                      "N / repeat 2 / >A[N]",

		`N_1 N_2 / v_{1,1} / : / v_{1,N_1} / v_{2,1} / : / v_{2,N_2}`: "N1 N2 / repeat N1 / >v1 / repeat N2 / >v2",
		`N / A_{1,1} / : / A_{1,N} / : / A_{N,1} / : / A_{N,N}`:       "N / repeat N / >repeat N / >>A",

		// Neither a count that the input lacks nor two lists in turn can be read.
		`N / A_1 \dots A_M`:         "",
		`N / x_1 y_1 \dots x_N y_N`: "",
		`N / A_1 / \vdots`:          "",
	} {
		t.Run(picture, func(t *testing.T) { expectLayout(t, readingsOf("", "$N$ is small.", drawn(picture)), want) })
	}
}

func TestACopyWithoutSubscripts(t *testing.T) {
	for picture, want := range map[string]string{
		"H W N\nA1 A2 … AN−1\nC1,1C1,2…C1,W\n⋮\nCH,1CH,2…CH,W": "H W N / A[N-1] / repeat H / >C",
		"N\nc1, 1 c1, 2\n.\n.\ncN, 1 cN, 2":                    "N / repeat N / >c[2]",
		"N\nu1 v1\n:\nuN − 1 vN − 1":                           "N / repeat N-1 / >u v",
		"M\nK1\nA1,1 … A1,K1\n⋮\nKM\nAM,1 … AM,KM":             "M / repeat M / >K / >A[K]",
		"H1 W1\nA1,1 … A1,W1\n⋮\nAH1,1 … AH1,W1":               "H1 W1 / repeat H1 / >A[W1]",
		"N\nA_1 A_2 ... A_N-1\nC_1C_2...C_N":                   "N / A[N-1] / C",
	} {
		expectLayout(t, readingsOf("", "$N$ is small.", "\n\n```\n"+picture+"\n```\n"), want)
	}
}

func TestCasesAndQueries(t *testing.T) {
	queries := drawn(`Q / \mathrm{query}_1 / \vdots / \mathrm{query}_Q`)
	const twoKinds = "Q / repeat Q / >one of / >>1 x y / >>2 x"
	for name, c := range map[string]struct{ legend, input, want string }{
		"a case": {
			"", drawn(`T / case_1 / : / case_T`) + "Each case is in the following format:" + drawn(`N / A_1 … A_N`),
			"T / repeat T / >N / >A[N]",
		},
		"cases that follow": {
			"", drawn(`T`) + "Then $T$ test cases follow, each in the following format:" + drawn(`a b`),
			"T / repeat T / >a b",
		},
		"pictures": {
			"", queries + "Each query is in one of the following formats:" + drawn(`1 x_i y_i`) + drawn(`2 x_i`),
			twoKinds,
		},
		"short lead-ins": {"", queries + "Each query is:" + drawn(`1 x y`) + "or" + drawn(`2 x`), twoKinds},
		"the text":       {"", queries + "Each query is in one of the following formats: `1 x y` and `2 x`.", twoKinds},
		"the legend":     {"- `1 x y`: join two towns.\n- `2 x`: count the roads.", queries, twoKinds},
		"words": {
			"", queries + "Each query is in one of the following formats:\n\n> `push` $x$\n\n> `pop`\n",
			`Q / repeat Q / >one of / >>"push" x / >>"pop"`,
		},
		"no word on them": {"", queries, ""},
	} {
		t.Run(name, func(t *testing.T) {
			readings := readingsOf(c.legend, "$Q$ is small.", c.input)
			expectLayout(t, readings, c.want)
			if len(readings) > 0 && len(readings[0].Clauses) != 1 {
				t.Errorf("only the constraint should be left: %v", readings[0].Clauses)
			}
		})
	}
}

func TestARowMayBeAWordOrAnArray(t *testing.T) {
	picture := drawn(`N / R_1 … R_N / S_{1,1} … S_{1,N} / : / S_{N,1} … S_{N,N}`)
	got := layoutsOf(readingsOf("", "$N$ is small.", picture))
	want := []string{"N / R[N] / repeat N / >S[N]", "N / R[N] / repeat N / >S", "N / R / repeat N / >S[N]"}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestNames(t *testing.T) {
	var got []string
	picture := drawn(`N x_1 x_2 / P_2 … P_N / S_{1,1}S_{1,2} / : / S_{N,1}S_{N,2}`)
	for _, n := range readingsOf("", `$x_1 < x_2$`, picture)[0].Names {
		text := fmt.Sprint(n.Text, n.Symbols, n.Depth, syntax.ExprString(n.Length))
		if n.First != nil {
			text += fmt.Sprint(" from ", *n.First)
		}
		got = append(got, text)
	}
	if want := []string{"N[N] 0", "x1[x_1 x] 0", "x2[x_2 x] 0", "P[P] 1 from 2", "S[S] 12"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestWhatALeadInAddsIsKept(t *testing.T) {
	input := drawn(`Q / query_1 / : / query_Q`) + "Each query is in the following format, where $t$ is odd:" +
		drawn(`t x`) + "No $query_i$ comes twice."
	var got []string
	for _, clause := range readingsOf("", "$Q$ is small.", input)[0].Clauses {
		got = append(got, words.Join(clause.Tokens))
	}
	if want := []string{"$Q$ is small", "$t$ is odd", "no $query_i$ comes twice"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestALeadInThatPromisesIsKeptWhole(t *testing.T) {
	input := drawn(`T`) + "Then come $T$ cases with distinct values, each as follows:" + drawn(`a b`)
	if got := readingsOf("", "$T$ is small.", input)[0].Clauses; len(got) != 2 {
		t.Errorf("got %v", got)
	}
}

func TestKindsOfQueryShareANameUnlessItsBoundsDiffer(t *testing.T) {
	input := drawn(`Q / query_1 / : / query_Q`) + "Each query is one of the following:" +
		drawn(`1 x y`) + drawn(`2 x y`)
	constraints := "In a type-1 query, $1 \\le x \\le 5$.\n- In a type-2 query, $0 \\le x \\le 9$.\n- $1 \\le y \\le 5$"
	expectLayout(t, readingsOf("", constraints, input), "Q / repeat Q / >one of / >>1 x y / >>2 x2 y")
}

func TestQueriesNumberedWithoutSubscripts(t *testing.T) {
	const queries = "\n\n> $Q$\n> $\\text{query} 1$\n> $\\vdots$\n> $\\text{query} Q$\n\nEach query is one of these:"
	expectLayout(t, readingsOf("", "$Q > 0$", queries+drawn("1 y / 2")), "Q / repeat Q / >one of / >>1 y / >>2")
}
