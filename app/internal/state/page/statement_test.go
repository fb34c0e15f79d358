package page

import (
	"html"
	"slices"
	"strings"
	"testing"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/twin"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

const doubling = `# Doubling

Time limit: 1 second

Memory limit: 64 megabytes

Print twice a number.

## Constraints

- $1 \le N \le 9$

## Input

> $N$

## Output

Print $2N$.

## Sample Input 1

~~~
1
~~~

## Sample Output 1

~~~
2
~~~
`

// statementWith changes words of doubling, by pairs.
func statementWith(changes ...string) string {
	return strings.NewReplacer(append(changes, "~~~", "```")...).Replace(doubling)
}

// pasteStatement is a paste from the clipboard between two texts, and lets nothing else happen.
func (u *user) pasteStatement(before, plain, markup, after string) {
	u.edit("statement-text", before+plain+after, before+after == "")
	u.Own.StatementPasted(searching.Paste{Start: len(before), End: len(before + plain), HTML: markup})
}

// editsStatement changes words by pairs, with a pause after each.
func (u *user) editsStatement(changes ...string) {
	for change := range slices.Chunk(changes, 2) {
		u.edit("statement-text", strings.Replace(u.tab.Area("statement-text").Text, change[0], change[1], 1), false)
		u.pauses()
	}
}

// student has pasted a statement, and a solution that is right only for 1.
func student(t *testing.T) *user {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pasteStatement("", statementWith(), "", "")
	u.pastesOver("code", "print(2)")
	u.pauses()
	return u
}

func (u *user) hasBound(bound string) {
	u.t.Helper()
	if format := u.Own.Text(sheet.Format); !strings.Contains(format, bound) {
		u.t.Fatalf("the format lacks %q: %s", bound, format)
	}
}

// changedParts names the parts of the summary's lines that no longer hold.
func (u *user) changedParts() string {
	var parts []string
	for _, line := range u.Own.Statement.Summary {
		if !u.Own.Holds(line) {
			parts = append(parts, line.Part)
		}
	}
	return strings.Join(parts, " ")
}

func TestAStatementAndASolutionAreEnoughToStart(t *testing.T) {
	u := student(t)
	u.sees("title", "Doubling")
	u.sees("time-limit", "1s")
	u.sees("sample-answer", "2\n")
	u.sees("input", "1\n")
	u.hasBound("<= 9")
	expect(t, u.tab.Answer, "2")
	expect(t, u.Own.IsCorrected() || u.Own.IsUnfolded, false)
	u.findsAgain(judge.Unchecked)
	u.pastesOver("reference", "print(2 * int(input()))")
	u.findsAgain(judge.WrongAnswer)
}

func TestTheSearcherWarmsUpOnceAndFillsNothing(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	expect(t, len(u.tab.Searchers), 0)
	u.clicks(u.Own.ExpectStatement)
	u.clicks(u.Own.ExpectStatement)
	u.pauses()
	expect(t, u.tab.Searchers[0].Requests, 1)
	expect(t, u.Own.IsBlank(), true)

	u.pasteStatement("", statementWith(), "", "")
	u.pauses()
	u.sees("title", "Doubling")
	expect(t, len(u.tab.Searchers), 1)
}

func TestAFailedWarmUpIsToldOnlyIfAPasteWaits(t *testing.T) {
	for _, hasPasted := range []bool{false, true} {
		u := visit(t, twin.NewProfile(), ownProblem)
		u.Own.ExpectStatement()
		if hasPasted {
			u.pasteStatement("", statementWith(), "", "")
		}
		u.clicks(u.tab.Searchers[0].Fail)
		expect(t, u.Frame.HasSolverFailed, hasPasted)

		u.pasteStatement("", statementWith(), "", "")
		u.pauses()
		u.sees("title", "Doubling")
	}
}

func TestAPressOfTheButtonWaitsForTheReading(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	u.pastesOver("code", "print(2)")
	u.pastesOver("reference", "print(2 * int(input()))")
	u.pauses()
	u.pasteStatement("", statementWith(), "", "")
	u.Judging.FindBug()
	u.tab.Wait(time.Minute)
	verdict, _ := u.Judging.Outcome()
	expect(t, verdict, judge.WrongAnswer)
	u.hasProblems("Doubling")
}

func TestTheClipboardsHTMLIsReadInPlaceOfItsText(t *testing.T) {
	u := visit(t, twin.NewProfile(), ownProblem)
	const markup = `<h1>Doubling</h1><h2>Constraints</h2><p><var>1 \le N \le 10^5</var></p>` +
		`<h2>Input</h2><pre><var>N</var></pre><h2>Sample Input 1</h2><pre>1</pre><h2>Sample Output 1</h2><pre>2</pre>`
	u.pasteStatement("", "Doubling\n1≤N≤105", markup, "")
	u.edit("statement-text", "Doubling\n1≤N≤105\n", false) // before the reading has come
	u.pauses()
	u.hasBound("10^5")
	kept := u.tab.Area("statement-text").Text
	expect(t, strings.Contains(kept, "10^5") && !strings.Contains(kept, "<"), true)
	u.isOffered("statement-text", "")

	// A fragment stays where it is pasted.
	u.pasteStatement(kept+"\n## Note\n\nSee", " 25 ", "<p><var>2^5</var></p>", "here.")
	u.pauses()
	u.sees("statement-text", kept+"\n## Note\n\nSee $2^5$ here.")
	u.hasProblems("Doubling")
}

func TestAPasteThatCannotBeReadStaysAndChangesNothing(t *testing.T) {
	tooLarge := "<pre>" + html.EscapeString(statementWith()) + strings.Repeat(" ", 3<<20) + "</pre>"
	for plain, markup := range map[string]string{"int main() {\n}": "", statementWith("Doubling", "Other"): tooLarge} {
		u := student(t)
		rules := u.Own.Rules()
		u.pasteStatement("", plain, markup, "")
		u.pauses()
		u.sees("statement-text", plain)
		u.isOffered("statement-text", statementWith())
		expect(t, u.Own.Statement.Fault != nil && !u.Own.IsReading && slices.Equal(u.Own.Rules(), rules), true)
	}
}

func TestCorrectionsOutlastANewReading(t *testing.T) {
	u := student(t)
	u.pastesOver("time-limit", "3")
	u.Own.ConfirmTest([]byte("7\n"), nil)
	expect(t, u.changedParts(), sheet.Time)

	u.editsStatement(`\le 9`, `\le 8`, "1 second", "4 seconds", "64", "128", "\n1\n", "\n3\n", "\n2\n", "\n6\n")
	u.hasBound("<= 8")
	u.sees("time-limit", "3")
	u.sees("memory-limit", "128MB")
	expect(t, u.Own.SampleText(1).String()+u.Own.SampleText(2).String(), "3\n7\n")

	u.pastesOver("format", strings.Replace(u.Own.Text(sheet.Format), "<= 8", "<= 7", 1))
	u.pastesOver("sample-answer", "5")
	u.editsStatement(`\le 8`, `\le 6`, "4 seconds", "1 second")
	u.reload()
	u.hasBound("<= 7")
	u.sees("sample-answer", "5")
	expect(t, u.changedParts(), "time format")

	u.clicks(u.Own.UseStatement)
	u.hasBound("<= 6")
	u.sees("time-limit", "1s")
	expect(t, u.Own.AnswerText(1).String()+u.Own.SampleText(2).String()+u.Own.SampleText(3).String(), "6\n7\n")
	expect(t, u.Own.IsCorrected(), false)
}

func TestANewUnreadSentenceReachesAChangedFormat(t *testing.T) {
	u := student(t)
	isUnread := func(want string) {
		t.Helper()
		expect(t, strings.Join(sheet.Unread(u.Own.Text(sheet.Format)), " "), want)
	}
	u.editsStatement(`9$`, "9$\n- $N$ is lucky.")
	u.clicks(func() { u.Own.DismissUnread(0) })
	u.editsStatement(`9$`, "8$\n- $N$ is cute.")
	u.hasBound("<= 8")
	isUnread("$N$ is cute.")

	u.pastesOver("format", "N\n1 <= N <= 7")
	u.editsStatement(`8$`, "6$\n- $N$ is round.")
	u.hasBound("<= 7\n")
	isUnread("$N$ is round.")
}

func TestAStatementInAnotherEncodingIsRefused(t *testing.T) {
	u := student(t)
	box := u.box("statement-text")
	garbled := statementWith("Doubling", "\xd3\xe4\xe2\xee\xe5\xed\xe8\xe5", "\n1\n", "\n3\n")
	u.clicks(func() { box.OpenFile(u.tab.File("a.txt", []byte(garbled))) })
	u.pauses()
	expect(t, box.Trouble.UnreadableLine, 1)
	u.sees("statement-text", statementWith())
	u.hasProblems("Doubling")
}

func TestAnotherStatementStartsAnotherProblem(t *testing.T) {
	other := statementWith("Doubling", "Tripling", "Time limit: 1 second", "", "\n2\n", "\n3\n")
	for name, paste := range map[string]func(*user){
		"over the old one": func(u *user) { u.pasteStatement("", other, "", "") },
		"after it":         func(u *user) { u.pasteStatement(statementWith(), other, "", "") },
		"after Clear and a reload": func(u *user) {
			u.clicks(u.box("statement-text").Clear)
			u.reload()
			u.pasteStatement("", other, "", "")
		},
		"just before a reload": func(u *user) {
			u.pastesOver("statement-text", "Tripling\n\nInput\n\nOne integer.\n\nOutput\n\nThrice that.\n")
			u.reload()
		},
	} {
		t.Run(name, func(t *testing.T) {
			u := student(t)
			u.pastesOver("reference", "print(2 * int(input()))")
			u.pastesOver("checker", "exit(0)")
			old, id := u.Own.Sheet(), u.Own.ID
			paste(u)
			u.pauses()
			u.hasProblems("Doubling", "Tripling")
			expect(t, u.Own.Left.ID, id)
			expect(t, u.Own.Text("reference")+u.Own.Text("checker")+u.Own.Text(sheet.Time), "")
			u.sees("code", "print(2)")
			u.clicks(func() { u.Own.Switch(id) })
			expect(t, slices.Equal(u.Own.Sheet(), old), true)
		})
	}
}

func TestTheSameStatementAgainStaysTheSameProblem(t *testing.T) {
	u := student(t)
	u.pastesOver("reference", "print(2 * int(input()))")
	u.pastesOver("title", "Mine")
	u.pasteStatement(statementWith(), statementWith("Print twice", "Output twice"), "", "")
	u.pauses()
	u.hasProblems("Mine")
	u.sees("statement-text", statementWith("Print twice", "Output twice"))
	u.sees("reference", "print(2 * int(input()))")
}

func TestAStatementTravelsAndIsNotReadOverTheParts(t *testing.T) {
	u := student(t)
	u.pastesOver("format", digitFormat+"n != 5\n")
	u.pastesOver("memory-limit", "")
	want := u.Own.Sheet()
	u.clicks(u.Share.Share)
	u.clicks(u.Own.SaveZip)
	zipped, backup := []byte(u.tab.Downloads["doubling.zip"]), u.savesBackup()
	for name, open := range map[string]func(*user){
		"link":   func(other *user) { other.follows(u.sharedFragment()) },
		"zip":    func(other *user) { other.clicks(func() { other.Own.OpenZip(other.tab.File("a.zip", zipped)) }) },
		"backup": func(other *user) { other.opensBackup(backup, 1) },
	} {
		other := visit(t, twin.NewProfile(), ownProblem)
		open(other)
		other.pauses()
		other.reload()
		other.pauses()
		if got := other.Own.Sheet(); !slices.Equal(got, want) || !other.Own.IsCorrected() {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestAnUnreadSentenceIsAskedAbout(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.pastesOver("format", digitFormat+sheet.UnreadMark+"$n$ is lucky.\n")
	u.findsAgain(judge.Unconfirmed)
	var asked []string
	for range 3 {
		doubtful := u.Judging.Doubtful()
		expect(t, doubtful.Doubt.Kind, judge.UnreadSentence)
		expect(t, slices.Contains(asked, string(doubtful.Input)), false)
		asked = append(asked, string(doubtful.Input))
		u.Judging.RejectInput()
		u.tab.Wait(time.Minute)
	}
	u.pastesOver("format", "# Another format.\n"+u.Own.Text(sheet.Format))
	u.findsAgain(judge.Unconfirmed)
	input := u.Judging.Doubtful().Input
	expect(t, string(input), asked[0])

	u.Own.ConfirmTest(input, nil)
	u.findsAgain(judge.WrongAnswer)
	expect(t, string(u.Judging.Failure.Input), string(input))

	u.Own.DismissUnread(0)
	u.sees("format", "# Another format.\n"+digitFormat)
}

func TestAConfirmedInputCanBeTakenBack(t *testing.T) {
	u := student(t)
	u.pastesOver("reference", "print(2 * int(input()))")
	u.editsStatement(`9$`, "9$\n- $N$ is lucky.")
	u.findsAgain(judge.Unconfirmed)
	u.Own.ConfirmTest(u.Judging.Doubtful().Input, nil)
	u.findsAgain(judge.WrongAnswer)
	expect(t, u.Own.AddedSample([]byte("1\n")), 0)
	expect(t, u.Own.AddedSample(u.Judging.FailingInput()), 2)
	u.Own.DropSample(2)
	expect(t, u.Judging.IsOld, true)
	u.findsAgain(judge.Unconfirmed)
}

func TestAnOutputIsAcceptedOnlyForItsCode(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.Own.SetSetting(sheet.SeveralAnswers, sheet.Yes)
	u.Own.ConfirmTest([]byte("7\n"), nil)
	asked := func(act func()) string {
		act()
		u.tab.Wait(time.Minute)
		return string(u.Judging.Doubtful().Input)
	}
	expect(t, asked(u.Judging.FindBug), "2\n")
	expect(t, asked(u.Judging.AcceptOutput), "7\n")
	expect(t, asked(u.Judging.AcceptOutput) != "7\n", true)
	u.pastesOver("code", "print(2) # mended")
	expect(t, asked(u.Judging.FindBug), "2\n")
}

func TestAnOutputThatMayBeAnotherAnswerCanBeCalledWrong(t *testing.T) {
	u := author(t, twin.NewProfile())
	u.Own.SetSetting(sheet.SeveralAnswers, sheet.Yes)
	for _, run := range []func(){u.Judging.FindBug, u.Judging.RunOnInput} {
		run()
		u.tab.Wait(time.Minute)
		expect(t, u.Judging.Doubtful().Doubt.Kind, judge.OtherAnswer)
		u.Judging.RejectOutput()
		verdict, _ := u.Judging.Outcome()
		expect(t, verdict, judge.WrongAnswer)
		expect(t, u.Own.Limits().SeveralAnswers, sheet.Yes)
	}
}
