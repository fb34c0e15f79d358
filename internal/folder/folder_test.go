package folder_test

import (
	"os"
	"path/filepath"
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

func open(t *testing.T, files map[string]string) (opened, error) {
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
	d := folder.Dir{FS: os.DirFS(dir), Path: dir, Lang: wording.English}
	p, warnings, err := d.Open(func(*problem.Problem, sheet.Role) judge.Runner {
		return func(judge.Call) (judge.Result, error) { return judge.Result{}, nil }
	})
	return opened{p, d, warnings}, err
}

func TestSettings(t *testing.T) {
	for _, text := range []string{
		"title = 'Сумма'\ntime = \"1500ms\"\nmemory = \"64MB\"\ntolerance = 1e-6\nignore_case = true\n",
		"\uFEFFtitle = \"Сумма\"\r\ntime = 1.5\r\nmemory = 64\r\ntolerance = \"0.000001\"\r\nignore_case = true",
	} {
		f, err := open(t, map[string]string{"problem.toml": text})
		if err != nil || f.Title != "Сумма" || f.Time != 1500*time.Millisecond || f.Memory != 64<<20 ||
			f.Tolerance != 1e-6 || f.IgnoreCase != "yes" {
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
		"problem.toml: line 2":             {"problem.toml": "\ntime = 2s"},
		"keep only one of":                 {"reference.py": "", "reference.cpp": ""},
		"checker.rs can't be built":        {"checker.rs": ""},
		"reference.py.txt can't be built":  {"reference.py.txt": ""},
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
		len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0], "must be named checker.cpp") {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestFixedTests(t *testing.T) {
	f, err := open(t, map[string]string{
		"test/sample-10.in": "1", "test/sample-10.out": "\uFEFFten\r\n", "test/sample-2.in": "2", "test/sample-2.ans": "two", "test/sample-2.out": "mine",
		"bare.in": "3", "empty.in": "4", "empty.out": "", ".git/x.in": "", "._bare.in": "", "cow.in": "5", "problem.toml": "input = 'cow.in'",
	})
	if err != nil {
		t.Fatal(err)
	}
	tests, err := f.dir.Tests(f.InputFile)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, test := range tests {
		if got = append(got, test.Name); test.Answer != nil {
			got = append(got, "="+string(test.Answer))
		}
	}
	if strings.Join(got, " ") != "bare empty = test/sample-2 =two test/sample-10 =ten\n" {
		t.Errorf("%q", got)
	}
}
