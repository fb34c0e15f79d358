package folder_test

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/internal/folder"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

type opened struct {
	*problem.Problem
	dir      folder.Dir
	Warnings []string
}

func open(t *testing.T, files map[string]string) (*opened, error) {
	t.Helper()
	dir := t.TempDir()
	if _, isGiven := files["format.txt"]; !isGiven {
		files["format.txt"] = "n\n1 <= n <= 9\n"
	}
	for name, text := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	o := &opened{}
	warn := func(warning string) { o.Warnings = append(o.Warnings, warning) }
	o.dir = folder.Dir{FS: folder.Disk(dir), Lang: wording.English, Warn: warn}
	p, err := o.dir.Open(func(*problem.Problem, sheet.Role) judge.Runner {
		return func(judge.Call) (judge.Result, error) { return judge.Result{}, nil }
	})
	o.Problem = p
	return o, err
}

func TestSettings(t *testing.T) {
	for _, text := range []string{
		"title = 'Сумма'\ntime = \"1500ms\"\nmemory = \"64MB\"\ntolerance = 1e-6\nignore_case = true\n",
		"\uFEFFtitle = \"Сумма\"\r\ntime = 1.5\r\nmemory = 64\r\ntolerance = \"0.000001\"\r\nignore_case = true",
		"\u00a0\ntitle\u00a0=\u00a0«Сумма» # A\ntime = 1,5 секунды\n" +
			"memory = “64 МБ”\ntolerance = 10^-6\nignore_case = True",
		"Title: Сумма\ntime limit: 1.5s # A\nmemory_limit = 64MB\ntolerance = 0,000001\nignore-case = 'yes'\n" +
			"input = standard input\noutput = \"стандартный вывод\"",
	} {
		f, err := open(t, map[string]string{"problem.toml": text})
		if err != nil || f.Title != "Сумма" || f.Time != 1500*time.Millisecond || f.Memory != 64<<20 ||
			f.Tolerance != 1e-6 || f.IgnoreCase != "yes" || f.InputFile+f.OutputFile != "" {
			t.Errorf("%q: %+v, %v", text, f, err)
		}
	}
	if f, err := open(t, map[string]string{}); err != nil || f.Time != 2*time.Second || f.Memory != 256<<20 {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestWhatIsWrongIsNamed(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"unknown setting “precision”":      {"problem.toml": "precision = 1e-6"},
		"expected a time":                  {"problem.toml": "time = \"soon\""},
		"expected a size":                  {"problem.toml": "memory = 268435456"},
		"expected a tolerance":             {"problem.toml": "tolerance = nan"},
		"problem.toml: line 2":             {"problem.toml": "\ntime 2s"},
		"problem.toml: line 3":             {"problem.toml": "\ntime = 2s\ntime = 3s"},
		"sets time twice":                  {"problem.toml": "time = 2\ntime_limit = 3"},
		"the comma in “1,024 MB”":          {"problem.toml": "memory = 1,024 MB"},
		"keep only one of":                 {"reference.py": "", "reference.cpp": ""},
		"one of reference.pas, ":           {"reference.pas": "", "reference.rs": ""},
		"checker.rb can't be built":        {"checker.rb": ""},
		"reference.txt can't be built":     {"reference.txt": ""},
		"Did you mean “n”?\n    2 | 1 ≤ N": {"format.txt": "n\n1 ≤ N ≤ 5"},
	} {
		if _, err := open(t, files); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", files, err)
		}
	}
}

func TestLeftoversAreNotPrograms(t *testing.T) {
	f, err := open(t, map[string]string{"reference.cpp": "", "reference": "", "reference.cpp.bak": "", "checker.in": "1", "check.cpp": ""})
	if err != nil || filepath.Base(f.Reference.Path) != "reference.cpp" || f.Checker.Run != nil ||
		len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], "name it checker.cpp") {
		t.Errorf("%+v, %v", f, err)
	}
}

// filesIn reads "name=text" pairs. A file without a text has its own name as one.
func filesIn(list string) map[string]string {
	files := map[string]string{}
	for file := range strings.FieldsSeq(list) {
		name, text, hasText := strings.Cut(file, "=")
		if !hasText {
			text = name
		}
		files[name] = text
	}
	return files
}

