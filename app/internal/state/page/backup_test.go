package page

import (
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/language"
)

func (u *user) savesBackup() []byte {
	u.clicks(u.Backup.Save)
	return []byte(u.tab.Downloads["upsolve-"+u.tab.Now().Format(time.DateOnly)+".zip"])
}

func (u *user) opensBackup(packed []byte, wantChanged int) {
	u.t.Helper()
	u.clicks(func() { u.Backup.Open(u.tab.File("a.zip", packed)) })
	expect(u.t, u.Backup.Trouble, "")
	expect(u.t, u.Backup.Changed, wantChanged)
}

func TestABackupBringsEverythingToAnEmptyBrowserOnce(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("time-limit", "soon")
	u.pastesOver("checker", "exit(1)")
	u.clicks(u.box("checker").Clear)
	u.clicks(u.Own.Add)
	u.pastesOver("title", "Gone")
	u.clicks(u.Own.Delete)
	u.follows(cuttingOut)
	for _, box := range [][2]string{{"code", "print(1)"}, {"code", "print(2)"}, {"input", "1 1\n5"}, {"output", "5"}} {
		u.pastesOver(box[0], box[1])
	}
	packed := u.savesBackup()
	u.opensBackup(packed, 0)

	u = newUser(t)
	u.opensBackup(packed, 3)
	expect(t, u.tab.Answer, "5")
	u.reload()
	u.opensBackup(packed, 0)
	u.sees("code", "print(2)")
	u.hasEarlier("code", "print(1)")
	u.sees("output", "5")
	expect(t, u.Judging.Language.ID, language.Python)
	u.follows(ownProblem)
	u.hasProblems("Double", "Gone (deleted)")
	u.sees("time-limit", "soon")
	u.sees("checker", "")
	u.sees("input", "4")
	expect(t, u.Own.IsTrusted(), true)
}

func TestARestoredProblemTakesThePlaceOfABlankOne(t *testing.T) {
	packed := author(t, twin.NewProfile()).savesBackup()
	u := arrive(t, twin.NewProfile().Open(ownProblem))
	u.opensBackup(packed, 1)
	expect(t, u.Own.Restored, 1)
	expect(t, u.Backup.HasTextAside, false)
	u.hasProblems("Double")
	u.reload()
	u.sees("title", "Double")
	u.sees("input", "4")

	u = visit(t, twin.NewProfile(), ownProblem)
	u.pastesOver("code", "print(3)")
	u.opensBackup(packed, 1)
	u.sees("code", "print(3)")
}

func TestABackupOverwritesNothing(t *testing.T) {
	profile := twin.NewProfile()
	u := author(t, profile)
	packed := u.savesBackup()
	u.types("code", " # newer")
	u.clicks(func() { u.Own.OpenZip(u.tab.File("a.zip", packed)) })
	u.hasProblems("Double")
	u.hasEarlier("code", "print(2)")
	expect(t, u.Backup.HasTextAside, true)
	visit(t, profile, ownProblem).sees("code", "print(2) # newer")

	u.types("title", " it")
	u.opensBackup(packed, 1)
	u.opensBackup(packed, 0)
	u.sees("title", "Double it")
	u.hasProblems("Double", "Double it")
}

func TestABackupNeitherTrustsALinkNorRevealsHomework(t *testing.T) {
	u := visit(t, twin.NewProfile(), author(t, twin.NewProfile()).setsHomework())
	u.clicks(u.Own.Trust)
	u.follows(homeworkOn(t, "3 1\n7 7 8"))
	packed := u.savesBackup()
	expect(t, strings.Contains(string(packed), "reference"), false) // among the names of its files

	u = newUser(t)
	u.opensBackup(packed, 2)
	u.sees("input", "3 1\n7 7 8")
	expect(t, u.tab.Answer, "")
	u.follows(ownProblem)
	expect(t, u.Own.Obstacle(), own.NotTrusted)
	expect(t, u.Frame.IsHomework, true)
	u.sees("reference", "print(2 * int(input()))")
}

func TestStorageIsAskedToPersistOnceThereIsCode(t *testing.T) {
	profile := twin.NewProfile()
	u := visit(t, profile, cuttingOut)
	u.types("input", "1")
	expect(t, profile.PersistRequests, 0)
	u.types("code", "a")
	expect(t, u.Backup.MayBeCleared, true)
	u.reload()
	u.types("code", "b")
	expect(t, u.Backup.MayBeCleared && profile.PersistRequests == 1, true)

	profile.Now, profile.GrantsPersistence = profile.Now.Add(24*time.Hour), true
	u.types("code", "c")
	u.types("code", "d")
	u.reload()
	expect(t, !u.Backup.MayBeCleared && profile.PersistRequests == 2, true)
}
