package page

import (
	"testing"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/permalink"
)

func TestBackUndoesAnEditedLinkAndForwardRedoesIt(t *testing.T) {
	for name, want := range map[string][2]string{"output": {"1 1\n8", "81"}, "input": {"1 1\n81", "8"}} {
		u := newUser(t)
		u.pastesOver("input", "1 1\n5")
		u.follows(link("1 1\n8", "8"))
		u.types(name, "1")
		expect(t, u.tab.Fragment(), cuttingOut)
		u.reload()
		u.goes(-1)
		u.sees("input", "1 1\n5")
		u.sees("output", "")
		u.goes(1)
		u.sees("input", want[0])
		u.sees("output", want[1])
	}
}

func TestBackBetweenProblemsLeavesWorkAlone(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n5")
	u.follows("p=sport")
	expect(t, u.tab.Title, "Sport Is Sport · Upsolve")
	u.follows(cuttingOut)
	u.pastesOver("input", "1 1\n6")
	u.goes(-1)
	u.goes(-1)
	u.sees("input", "1 1\n6")
}

func TestALinkOpensItsTabAndStep(t *testing.T) {
	u := visit(t, twin.NewProfile(), link("1 1\n8", "7"))
	expect(t, u.Frame.Tab, frame.Check)
	u.follows("p=sport&gen=random.50.1&step=2&v=1")
	expect(t, u.Frame.Tab, frame.Explain)
	expect(t, u.Explain.Step.Number, 2)
	expect(t, u.Fields.Input.Draft().Recipe, "random.50.1")
	expect(t, u.tab.Fragment(), "p=sport&gen=random.50.1&step=2&v=1")
}

func TestABrokenLinkIsNamedUntilTheUserMovesOn(t *testing.T) {
	u := newUser(t)
	u.follows("p=cutting-out&in=x")
	expect(t, u.Address.Fault.Kind, permalink.Cut)
	expect(t, u.tab.Answer, "1 2 3")
	u.types("input", " ")
	expect(t, u.Address.Fault, nil)
	expect(t, u.tab.Fragment(), cuttingOut)
}

func TestWhatIsOnItsWayNeverOverwritesTyping(t *testing.T) {
	for name, start := range map[string]func(u *user){
		"a link":           func(u *user) { u.tab.Push(link("1 1\n8")); u.Address.Follow() },
		"a generated link": func(u *user) { u.tab.Push(cuttingOut + "&gen=random.5.1&v=1"); u.Address.Follow(); u.tab.Step() },
		"a generated test": func(u *user) { u.Generate.Submit(5, 1) },
		"a file":           func(u *user) { u.Fields.Input.OpenFile(u.tab.File("a", []byte("1 1\n8"))) },
		"a file, read":     func(u *user) { u.Fields.Input.OpenFile(u.tab.File("a", []byte("1 1\n8"))); u.tab.Step() },
	} {
		t.Run(name, func(t *testing.T) {
			u := newUser(t)
			start(u)
			u.pastesOver("input", "1 1\n5")
			u.sees("input", "1 1\n5")
			expect(t, u.tab.Answer, "5")
			expect(t, u.Share.CanShare(), true)
		})
	}
}

func TestBackFindsADraftThatWasDeletedAsACopy(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n5")
	u.types("output", "5")
	u.follows(link("1 1\n8", "8"))
	u.clicks(u.Fields.Input.BringBack)
	u.clicks(u.Fields.Input.BringBack)
	u.goes(-1)
	u.sees("input", "1 1\n5")
	u.sees("output", "5")
}

func TestBackGivesUpAGeneratedLink(t *testing.T) {
	u := newUser(t)
	u.pastesOver("input", "1 1\n5")
	u.tab.Push(cuttingOut + "&gen=random.5.1&v=1")
	u.Address.Follow()
	u.tab.Step()
	u.goes(-1)
	u.sees("input", "1 1\n5")
	expect(t, u.tab.Answer, "5")
}

func TestGenerateWinsOverAFileChosenBefore(t *testing.T) {
	u := newUser(t)
	u.Fields.Input.OpenFile(u.tab.File("a", []byte("1 1\n8")))
	u.clicks(func() { u.Generate.Submit(5, 1) })
	expect(t, u.Fields.Input.Draft().Recipe, "random.5.1")
}