func expectNamed(t *testing.T, files string, warnings []string, named string) {
	t.Helper()
	said := strings.Join(warnings, "\n")
	if named == "" && said != "" {
		t.Errorf("%s: %s", files, said)
	}
	for name := range strings.FieldsSeq(named) {
		if !strings.Contains(said, name) {
			t.Errorf("%s: %s isn't named in %q", files, name, said)
		}
	}
}

func TestPartsUnderOtherNames(t *testing.T) {
	for _, c := range []struct{ files, want, named string }{
		{"problem.toml.txt=time=5 reference.py.txt", "5s reference.py.txt", ""},
		{"Problem.TOML=time=5 Reference.PY", "5s Reference.PY", ""},
		{"problem.toml=#time=1 problem.toml.txt=time=5", "5s", ""},
		{"problem.toml=time=1 Problem.toml.txt=time=5", "1s", "Problem.toml.txt"},
		{"format.txt=# Format.TXT.txt=n=1", "2s Format.TXT.txt", ""},
		{"reference.cpp.txt reference.py", "2s reference.py", "reference.cpp.txt"},
		{"check.cpp=testlib.h check=\x7fELF", "2s check.cpp", ""},
		{"reference.pas reference.py reference.rs", "2s reference.py", "reference.pas reference.rs"},
		{"reference.cs reference.py.txt", "2s reference.py.txt", "reference.cs"},
		{"checker.kt checker.py generator.dpr generator.go", "2s checker.py", "checker.kt generator.dpr"},
		{"check.dpr=testlib check.py=sys.argv", "2s check.py", "check.dpr"},
		{"check.py=file.close();reset()", "2s", "check.py"},
		{"check.dpr=ParamStr(1)", "2s check.dpr", ""},
		{"check.pas=TestLib", "2s check.pas", ""},
		{"check.py=sys.argv checker.cpp", "2s checker.cpp", ""},
		{"check.py=subprocess.run(sys.argv)", "2s", "check.py"},
		{"check.cpp=system(argv[1]) check.exe", "2s", "check.cpp"},
		{"check.cpp=testlib.h;system() check.exe files/check.cpp=testlib.h", "2s check.cpp", ""},
		{"check.py=print(input()) students/check.pas ._checker.py=argv", "2s", "check.py"},
		{"gen.py brute.cpp gen.dpr", "2s", "gen.py brute.cpp gen.dpr"},
		{"problem.yaml limits.txt", "2s", "problem.yaml limits.txt"},
		{"brute.py reference.py general.py notes.txt problem.txt pyproject.toml", "2s reference.py", ""},
	} {
		files := filesIn(c.files)
		if _, isGiven := files["Format.TXT.txt"]; isGiven {
			files["Format.TXT.txt"] = "n\n1 <= n <= 5"
		}
		f, err := open(t, files)
		if err != nil {
			t.Fatalf("%s: %v", c.files, err)
		}
		oddFormat := strings.TrimPrefix(f.FormatFile.Path, "format.txt")
		got := []string{f.Time.String(), f.Reference.Path, f.Checker.Path, oddFormat}
		if !slices.Equal(strings.Fields(strings.Join(got, " ")), strings.Fields(c.want)) {
			t.Errorf("%s: %q", c.files, got)
		}
		expectNamed(t, c.files, f.Warnings, c.named)
	}
}

func TestAProblemIsNotJudgedWithoutItsChecker(t *testing.T) {
	for file := range strings.FieldsSeq(`chk.dpr=testlib Check.PAS=checklib check.rb check.exe check.jar
		chk.cpp=argv my_checker.py=argv
		checker(1).py=argv check.py=open("answer.txt") files/check.cpp=testlib output_validators/a/a.py=argv`) {
		name, _, _ := strings.Cut(file, "=")
		_, err := open(t, filesIn(file))
		if err == nil || !strings.Contains(filepath.ToSlash(err.Error()), name+" looks like a checker") {
			t.Errorf("%s: %v", file, err)
		}
	}
}

