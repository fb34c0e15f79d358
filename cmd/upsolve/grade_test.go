package main

import (
	"bufio"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/need"
	"upsolve/solver/catalog"
)

func TestTheSolutionsThatThePageShowsPass(t *testing.T) {
	need.Tool(t, "g++")
	need.Tool(t, "python3")
	for _, p := range catalog.All() {
		for language, extension := range map[string]string{"cpp": ".cpp", "python": ".py"} {
			t.Run(p.ID+extension, func(t *testing.T) {
				t.Parallel()
				path := filepath.Join(t.TempDir(), "solution"+extension)
				if err := os.WriteFile(path, []byte(p.Manual.Solutions[language]), 0o600); err != nil {
					t.Fatal(err)
				}
				var report jsonReport
				out, _ := exec.Command("upsolve", "judge", p.ID, path, "--json", "--runs", "50", "--time-limit", "5s").Output()
				if err := json.Unmarshal(out, &report); err != nil || report.Verdict != "ok" {
					t.Errorf("%s, %v", report.Message, err)
				}
			})
		}
	}
}

func TestNoCellIsTakenForAFormula(t *testing.T) {
	for cell, want := range map[string]string{"=1+1": "'=1+1", " @a": "' @a", "-1": "'-1", "a;=b,+c": "a;'=b,'+c", "\r=a": "\uFFFD=a", "2\n1 -1": "2\n1 -1", "Иванов.py": "Иванов.py"} {
		if got := asText(cell); got != want {
			t.Errorf("%q: %q", cell, got)
		}
	}
}

func TestNoTwoFilesShowUnderOneName(t *testing.T) {
	got := shownNames(strings.Fields("\x88\xa2\xa0\xad.py \x8f\xf1\xe2\xe0.py Пётр.py a\x01 a\x02 й и\u0306"))
	want := []string{"Иван.py", `"\x8f\xf1\xe2\xe0.py"`, "Пётр.py", `"a\x01"`, `"a\x02"`, "й", `"\u0438\u0306"`}
	if !slices.Equal(got, want) {
		t.Errorf("%q", got)
	}
}

func TestPointsAreNotLostToAMissingCompiler(t *testing.T) {
	marks := []*mark{{file: "a.py", verdict: "ok"}, {file: "=b.java"}}
	for old, want := range map[string]bool{
		"a.py,ok,100\r\n'=b.java,ok,0,1\r\n": true, "\uFEFFfile\n'=b.java;ok;100;\"a\nb\"": true,
		"a.py,ok,100\r\n'=b.java,no verdict,?\r\n": false, "a.py,ok,100": false,
	} {
		if losesPoints([]byte(old), marks) != want {
			t.Errorf("%q", old)
		}
	}
}

func TestAnInterruptedGradingKeepsItsRows(t *testing.T) {
	need.Tool(t, "python3")
	if runtime.GOOS == "windows" {
		t.Skip("it has no signal to send")
	}
	dir := t.TempDir()
	for name, code := range map[string]string{"a.py": "print(", "b.py": "while True: pass"} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(code), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var table strings.Builder
	marks := filepath.Join(dir, "marks.csv")
	grade := exec.Command("upsolve", "grade", "sport", dir, "--time-limit", "5m", "--csv", marks)
	grade.Stdout = &table
	progress, _ := grade.StderrPipe()
	if err := grade.Start(); err != nil {
		t.Fatal(err)
	}
	for lines := bufio.NewScanner(progress); lines.Scan(); {
		if strings.HasPrefix(lines.Text(), "[1/2]") {
			_ = grade.Process.Signal(os.Interrupt)
		}
	}
	_ = grade.Wait()
	saved, _ := os.ReadFile(marks)
	for _, rows := range []string{table.String(), string(saved)} {
		if grade.ProcessState.ExitCode() != exitInterrupted || !strings.Contains(rows, "a.py") || strings.Contains(rows, "b.py") {
			t.Errorf("%v:\n%s", grade.ProcessState, rows)
		}
	}
}
