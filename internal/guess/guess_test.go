package guess_test

import (
	"errors"
	"flag"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"golang.org/x/tools/txtar"
	"pgregory.net/rapid"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
	"upsolve/internal/need"
	"upsolve/internal/wording"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	_ = flag.Set("rapid.nofailfile", "true")
	m.Run()
}

type tester interface {
	Helper()
	Fatalf(string, ...any)
}

// guessed holds the guess to its promise, and returns the layout and the constraints with "/" for a line end.
func guessed(t tester, sample string) (layout, constraints string) {
	t.Helper()
	g, err := guess.From([]byte(sample), wording.English)
	if err != nil {
		t.Fatalf("%.200q: %v", sample, err)
	}
	f, err := format.Compile([]byte(g.Format))
	if err != nil || len(f.Warnings) > 0 {
		t.Fatalf("%s: %v, or a warning", g.Format, err)
	}
	given, err := read.Read(f, []byte(sample))
	if err != nil || read.Validate(f, given.Text) != nil {
		t.Fatalf("%s doesn't take %.200q: %v", g.Format, sample, err)
	}
	// The saved sample keeps its own spaces and blank lines, so only its values must be the same.
	if saved, err := read.Read(f, g.Sample); err != nil || string(saved.Text) != string(given.Text) {
		t.Fatalf("%.200q is saved as %.200q: %v", sample, g.Sample, err)
	}
	var lines []string
	for line := range strings.SplitSeq(strings.TrimSpace(g.Format), "\n") {
		if !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	layout, constraints, _ = strings.Cut(strings.Join(lines, "/"), "//")
	return layout, constraints
}

func inLines(text string) string { return strings.ReplaceAll(text, "/", "\n") }

func TestLayouts(t *testing.T) {
	for sample, want := range map[string]string{
		"7":                       "x",
		"2 5 9":                   "x y z",
		"5/8/13":                  "x/y/z",
		"3 10/4 8 6":              "n x/a[n]",
		"1/6":                     "n/a[n]",
		"10 3/4 8 6":              "x n/a[n]",
		"4/7 8 9":                 "n/a[n-1]",
		"3/7 8 9 7 8 9":           "n/a[2*n]",
		"5 7 8 9 7 8":             "n a[n]",
		"3 2/7 8 9/5 6":           "n m/a[n]/b[m]",
		"3/7 8 9/5 6 7":           "n/a[n]/b[n]",
		"3/10 20/30 40/50 60":     "n/repeat n/  x y",
		"3/100/200/300":           "n/repeat n/  x",
		"2 3/7 8 9/4 5 6":         "n m/repeat n/  a[m]",
		"3/7 8 9/4 5 6/7 7 7":     "n/repeat n/  a[n]",
		"3/2 7 8/1 9/4 5 6 7 8":   "n/repeat n/  m a[m]",
		"2/Ann 12/Bob 15":         "n/repeat n/  s x",
		"4/1 2/1 3/3 4":           "n/repeat n-1/  u v",
		"3 3/1 2/2 3/3 1":         "n m/repeat m/  u v",
		"1/3/5 6 7":               "t/repeat t/  n/  a[n]",
		"3/1/5/3/5 6 7/2/8 9":     "t/repeat t/  n/  a[n]",
		"2/1 2/ab/2 3/abc/def":    "t/repeat t/  n m/  repeat n/    s",
		"3/1/2/1 2/4/1 2/1 3/3 4": "t/repeat t/  n/  repeat n-1/    u v",
		"3/1//2/7/4/7 8 9":        "t/repeat t/  n/  a[n-1]",
		"4/2 15 16/1 17/3/1 18":   "q/repeat q/  one of/    1 x/    2 y z/    3",
		"3/push 5/pop/push 7":     `q/repeat q/  one of/    "pop"/    "push" x`,

		"2/2/+ 5/?/3/- 7 8/+ 6/?": `t/repeat t/  q/  repeat q/    one of/      "+" x/      "-" y z/      "?"`,

		"..#./#.../..../.##./####/..../.#.#/": "repeat 7/  s",
		"9 8 7 6 5 4 3 2":                     "a[8]",

		"5 2/1 2/1 3/3 4/3 5":               "n x/repeat n-1/  u v",
		"5 3/1 2 7/1 3 8/3 4 9/5 4 7":       "n x/repeat n-1/  u v y",
		"5 2/7 8 9 7 8/1 2/1 3/3 4/3 5":     "n x/a[n]/repeat n-1/  u v",
		"4/0 1/0 2/2 3":                     "n/repeat n-1/  u v",
		"10 20/30 40/50 60/70 80":           "repeat n until end/  x y",
		"10 20/30 40/50 60":                 "repeat 3/  x y",
		"7 8 9 7/4 5 6 7/9 9 9 9/8 7 6 5":   "repeat 4/  x y z p",
		"10 20/30 40/0 0":                   "repeat n until 0 0/  x y",
		"17/25/99/42/-1":                    "repeat n until -1/  x",
		"3/7 8 9/2/5 6/0":                   "repeat t until 0/  n/  a[n]",
		"2/7 8/3/5 6 7/4/9 8 7 6/2/8 8":     "repeat t until end/  n/  a[n]",
		"9 8 7 6 5 4 3 0":                   "a[n] until 0",
		"Ann Bob":                           "s w",
		"The quick brown fox jumps.":        "s",
		"3/to be or not/that is/a question": "n/repeat n/  s",
		"3/go left/stop/go right":           `q/repeat q/  one of/    "go" s/    "stop"`,
	} {
		if layout, _ := guessed(t, inLines(sample)); layout != want {
			t.Errorf("%s: %s", sample, layout)
		}
	}
}

func TestConstraints(t *testing.T) {
	for sample, want := range map[string]string{
		"0 -7 1000":                       "0 <= x <= 100/-100 <= y <= 100/1 <= z <= 10^3",
		"-9223372036854775808":            "-2^63 <= x <= 2^63-1",
		"4/2 4 1 3":                       "a is permutation",
		"5/1 1 2 4":                       "a <= index(a)",
		"4/0 1 1 0":                       "0 <= a <= 1",
		"4/1 2 70/1 3 80/3 4 90":          "1 <= u, v <= n/1 <= x <= 100/u v is tree",
		"4 2/2 1/3 4":                     "u v is simple",
		"5 3/1 2/3 3/2 5":                 "1 <= u, v <= n/u <= v",
		"5/hello":                         "s: [a-z]{n}",
		"4/1101":                          "s: [01]{n}",
		"5/<><<":                          "s: [<>]{n-1}",
		"2 2/.#/#.":                       "s: [#.]{m}",
		"Привет":                          "s: [А-Яа-я]{1,100}",
		`a-]^\`:                           `s: [a-z\-\\\]\^]{1,100}`,
		"007":                             "s: [0-9]{1,100}",
		"4/add 5/del 5/add 6/add 7":       "s: (add|del)",
		"3/1.50 -2.25 130.00":             "a is fixed(2)/-10^3 <= a <= 10^3",
		"-0.12345678901":                  `x: -?(0|[1-9][0-9]{0,1})\.[0-9]{11}`,
		"2/0.125 7":                       "a is real(3)/0 <= a <= 100",
		"-2.5 99.75":                      "x is real(1)/-100 <= x <= 100/y is real(2)/1 <= y <= 100",
		"4/1 -1 -1 1":                     "a in {-1, 1}",
		"6/(()())":                        "s: [()]{n}/s is balanced",
		"6/())(()":                        "s: [()]{n}",
		"to be or not to be":              "s: [a-z]+([ ][a-z]+)*/len(s) <= 100",
		"to be  or not to be":             "s: [a-z ]{1,100}",
		"12/to be or not":                 "len(s) = n",
		"10 20/30 40/0 0":                 "1 <= n <= 100/1 <= x <= 100/1 <= y <= 100",
		"4/0 1/0 2/2 3":                   "0 <= u, v <= n-1/u v is tree",
		"5 2/1 2/1 3/4 3/3 5":             "u v is tree",
		"5 4/1 2/1 3/4 3/3 5":             "m = n-1/u v is tree",
		"4 3/0 1/2 0/2 3":                 "0 <= u, v <= n-1/m = n-1/u v is tree",
		"5 4/1 2/1 3/3 2/4 5":             "u v is simple",
		strings.Repeat("9", 30):           "s: (0|[1-9][0-9]{0,29})",
		strings.Repeat("9", 106):          "s: (0|[1-9][0-9]{0,10^3})",
		strings.Repeat("abcdefg", 15):     "s: [a-z]{1,10^3}",
		"3/north-west/north-east/x-south": `s: [a-z\-]{1,100}`,
	} {
		if _, constraints := guessed(t, inLines(sample)); !strings.HasSuffix(constraints, want) {
			t.Errorf("%s: %s", sample, constraints)
		}
	}
}

func TestGuessedFormatsMakeTests(t *testing.T) {
	for _, sample := range []string{
		"5 4/1 2/1 3/4 3/3 5", "4/0 1/0 2/2 3", "3/7 8 9/2/5 6/0", "10 20/30 40/50 60/70 80", "9 8 7 6 5 4 3 0",
		"12/to be or not", "6/(()())", "4/1 -1 -1 1", "3/1.50 -2.25 130.00",
	} {
		g, _ := guess.From([]byte(inLines(sample)), wording.English)
		f, err := format.Compile([]byte(g.Format))
		if err != nil {
			t.Fatal(err)
		}
		in, err := generate.New(f, 1, generate.Hints{}).Random(generate.Size{Length: 6, Values: 60})
		if err != nil || read.Validate(f, in.Text) != nil {
			t.Errorf("%s: %v", g.Format, err)
		}
	}
}

func TestGuessesAreMarkedInTheUsersLanguage(t *testing.T) {
	for lang, word := range map[wording.Lang]string{wording.English: "guess", wording.Russian: "Угадано"} {
		g, err := guess.From([]byte("5\n"), lang)
		layout, bounds, _ := strings.Cut(g.Format, "\n\n")
		if err != nil || !strings.Contains(layout, word) || !strings.Contains(bounds, word) {
			t.Errorf("%s, %v", g.Format, err)
		}
	}
}

func TestASampleAsEditorsSaveIt(t *testing.T) {
	const sample = "2 3\nаб.\n.вг\n"
	wide := []byte{0xFF, 0xFE}
	for _, unit := range utf16.Encode([]rune(sample)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want, _ := guess.From([]byte(sample), wording.English)
	for _, saved := range []string{"\uFEFF2 3\r\nаб.\r\n.вг", "\n2\u00a03 \nаб.\u200b\r.вг\n\n", string(wide)} {
		got, err := guess.From([]byte(saved), wording.English)
		if err != nil || got.Format != want.Format || string(got.Sample) != sample {
			t.Errorf("%q: %q, %v", saved, got, err)
		}
	}
}

func TestASampleKeepsItsLayout(t *testing.T) {
	for _, sample := range []string{"2\n\n1 2\n\n3 4\n", "2\n1 2\n\n3 4\n\n", "2\n 1  2\n30 40\n"} {
		if got, err := guess.From([]byte(sample), wording.English); err != nil || string(got.Sample) != sample {
			t.Errorf("%q: %q, %v", sample, got, err)
		}
	}
}

func TestRefusals(t *testing.T) {
	var ragged, hieroglyphs strings.Builder
	for i := range 500 {
		ragged.WriteString(strings.Repeat("777 ", 1+i%7) + "\n")
		hieroglyphs.WriteRune('一' + rune(i))
	}
	for sample, want := range map[string]string{
		"":                   "the sample is empty",
		"\uFEFF \r\n\n":      "the sample is empty",
		"1\n\xcf\xf0\xe8":    "line 2: the sample has the character <U+FFFD>",
		"1\x00":              "line 1: the sample has the character <U+0000>",
		ragged.String():      "too irregular",
		hieroglyphs.String(): "too varied",
		strings.Repeat("1", guess.MaxSampleBytes+1): "at most 8 MB",
	} {
		_, err := guess.From([]byte(sample), wording.English)
		if m, isMistake := errors.AsType[*syntax.Mistake](err); !isMistake || !strings.Contains(m.Error(), want) {
			t.Errorf("%.40q: %v", sample, err)
		}
	}
}

func TestALargeSample(t *testing.T) {
	const vertices = 200_000
	sample := fmt.Appendln(nil, vertices)
	for v := 2; v <= vertices; v++ {
		sample = fmt.Appendln(sample, v/2, v)
	}
	layout, constraints := guessed(t, string(sample))
	if layout != "n/repeat n-1/  u v" || !strings.HasSuffix(constraints, "tree") {
		t.Error(layout, constraints)
	}
}

// A dozen lines always have a layout, if only one that names each value.
func TestAnyShortSampleIsRead(t *testing.T) {
	need.Time(t)
	small := rapid.StringMatching(`[0-4]`)
	isReadable := func(s string) bool { return !strings.ContainsRune(s, '\uFFFD') }
	value := rapid.OneOf(small, small, small, rapid.StringMatching(`[01]{1,5}`),
		rapid.StringMatching(`[-+]?[0-9]{1,22}(\.[0-9]{1,3})?`), rapid.StringMatching(`[!-~]{1,4}`),
		rapid.StringMatching(`[\pL\pS\pP]{1,3}`).Filter(isReadable))
	rapid.Check(t, func(t *rapid.T) {
		sample, values := "", rapid.SampledFrom([]*rapid.Generator[string]{small, value}).Draw(t, "kind")
		for _, line := range rapid.SliceOfN(rapid.SliceOfN(values, 1, 8), 1, 12).Draw(t, "lines") {
			sample += strings.Join(line, " ") + rapid.SampledFrom([]string{"\n", "\r\n", " \n\n"}).Draw(t, "end")
		}
		guessed(t, sample)
	})
}

func TestAnyBytesAreReadOrRefused(t *testing.T) {
	need.Time(t)
	rapid.Check(t, func(t *rapid.T) {
		anyBytes := rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) })
		sample := rapid.OneOf(rapid.String(), rapid.StringMatching(`([0-3a][ \n]){0,200}`), anyBytes).Draw(t, "sample")
		if _, err := guess.From([]byte(sample), wording.English); err == nil {
			guessed(t, sample)
		} else if m, isMistake := errors.AsType[*syntax.Mistake](err); !isMistake || m.Cause.RU == "" {
			t.Fatal(err)
		}
	})
}

func TestGeneratedSamplesAreRead(t *testing.T) {
	archive, err := txtar.ParseFile("../format/testdata/formats.txtar")
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		f, err := format.Compile(archive.Files[rapid.IntRange(0, len(archive.Files)-1).Draw(t, "format")].Data)
		if err != nil {
			t.Fatal(err)
		}
		g := generate.New(f, rapid.Uint64().Draw(t, "seed"), generate.Hints{})
		in, err := g.Random(generate.Size{Length: rapid.IntRange(1, 8).Draw(t, "length"), Values: 60})
		if err != nil {
			t.Fatal(err)
		}
		guessed(t, string(in.Text))
	})
}
