package skeleton

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/need"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// In these tests, a skeleton's own code prints all its variables as JSON. They must be what the format's reader has.

type subject struct {
	text   string
	format *model.Format
	inputs []*read.Input
}

// subjects returns the format language's own examples, the hard cases for a skeleton, and some random formats.
func subjects(t *testing.T, random int) (all []subject) {
	t.Helper()
	add := func(text string) error {
		f, err := format.Compile([]byte(text))
		if err != nil {
			return err
		}
		s, generator := subject{text: text, format: f}, generate.New(f, 1, generate.Hints{})
		for i := range 12 {
			in, err := generator.Random(generate.Size{Length: 1 + i/2, Values: 60})
			if err != nil || in.Size > 5000 {
				continue
			}
			again, err := read.Read(f, in.Text) // which keeps the text of real numbers
			if err != nil {
				t.Fatalf("%s\non\n%q: %v", text, in.Text, err)
			}
			s.inputs = append(s.inputs, again)
		}
		all = append(all, s)
		return nil
	}
	for _, path := range []string{"../format/testdata/formats.txtar", "testdata/formats.txtar"} {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for _, file := range archive.Files {
			if err := add(string(file.Data)); err != nil {
				t.Fatal(file.Name, err)
			}
		}
	}
	for seed, wanted := uint64(1), len(all)+random; len(all) < wanted; seed++ {
		_ = add(randomFormat(rand.New(rand.NewPCG(seed, 0)))) // the language refuses some
	}
	return all
}

// variablesOf returns those that the author's code sees, and the list whose rows it runs for.
func variablesOf(w *writer) (cells []*model.Cell, scope *model.List) {
	if w.cases != nil {
		return valuesIn(w.cases.Block), w.cases.Repeat
	}
	return valuesIn(w.format.Layout), w.format.Top()
}

// printingProgram is a brute force that prints its variables.
func printingProgram(s subject, d *dialect, printing string) string {
	w := newWriter(s.format, sheet.Reference, d, wording.English)
	cells, _ := variablesOf(w)
	var variables []string
	for _, c := range cells {
		variables = append(variables, w.names.of[c])
	}
	return strings.Replace(w.program(), d.unfinished, fmt.Sprintf(printing, strings.Join(variables, ", ")), 1)
}

// held gives a value as a row of a table holds it, as encoding/json would read it, but with numbers in words.
func held(table *read.Table, row int, c *model.Cell) any {
	if c.List != table.List {
		inner := c.List
		for inner.Parent != table.List {
			inner = inner.Parent
		}
		values, rows := []any{}, *table.Inner(row, inner)
		for i := 0; rows != nil && i < rows.Rows; i++ {
			values = append(values, held(rows, i, c))
		}
		return values
	}
	switch place := table.Place(row, c); {
	case c.Kind == model.ChoiceCell:
		return c.Alternatives[table.Numbers[place]].Items[0].Literal
	case c.IsWord() && table.Marks[place] == 0:
		return ""
	case c.IsWord():
		return table.Words[place]
	case table.Marks[place] == 0:
		return json.Number("0")
	case c.IsReal():
		return plainReal(table.Words[place])
	default:
		return json.Number(strconv.FormatInt(table.Numbers[place], 10))
	}
}

func plainReal(text string) json.Number {
	x, _ := strconv.ParseFloat(text, 64)
	return json.Number(strconv.FormatFloat(x, 'f', -1, 64))
}

// withPlainReals rewrites the numbers of a real variable.
func withPlainReals(value any) any {
	values, isList := value.([]any)
	if !isList {
		return plainReal(fmt.Sprint(value))
	}
	for i := range values {
		values[i] = withPlainReals(values[i])
	}
	return values
}

func checkPrinted(t *testing.T, s subject, in *read.Input, printed string) {
	t.Helper()
	cells, scope := variablesOf(newWriter(s.format, sheet.Reference, &python, wording.English))
	table := in.Root
	if scope != s.format.Top() {
		table = *table.Inner(0, scope)
	}
	decoder := json.NewDecoder(strings.NewReader(printed))
	decoder.UseNumber()
	for row := range table.Rows {
		var got []any
		if err := decoder.Decode(&got); err != nil || len(got) != len(cells) {
			t.Fatalf("%s\non\n%s\nprints %q", s.text, in.Text, printed)
		}
		for i, c := range cells {
			if c.IsReal() {
				got[i] = withPlainReals(got[i])
			}
			if want := held(table, row, c); !reflect.DeepEqual(got[i], want) {
				t.Fatalf("%s\non\n%s\n%s is %q, want %q", s.text, in.Text, c.Name, got[i], want)
			}
		}
	}
	if decoder.More() {
		t.Fatalf("%s\non\n%s\nhas too many cases: %q", s.text, in.Text, printed)
	}
}

