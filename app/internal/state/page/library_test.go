package page

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/permalink"
	"upsolve/internal/sheet"
	"upsolve/solver/catalog"
)

// chooses is what web/chosen.js does, and lets nothing else happen.
func (u *user) chooses(name, content string) {
	u.Library.Add(u.tab.File(name, fmt.Appendf(nil, "%s\x00%d\x00%s", name, len(content), content)))
}

func (u *user) adds(name, content string) { u.clicks(func() { u.chooses(name, content) }) }

func (u *user) hasInLibrary(want string) {
	u.t.Helper()
	got := ""
	for _, item := range u.Library.Export() {
		got += strings.ReplaceAll(item.Packed, "\x00", " ")
	}
	expect(u.t, strings.TrimSpace(got), want)
}

func (u *user) lastProgram() running.Program {
	return u.tab.Runner.Programs[len(u.tab.Runner.Programs)-1]
}

func TestTheLibraryIsKeptAndSharedByTabs(t *testing.T) {
	profile := twin.NewProfile()
	u, other := visit(t, profile, cuttingOut), visit(t, profile, cuttingOut)
	u.chooses("a.h", "one")
	u.adds("b.py", "two")
	other.hasInLibrary("a.h one b.py two")
	other.adds("a.h", "three")
	u.hasInLibrary("a.h three b.py two")
	u.clicks(func() { u.Library.Remove("python:b.py") })
	other.hasInLibrary("a.h three")
	u.reload()
	u.hasInLibrary("a.h three")
	expect(t, len(profile.Records), 1)

	u.adds("large.h", strings.Repeat("\n", sheet.MaxLibraryBytes))
	expect(t, strings.Contains(u.Library.Notes[0], "at most 8 MiB"), true)
	profile.IsFull = true
	u.adds("a.h", "four")
	u.hasInLibrary("a.h four")
	expect(t, u.Library.IsKept(), false)
	u.reload()
	u.hasInLibrary("a.h three")
}

func TestAReplacedOrRemovedItemCanBeBroughtBack(t *testing.T) {
	u := newUser(t)
	u.adds("a.h", "good")
	u.adds("a.h", "stray")
	u.clicks(u.Library.BringBack)
	u.hasInLibrary("a.h good")
	u.clicks(func() { u.Library.Remove("cpp:a.h") })
	u.clicks(u.Library.BringBack)
	u.reload()
	u.hasInLibrary("a.h good")
}

func TestARunOfAnOwnProblemOutlivesAChangeOfTheLibrary(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.tab.Runner.Program = func(string) string { return "8" }
	u.clicks(u.Judging.RunOnInput)
	u.adds("helper.py", "x = 1")
	expect(t, u.Judging.Single != nil && u.Judging.IsOld, true)
}

func TestTheLibraryKnowsWhatAProblemNeeds(t *testing.T) {
	u := newUser(t)
	u.adds("testlib.h", "")
	u.adds("a.py", "")
	needs := map[string]string{`#include "testlib.h"`: "testlib.h", "from a import b": "a.py", "import abc": ""}
	for code, want := range needs {
		expect(t, u.Library.NeededBy(sheet.Sheet{{Name: string(sheet.Reference), Text: code}}), want)
	}
}

func TestABackupAddsToTheLibraryAndReplacesNothing(t *testing.T) {
	u := newUser(t)
	u.adds("a.h", "one")
	u.adds("b.h", "two")
	packed := u.savesBackup()
	u = newUser(t)
	u.adds("a.h", "mine")
	u.opensBackup(packed, 0)
	u.hasInLibrary("a.h mine b.h two")
	expect(t, strings.Contains(u.Backup.Library.Notes[0], "has another “a.h”"), true)
}

func TestAddingWhatWasMissingGoesOn(t *testing.T) {
	u := coder(t)
	u.tab.Runner.Prepared.Result = judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.MissingFile}
	u.clicks(u.Judging.RunOnInput)
	u.tab.Runner.Prepared.Result = judge.Result{}
	u.adds("helper.py", "x = 1")
	expect(t, u.Judging.Single != nil && !u.Judging.IsOld, true)
	expect(t, (*u.lastProgram().Library)[language.Python][0].String(), "helper.py\x00x = 1\x00")
	u.adds("helper.py", "x = 2")
	expect(t, u.Judging.IsOld, true)
	expect(t, len(u.tab.Runner.Programs), 2)
}

func TestAnotherLibraryHasTheReferenceAskedAgain(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.adds("helper.py", "x = 1")
	u.pauses()
	expect(t, u.lastProgram().Role, sheet.Reference)
	expect(t, u.lastProgram().Library != nil, true)
}

func TestDefinesAreOnlyForARunOnTheInput(t *testing.T) {
	u := coder(t)
	u.Judging.SetDefines("LOCAL, -DA=2 -U ONLINE_JUDGE b")
	u.reload()
	u.tab.Runner.Program = func(string) string { return "1" }
	u.clicks(u.Judging.RunOnInput)
	expect(t, u.lastProgram().Defines, "-DLOCAL -DA=2 -UONLINE_JUDGE -Db")
	expect(t, u.lastProgram().IsLocal, true)
	for _, bad := range []string{"2x", "-O2", "#define", "A.B", "=1", "-UA=1", "ЛОКАЛ"} {
		u.Judging.SetDefines("LOCAL " + bad)
		expect(t, u.Judging.BadDefine(), bad)
	}
	expect(t, u.Judging.IsOld, true)
	u.clicks(u.Judging.RunOnInput)
	expect(t, u.Judging.Status, judging.BadDefines)
	u.Judging.SetDefines("LOCAL")
	u.clicks(u.Judging.FindBug)
	expect(t, u.lastProgram().Defines, "")
	expect(t, u.lastProgram().IsLocal, false)
	u.Judging.SetDefines("DEBUG")
	expect(t, u.Judging.IsOld, false)
}

func TestALongInAHeaderIsTriedOnWindowsToo(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.tab.Runner.Program = func(string) string { return "8" }
	isOnWindows := func(program running.Program) bool { return program.IsOnWindows }
	u.pastesOver("code", "#include \"a.h\"\nint main() {}")
	u.clicks(u.Judging.RunOnInput)
	expect(t, slices.ContainsFunc(u.tab.Runner.Programs, isOnWindows), false)
	u.tab.Runner.Prepared.HasLongInLibrary = true
	u.clicks(u.Judging.RunOnInput)
	expect(t, slices.ContainsFunc(u.tab.Runner.Programs, isOnWindows), true)
}

func TestTheCompilerIsFetchedOnlyForTheUsersOwnCpp(t *testing.T) {
	const code = "#include <cstdio>\nint main() {}"
	shared := permalink.Link{Problem: catalog.Find("sport"), Code: []byte(code), Language: "cpp", Input: []byte("1")}
	address, _ := permalink.Codec{}.Encode("", shared)
	u := visit(t, twin.NewProfile(), strings.TrimPrefix(address, "#"))
	u.sees("code", code)
	u.Judging.SetLanguage(language.Cpp)
	expect(t, slices.Contains(u.tab.Runner.Warmed, language.Cpp), false)
	for _, box := range []string{"code", "reference"} {
		u = visit(t, twin.NewProfile(), ownProblem)
		u.pastesOver(box, "n = int(input())")
		expect(t, slices.Contains(u.tab.Runner.Warmed, language.Cpp), false)
		u.pastesOver(box, code)
		expect(t, slices.Contains(u.tab.Runner.Warmed, language.Cpp), true)
	}
}