func TestFixedTests(t *testing.T) {
	for _, c := range []struct{ files, want, named string }{
		{"t/s-10.in t/s-10.out=\uFEFFten t/s-2.in t/s-2.ans=two t/s-2.out=mine", "t/s-2=two t/s-10=ten", "t/s-2.out"},
		{"bare.in empty.in empty.out= .git/x.in ._bare.in", "bare empty=", ""},
		{"tests/01 tests/01.a=a 001.dat 001.ans=b T2.IN t2.Out=c", "001.dat=b T2.IN=c tests/01=a", ""},
		{"in10.txt out10.txt=b in2.txt out2.txt=a input3.txt output3.txt=c", "in2.txt=a in10.txt=b input3.txt=c", ""},
		{"input/1.txt output/1.txt=a input/input2.txt output/output2.txt=b", "input/1.txt=a input/input2.txt=b", ""},
		{"1.in.txt 1.out.txt=a sample.in.1 sample.out.1=b 3.in 3.sol=c", "1.in.txt=a 3=c sample.in.1=b", ""},
		{"test1.txt answer1.txt=a sample_input.txt sample_output.txt=b", "sample_input.txt=b test1.txt=a", ""},
		{"tests/1/input.txt tests/1/output.txt=a in/2.in out/2.out=b", "in/2=b tests/1/input.txt=a", ""},
		{"1.in 1.out=a in/1.in in/1.out=b 01.in 01.out=c", "01=c 1=a in/1=b", ""},
		{"Вход1.txt выход1.txt=a тест2.txt ответ2.txt=b", "Вход1.txt=a тест2.txt=b", ""},
		{"ввод.txt=5 вывод.txt=mine", "ввод.txt", "вывод.txt"},
		{"input.txt answer.txt=a output.txt=mine", "input.txt=a", "output.txt"},

		// Alone, an input must obey the format.
		{"in1.txt=5 tests/02=6 in3.txt=50 4.txt=notes", "in1.txt tests/02", "in3.txt 4.txt"},
		{"2.out 1.in 1.txt=5 tests/3.data tests.zip", "1", "2.out 1.txt tests/3.data tests.zip"},
		{"1.in 1.out=a 1.sol=b 2.in 2.out=c 2.a=c", "1 2=c", "1.out 1.sol"},
		{"1.i 1.o=a", "1.i=a", ""},
		{"in1.txt=5 input1.txt=6 out1.txt", "in1.txt input1.txt", "out1.txt"},

		// What runs and compilers leave.
		{"input.txt=5 output.txt=mine", "input.txt", "output.txt"},
		{"cow.in cow.out problem.toml=input='cow.in'", "", "cow.out"},
		{"INPUT.TXT=5 problem.toml=input='input.txt'", "", ""},
		{"solutions/in1.txt=5 solutions/out1.txt", "", "solutions/in1.txt solutions/out1.txt"},
		{"solutions/2.in solutions/2.out=a", "solutions/2=a", ""},
		{"mine/a.py mine/input.txt=5 mine/output.txt", "mine/input.txt", "mine/output.txt"},
		{"mine/A.PAS mine/input.txt=5 mine/output.txt=old", "mine/input.txt", "mine/output.txt"},
		{"mine/a.exe mine/input.txt=5 mine/output.txt=old", "mine/input.txt", "mine/output.txt"},
		{"mine/a.kt mine/b.in mine/b.out 1/b.in problem.toml=input='b.in'\noutput='b.out'",
			"1/b", "mine/b.in mine/b.out"},
		{"tests/1/a.pas tests/1/input.txt=5 tests/1/output.txt=a", "tests/1/input.txt=a", ""},
		{"notes.txt=5 failing.txt=5 1=\x7fELF 1.cpp a.in a.out=\x7fELF tests/gen1.py input.png", "a", ""},
		{"failing.txt=5 failing.out", "", "failing.out"},
	} {
		f, err := open(t, filesIn(c.files))
		if err == nil {
			err = f.dir.ReadTests(&f.Parts)
		}
		if err != nil {
			t.Fatalf("%s: %v", c.files, err)
		}
		var got []string
		for _, test := range f.Tests {
			if test.Answer != nil {
				test.Name += "=" + string(test.Answer)
			}
			got = append(got, test.Name)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: %q", c.files, got)
		}
		expectNamed(t, c.files, f.Warnings, c.named)
	}
}

func TestATestWhoseNameIsInCP866(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("its names must be Unicode")
	}
	f, err := open(t, filesIn("\xe2\xa5\xe1\xe2/\xa0.in \xe2\xa5\xe1\xe2/\xa0.out=a"))
	if err == nil {
		err = f.dir.ReadTests(&f.Parts)
	}
	if err != nil || len(f.Tests) != 1 || f.Tests[0].Name != "тест/а" || string(f.Tests[0].Answer) != "a" {
		t.Errorf("%+v, %v", f, err)
	}
}