// layouts returns an input as it is generated, and if the format reads that alike, as a sample may have it.
func layouts(s subject, in *read.Input) []string {
	texts := []string{string(in.Text)}
	loose := strings.ReplaceAll(string(in.Text), "\n", "\n\n")
	if !s.format.HasSpaces() {
		loose = strings.ReplaceAll(loose, " ", "  ")
	}
	again, err := read.Read(s.format, []byte(loose))
	if err == nil && string(again.Text) == string(in.Text) && !needsLineEnds(s.format, s.format.Layout) {
		texts = append(texts, loose)
	}
	return texts
}

const pythonDriver = `
import contextlib, io, json, sys
printed = []
for code, texts in json.load(sys.stdin):
    program = compile(code, "skeleton", "exec")
    for text in texts:
        sys.stdin, output = io.StringIO(text), io.StringIO()
        with contextlib.redirect_stdout(output):
            try:
                exec(program, {"__show": lambda *values: print(json.dumps(values))})
            except Exception as error:
                print(repr(error))
        printed.append(output.getvalue())
print(json.dumps(printed))
`

func TestPythonSkeletonsReadInputsExactly(t *testing.T) {
	need.Tool(t, "python3")
	all := subjects(t, 300)
	var jobs [][2]any
	for _, s := range all {
		texts := []string{}
		for _, in := range s.inputs {
			texts = append(texts, layouts(s, in)...)
		}
		jobs = append(jobs, [2]any{printingProgram(s, &python, "__show(%s)"), texts})
	}
	request, _ := json.Marshal(jobs)
	var printed []string
	if err := json.Unmarshal([]byte(run(t, string(request), "python3", "-c", pythonDriver)), &printed); err != nil {
		t.Fatal(err)
	}
	t.Logf("%d formats, %d inputs", len(all), len(printed))
	for _, s := range all {
		for _, in := range s.inputs {
			for range layouts(s, in) {
				checkPrinted(t, s, in, printed[0])
				printed = printed[1:]
			}
		}
	}
}

const cppPrinting = `#include <bits/stdc++.h>
void put_(long long x) { std::cout << x; }
void put_(double x) { std::cout << std::setprecision(17) << x; }
void put_(const std::string& x) { std::cout << std::quoted(x); }
template <class T> void put_(const std::vector<T>& list) {
  const char* before = "";
  std::cout << "[";
  for (auto& x : list) std::cout << before, put_(x), before = ",";
  std::cout << "]";
}
template <class... T> void show_(const T&... values) {
  const char* before = "";
  std::cout << "[";
  ((std::cout << before, put_(values), before = ","), ...);
  std::cout << "]\n";
}
`

// All the skeletons are compiled as one program, each in a namespace.
func TestCppSkeletonsReadInputsExactly(t *testing.T) {
	need.Tool(t, "g++")
	need.Time(t)
	all, source, mains := subjects(t, 25), cppPrinting, ""
	asPart := strings.NewReplacer("#include <bits/stdc++.h>", "", "int main(", "void run_(")
	for i, s := range all {
		source += fmt.Sprintf("namespace s%d {\n%s}\n", i, asPart.Replace(printingProgram(s, &cpp, "show_(%s);")))
		mains += fmt.Sprintf("s%d::run_,", i)
	}
	source += "void (*mains[])(int, char**) = {" + mains + "};\n" +
		"int main(int, char** argv) { mains[atoi(argv[1])](0, argv); }\n"
	binary := filepath.Join(t.TempDir(), "skeletons")
	run(t, source, "g++", "-std=c++17", "-D_GLIBCXX_ASSERTIONS", "-o", binary, "-x", "c++", "-")
	for i, s := range all {
		for _, in := range s.inputs {
			for _, text := range layouts(s, in) {
				checkPrinted(t, s, in, run(t, text, binary, strconv.Itoa(i)))
			}
		}
	}
}

func run(t *testing.T, input, program string, args ...string) string {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(input), os.Stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s on %.300q: %v", program, input, err)
	}
	return string(output)
}
