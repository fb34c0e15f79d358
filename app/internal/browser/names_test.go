//go:build !js

package browser

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/running"
	"upsolve/internal/constants"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/solver"
)

// find returns the first group of a pattern, in a file of web/.
func find(t *testing.T, file, pattern string) string {
	source, err := os.ReadFile("../../../web/" + file)
	if err != nil {
		t.Fatal(err)
	}
	match := regexp.MustCompile(pattern).FindSubmatch(source)
	if match == nil {
		t.Fatalf("%s has no %s", file, pattern)
	}
	return string(match[1])
}

func quoted[T ~string](source string) (names []T) {
	for _, match := range regexp.MustCompile(`[:=] "([^"]+)"`).FindAllStringSubmatch(source, -1) {
		names = append(names, T(match[1]))
	}
	return names
}

func sameInJavaScript[T ~string](t *testing.T, enumeration string, names []T) {
	theirs := quoted[T](find(t, "judge/names.js", `(?s)const `+enumeration+` = Object.freeze\((.*?)\)`))
	if !slices.Equal(slices.Sorted(slices.Values(theirs)), slices.Sorted(slices.Values(names))) {
		t.Errorf("%s is %v in JavaScript, and %v in Go", enumeration, theirs, names)
	}
}

// Python has only the names that it can give, and must use no others.
func withinPython[T ~string](t *testing.T, enumeration string, names []T) {
	members := find(t, "judge/harness.py", `(?s)class `+enumeration+`\(StrEnum\):(.*?)\n\n\n`)
	for _, name := range quoted[T](members) {
		if !slices.Contains(names, name) {
			t.Errorf("Go has no %s %q", enumeration, name)
		}
	}
	uses := regexp.MustCompile(`"` + strings.ToLower(enumeration) + `": (?:` + enumeration + `\.)?([^,}]+)`)
	for _, use := range uses.FindAllStringSubmatch(find(t, "judge/harness.py", `(?s)(.*)`), -1) {
		if !strings.Contains(members, " "+use[1]+" = ") {
			t.Errorf("Python gives the %s %s, which it doesn't enumerate", enumeration, use[1])
		}
	}
}

func TestNamesAreTheSameOnEverySide(t *testing.T) {
	searchesOwn := []judge.Verdict{judge.Skipped, judge.UsesFiles, judge.UsesStreams, judge.BrokenProblem, judge.Unconfirmed}
	runnersVerdicts := slices.DeleteFunc(constants.Of[judge.Verdict](t), func(verdict judge.Verdict) bool {
		return slices.Contains(searchesOwn, verdict) || slices.Contains(constants.Of[solver.Outcome](t), solver.Outcome(verdict))
	})
	limits := slices.DeleteFunc(constants.Of[judge.Limit](t), func(limit judge.Limit) bool { return limit == judge.LongOutput || limit == judge.LargeMemory })
	sameInJavaScript(t, "Verdict", runnersVerdicts)
	sameInJavaScript(t, "Limit", limits)
	sameInJavaScript(t, "Language", []language.ID{language.Cpp, language.Python})
	sameInJavaScript(t, "Step", constants.Of[running.Step](t))
	sameInJavaScript(t, "Mode", constants.Of[judge.Mode](t))
	sameInJavaScript(t, "FaultKind", constants.Of[judge.FaultKind](t))
	sameInJavaScript(t, "WarningKind", constants.Of[judge.WarningKind](t))
	if theirs := find(t, "judge/names.js", `const NO_MEMORY = "(.*)"`); theirs != running.NoMemory {
		t.Errorf("NO_MEMORY is %q in JavaScript", theirs)
	}
	withinPython(t, "FaultKind", constants.Of[judge.FaultKind](t))
	withinPython(t, "Verdict", runnersVerdicts)
	withinPython(t, "Limit", limits)
}

func TestALongTextIsTheSameOnBothSides(t *testing.T) {
	if long := strings.ReplaceAll(find(t, "box/edits.js", `const LONG = ([\d_]+)`), "_", ""); long != strconv.Itoa(field.LongBytes) {
		t.Errorf("JavaScript has %s", long)
	}
}
