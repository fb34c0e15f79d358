package page

import (
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func TestASkeletonKeepsWhatTheBoxHadAndGivesNoVerdict(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Reference) })
	u.pauses()
	code := u.Own.Text("reference")
	if !strings.Contains(code, "\nn = read_int()\n") || u.Own.Rules().Has(sheet.Reference) {
		t.Fatal(code)
	}
	u.isOffered("reference", "print(2 * int(input()))")
	u.clicks(u.Judging.FindBug)
	u.tab.Wait(time.Minute)
	expect(t, u.Judging.Report.Verdict(), judge.Unchecked)

	u.types("reference", "print(2 * n)")
	started := u.Own.Text("reference")
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Reference) })
	u.isOffered("reference", started)
	u.hasEarlier("reference", "print(2 * int(input()))")
}

func TestASkeletonNeedsAFormat(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("format", "n")
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Reference) })
	u.sees("reference", "print(2 * int(input()))")
	expect(t, u.Own.NoSkeleton, sheet.Reference)
}

func TestAnInteractiveStatementGivesNoTestsAndNoGuess(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pasteStatement("", statementWith("Print twice a number.", "This is an interactive problem."), "", "")
	u.reload()
	u.pauses()
	if !u.Own.IsInteractive() || !u.Own.HasNoFormat() || u.Own.SampleText(1).Len() > 0 {
		t.Fatal(u.Own.Sheet())
	}
}

func TestAnInteractorTravelsInALinkAndWaitsForTrust(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("reference", "")
	u.pastesOver("interactor", "print(1)")
	u.clicks(u.Share.Share)
	u.pauses()
	other := visit(t, twin.NewProfile(), u.sharedFragment())
	other.pauses()
	other.sees("interactor", "print(1)")
	expect(t, other.Own.IsTrusted(), false)
	// It is what makes a release that knows no interactors refuse to judge.
	expect(t, other.Own.Text(sheet.Interactive), sheet.Yes)
}

func TestASkeletonTakesTheSolutionsLanguageUnlessOneIsChosen(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(func() { u.Judging.SetLanguage(language.Python) })
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Checker) })
	expect(t, strings.Contains(u.Own.Text("checker"), sheet.UnfinishedPython), true)
	u.clicks(func() { u.Own.SetLanguage(sheet.Checker, language.Cpp) })
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Checker) })
	expect(t, strings.Contains(u.Own.Text("checker"), sheet.UnfinishedCpp), true)
	expect(t, u.Own.Language(sheet.Checker).ID, language.Cpp)
}

func TestASkeletonTakesTheSolutionsLanguageAfterAStatement(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pasteStatement("", statementWith("Print twice a number.", "Double it."), "", "")
	u.pastesOver("code", "print(2 * int(input()))")
	u.pauses()
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Reference) })
	expect(t, strings.Contains(u.Own.Text("reference"), sheet.UnfinishedPython), true)
	expect(t, u.Own.Language(sheet.Reference).ID, language.Python)
}

func TestAnUnfinishedInteractorIsNamedWithItsLine(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("interactor", "import sys\n"+sheet.UnfinishedPython)
	u.clicks(u.Judging.FindBug)
	u.tab.Wait(time.Minute)
	said := wording.English.Breakage(u.Judging.Report.Broken)
	if !strings.Contains(said, "isn't finished") || !strings.Contains(said, "line 2,") {
		t.Error(said)
	}
}

func TestAnInteractorAndASkeletonSurviveAZipAndABackup(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.clicks(func() { u.Own.WriteSkeleton(sheet.Checker) })
	u.pastesOver("interactor", "print(1)")
	parts, backup := u.Own.Sheet(), u.savesBackup()
	u.clicks(u.Own.SaveZip)
	u.clicks(func() { u.Own.OpenZip(u.tab.File("a.zip", []byte(u.tab.Downloads["double.zip"]))) })
	expect(t, len(u.Own.Entries()) == 2 && slices.Equal(u.Own.Sheet(), parts), true)

	u = arrive(t, twin.NewProfile().Open(ownProblem))
	u.opensBackup(backup, 1)
	expect(t, slices.Equal(u.Own.Sheet(), parts), true)
}
