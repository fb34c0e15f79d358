package skeleton

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"upsolve/internal/format"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func TestRowsAreCasesByHabit(t *testing.T) {
	for layout, want := range map[string]bool{
		"t\nrepeat t\n  a b":              true,
		"q\nrepeat q\n  a\n  b":           true,
		"repeat t until 0 0\n  a b":       true,
		"n\nrepeat n\n  a b":              false,
		"t a\nrepeat t\n  b":              false,
		"t\nrepeat t\n  a\nb":             false,
		"repeat n until end\n  a b":       false,
		"t\nrepeat t\n  a b\na is sorted": false,
	} {
		count := layout[strings.Index(layout, "repeat ")+len("repeat "):][:1]
		f, err := format.Compile([]byte(layout + "\n1 <= a, b, " + count + " <= 9"))
		if err != nil {
			t.Fatal(err)
		}
		if isCases := casesOf(f) != nil; isCases != want {
			t.Errorf("%q: %t", layout, isCases)
		}
	}
}

func TestRemarksStayTrueOnceTheLineIsReplaced(t *testing.T) {
	f, _ := format.Compile([]byte("x\n1 <= x <= 9"))
	for _, role := range sheet.Skeletons {
		for id, d := range dialects {
			code := Write(f, role, id, wording.English)
			lines, at := strings.Split(code, "\n"), sheet.UnfinishedLine(code)-1
			isPlaceNamed := strings.Contains(lines[0], "“Your code”") && strings.HasSuffix(lines[at-1], "Your code:")
			if !isPlaceNamed || !strings.HasSuffix(lines[at], d.comment("Replace this line.")) {
				t.Errorf("%s in %s:\n%s", role, id, code)
			}
			if strings.Contains(code, "first send it") != (role == sheet.Interactor) {
				t.Errorf("only an interactor sends the input's public part:\n%s", code)
			}
		}
	}
}

// filledIn returns the command of a skeleton that takes an integer up to n, and a real number, in each case.
func filledIn(t *testing.T, role sheet.Role, id language.ID) []string {
	t.Helper()
	f, _ := format.Compile([]byte("t\nrepeat t\n  n\n1 <= t, n <= 9"))
	code, own := Write(f, role, id, wording.Russian), `expect(out_int(1, n) < out_real(), "no");`
	if sheet.UnfinishedLine(code) == 0 {
		t.Error("it passes for finished")
	}
	if role == sheet.Interactor {
		own = `say("n", n); ` + own
	}
	code = strings.Replace(code, dialects[id].unfinished, own, 1)
	if id == language.Python {
		need.Tool(t, "python3")
		return []string{"python3", "-X", "utf8", "-c", code}
	}
	need.Tool(t, "g++")
	need.Time(t)
	binary := filepath.Join(t.TempDir(), "program")
	run(t, code, "g++", "-std=c++17", "-Wall", "-Werror", "-o", binary, "-x", "c++", "-")
	return []string{binary}
}

func TestASkeletonRefusesWhatItCannotTake(t *testing.T) {
	for _, role := range []sheet.Role{sheet.Checker, sheet.Interactor} {
		for id := range dialects {
			t.Run(string(role)+"-"+string(id), func(t *testing.T) {
				command := filledIn(t, role, id)
				t.Chdir(t.TempDir())
				for output, want := range map[string]string{
					"1 1.5\r\n5 1e3":             "",
					"1 1.5 5 6.2e121":            "",
					"1 1.5 5 6.2e-121":           "набор 2: no",
					"1 1e999 1 2":                "набор 1: ожидалось число, найдено 1e999",
					"1 1.5 5 4":                  "набор 2: no",
					"1 1.5 6 7":                  "набор 2: 6 вне диапазона 1..5",
					"99999999999999999999 1 1 2": "набор 1: 99999999999999999999 вне диапазона 1..3",
					"1 1.5 5":                    "набор 2: вывод кончается слишком рано",
					"1.0 2 1 2":                  "набор 1: ожидалось целое число, найдено 1.0",
					"1 nan 1 2":                  "набор 1: ожидалось число, найдено nan",
				} {
					checkReply(t, command, role, output, want)
				}
			})
		}
	}
}

func checkReply(t *testing.T, command []string, role sheet.Role, output, want string) {
	t.Helper()
	for name, text := range map[string]string{"input": "2\n3\n5\n", "output": output, "answer": ""} {
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	var comment strings.Builder
	cmd := exec.Command(command[0], append(command[1:], "input", "output", "answer")...)
	cmd.Stdin, cmd.Stderr = strings.NewReader(output), &comment
	said, _ := cmd.Output() // the status is looked at below
	if strings.TrimSpace(comment.String()) != want || cmd.ProcessState.ExitCode() != min(len(want), 1) {
		t.Errorf("%q: %s, %q", output, cmd.ProcessState, comment.String())
	}
	if role == sheet.Interactor && want == "" && string(said) != "2\nn 3\nn 5\n" {
		t.Errorf("it says %q", said)
	}
}
