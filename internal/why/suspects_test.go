package why

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"sync/atomic"
	"testing"

	"upsolve/internal/constants"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/why/mutant"
	"upsolve/solver/catalog"
)

func TestTheLineOfAPerfectEditComesFirstWithTrueCounts(t *testing.T) {
	s := countingWith("above 3", "above 4")
	s.edits = []string{"start 1", "skip 1", "above 5", "above 3"}
	q := New(s.options(t))
	why, err := q.Suspects(t.Context())
	if err != nil || !slices.Equal(linesOf(why), []int{5}) || len(s.judged) > 0 {
		t.Fatalf("got %+v, %v, after %d judgings", why, err, len(s.judged))
	}
	want := judge.Suspect{Line: 5, Evidence: judge.MendsAll}
	for _, test := range q.sieve.tests {
		right, _ := s.meaning.run(s.right, test.In.Text)
		own, _ := s.meaning.run(s.code, test.In.Text)
		if string(right.Output) == string(own.Output) {
			want.Passing.Of++
		} else {
			want.Failing.Of++
			want.Failing.Count++
		}
	}
	if why.Suspects[0] != want || min(want.Failing.Of, want.Passing.Of) < leastOfASort {
		t.Errorf("got %+v, want %+v", why.Suspects[0], want)
	}
}

func TestAPartialMendIsNotNamedBesideAWholeOne(t *testing.T) {
	s := &story{format: "n\n1 <= n <= 300", code: "from 100\nto 200\n", right: "from 200\nto 200\n"}
	s.edits = []string{"to 120", "from 200"}
	s.meaning = func(code *lines, numbers []int) judge.Result {
		from, to := code.number("from"), code.number("to")
		return printed(fmt.Sprint(numbers[0]%3, from <= numbers[0] && numbers[0] < to))
	}
	why, err := New(s.options(t)).Suspects(t.Context())
	if err != nil || !slices.Equal(linesOf(why), []int{1}) {
		t.Errorf("got %+v, %v", why, err)
	}
}

func TestAnEditThatBreaksMoreThanItMendsIsNoEvidence(t *testing.T) {
	edit := &candidate{mended: judge.Share{Count: 47, Of: 56}, broken: judge.Share{Count: 58, Of: 186}}
	if got := (&line{edits: []*candidate{edit}}).suspect(); got.Evidence != "" {
		t.Errorf("got %+v", got)
	}
}

func TestRareFailuresAreGatheredNearTheFirst(t *testing.T) {
	s := countingWith("above 3", "above 778")
	s.right, s.edits = countingWith("above 3", "above 777").code, []string{"start 1", "above 777"}
	options := s.options(t)
	options.Failure = &judge.Failure{Result: judge.Result{Verdict: judge.WrongAnswer}, Input: []byte("3\n1 778 1\n")}
	why, _ := inquire(t, options)
	if len(why.Suspects) != 1 || why.Suspects[0].Failing.Of < 10 {
		t.Errorf("got %+v", why)
	}
}

func TestARareSecondMistakeIsNamedBesideTheFirst(t *testing.T) {
	s := &story{format: "n\n1 <= n <= 300", code: "rare 5\nusual 200\n", right: "rare 0\nusual 300\n"}
	s.edits = []string{"rare 0", "usual 300"}
	s.meaning = func(code *lines, numbers []int) judge.Result {
		isRare, isBeyond := numbers[0] == code.number("rare"), numbers[0] > code.number("usual")
		return printed(fmt.Sprint(isRare, isBeyond))
	}
	options := s.options(t)
	options.Failure.Input = []byte("5\n")
	why, err := New(options).Suspects(t.Context())
	if err != nil || !slices.Equal(linesOf(why), []int{2, 1}) || why.Suspects[1].Failing.Count != 1 {
		t.Errorf("got %+v, %v", why, err)
	}
}

func TestCoverageAloneNamesALine(t *testing.T) {
	s := needleStory("number", "9")
	s.edits = []string{"otherwise word"}
	why, fix := s.inquire(t)
	if !slices.Equal(linesOf(why), []int{2}) || why.Suspects[0].Evidence != judge.RunsInFails {
		t.Fatalf("got %+v", why)
	}
	if s := why.Suspects[0]; s.Failing.Count != s.Failing.Of || s.Passing.Count != 0 || s.Passing.Of < 20 {
		t.Errorf("got %+v", s)
	}
	wantNoRepair(t, fix, judge.NoSmallChange)
}

func TestWeakEvidenceNamesNothing(t *testing.T) {
	s := countingWith("above 3", "above 4")
	s.edits = []string{"start 1", "start 2", "skip 1"}
	why, fix := s.inquire(t)
	if len(why.Suspects) > 0 || why.NoLine != judge.WeakEvidence {
		t.Errorf("got %+v", why)
	}
	wantNoRepair(t, fix, judge.NoSmallChange)
	if fix.Edits != len(s.edits) {
		t.Errorf("%d edits were tried", fix.Edits)
	}
}

func TestACrashAndAnEndlessLoopAreMended(t *testing.T) {
	for _, end := range []judge.Result{{Verdict: judge.Crash, Line: 2}, {Verdict: judge.TimeOut}} {
		s := &story{format: arrayFormat, code: "last 3\nstep 1\n", right: "last 0\nstep 1\n"}
		s.edits = []string{"step 2", "last 2", "last 0"}
		s.meaning = func(code *lines, numbers []int) judge.Result {
			if code.number("last") == numbers[0] {
				return end
			}
			return printed(numbers[1] + code.number("step"))
		}
		why, fix := s.inquire(t)
		if len(why.Suspects) == 0 || why.Suspects[0].Line != 1 {
			t.Errorf("%s: got %+v", end.Verdict, why)
		}
		wantRepair(t, fix, s.right)
	}
}

func TestWhatCannotWorkIsSaid(t *testing.T) {
	s := countingWith("above 3", "above 4")
	s.edits = []string{"above 3"}
	judged := s.options(t)
	for want, change := range map[judge.NoLine]func(*Options){
		judge.OtherLanguage: func(o *Options) { o.Mutate, o.Language = nil, language.Java },
		judge.OfDialogue:    func(o *Options) { o.Problem.Interactor.Content = []byte("talk") },
		judge.OtherFailure:  func(o *Options) { o.Failure.Verdict = judge.TimeOut },
		judge.LargeOnly:     func(o *Options) { o.Failure.Values = 100_000 },
		judge.NoAnswers:     func(o *Options) { o.Problem.Reference.Run = nil },
		judge.Unsteady:      func(o *Options) { o.Program.Run = o.Problem.Reference.Run },
		judge.OddReference:  func(o *Options) { o.Failure.IsAnswerInDoubt = true },
		judge.OnlyChecksFail: func(o *Options) {
			o.Failure.Verdict, o.Program.Run = judge.Faulty, o.Problem.Reference.Run
		},
		judge.FailureInDoubt: func(o *Options) { o.Problem.SeveralAnswers = sheet.Yes },
		judge.Uneditable: func(o *Options) {
			o.Mutate = func(ctx context.Context, p mutant.Program) (mutant.Set, error) {
				p.Code = countingWith("start 0", "start 9").code // so its runs are unlike the real ones
				return s.mutate(ctx, p)
			}
		},
	} {
		options := judged
		options.Problem, options.Failure = new(*judged.Problem), new(*judged.Failure)
		change(&options)
		why, fix := inquire(t, options)
		if why.NoLine != want || len(why.Suspects) > 0 || fix != (judge.Fix{NoRepair: judge.NotTried, NoLine: want}) {
			t.Errorf("got %+v and %+v, want %s", why, fix, want)
		}
	}
}

// parity says whether a number is even, and has one number for which it may say something else.
func parity(code *lines, numbers []int) judge.Result {
	if numbers[0]%7 == 3 && code.get("odd") != "same" {
		return printed(code.get("odd"))
	}
	return printed([]string{"Yes", "No"}[numbers[0]%2])
}

func parityStory(referenceSays string) *story {
	return &story{
		format: "n\n1 <= n <= 10^6", meaning: parity, code: "odd same\n", right: "odd " + referenceSays + "\n",
		samples: []problem.Test{
			{Name: "1", Input: []byte("1\n"), Answer: []byte("No\n")},
			{Name: "2", Input: []byte("2\n"), Answer: []byte("Yes\n")},
		},
	}
}

func TestAMisshapenAnswerIsHeldAgainstTheReference(t *testing.T) {
	for says, isOdd := range map[string]bool{
		"None": true, "": true, "Yes No": true, "inf": true,
		"-1": false, "IMPOSSIBLE": false, "Yes 3": false, "Yes": false,
	} {
		s := parityStory(says)
		s.edits = []string{"odd " + says}
		why, fix := s.inquire(t)
		if isOdd && (why.NoLine != judge.OddReference || why.Oddity != judge.AnswerMisshapen || fix.Repair != nil) ||
			!isOdd && (len(why.Suspects) != 1 || fix.Repair == nil) {
			t.Errorf("%q: got %+v and %+v", says, why, fix)
		}
	}
}

func TestAWordThatTheReferenceSpellsOutIsNotOdd(t *testing.T) {
	for code, isOdd := range map[string]bool{`print("inf")`: false, `best = float("inf")`: true} {
		s := parityStory("inf")
		s.edits = []string{"odd inf"}
		options := s.options(t)
		options.Problem.Reference.Content = []byte(code)
		why, err := New(options).Suspects(t.Context())
		if err != nil || isOdd != (why.NoLine == judge.OddReference) {
			t.Errorf("%s: got %+v, %v", code, why, err)
		}
	}
}

func TestOnlyASureFaultIsHeldAgainstTheReference(t *testing.T) {
	for mayBeMeant, want := range map[bool]judge.Oddity{false: judge.ReferenceFaults, true: ""} {
		s := countingWith("above 3", "above 4")
		s.edits = []string{"start 1"}
		options := s.options(t)
		reference, plain := &options.Problem.Reference, s.meaning.runner(s.right)
		reference.Language = language.OfFile("a.cpp")
		reference.Run = func(call judge.Call) (judge.Result, error) {
			if call.Mode == judge.Checked {
				fault := &judge.Fault{Kind: judge.Overflow, MayBeMeant: mayBeMeant}
				return judge.Result{Verdict: judge.Faulty, Fault: fault}, nil
			}
			return plain(call)
		}
		why, err := New(options).Suspects(t.Context())
		if err != nil || why.Oddity != want {
			t.Errorf("got %+v, %v; want %q", why, err, want)
		}
	}
}

func TestAPanicOverATreeMakesTheCodeUneditable(t *testing.T) {
	options := countingWith("above 3", "above 4").options(t)
	options.Mutate = func(context.Context, mutant.Program) (mutant.Set, error) { panic("no such child") }
	why, _ := inquire(t, options)
	if why.NoLine != judge.Uneditable {
		t.Errorf("got %+v", why)
	}
}

func TestAnUnsteadyReferenceIsNamedOnlyIfNoLineIs(t *testing.T) {
	for _, edits := range [][]string{{"start 1"}, {"above 3"}} {
		s := countingWith("above 3", "above 4")
		s.edits = edits
		options := s.options(t)
		steady, cold := options.Problem.Reference.Run, new(atomic.Int32)
		options.Problem.Reference.Run = func(call judge.Call) (judge.Result, error) {
			if call.MayBeWarm {
				return steady(call)
			}
			return printed(-cold.Add(1)), nil
		}
		why, err := New(options).Suspects(t.Context())
		if isNamed := why.Oddity == judge.ReferenceVaries; err != nil || isNamed != (edits[0] == "start 1") {
			t.Errorf("%v: got %+v, %v", edits, why, err)
		}
	}
}

func TestABuiltInProblemsOracleJudgesTheEdits(t *testing.T) {
	p := problem.BuiltIn(catalog.Find("sport"))
	s := countingWith("above 3", "above 4")
	s.edits = []string{"start 1", "start 0"}
	options := s.options(t)
	s.meaning = func(code *lines, numbers []int) judge.Result {
		if code.get("start") == "0" && numbers[0] == 3 {
			return printed("rubbish")
		}
		return judge.Result{Output: answerOf(p, numbers)}
	}
	options.Problem, options.Program.Run = p, s.meaning.runner(s.code)
	options.Failure = failureOf(t, p, options.Program.Run)
	why, err := New(options).Suspects(t.Context())
	if err != nil || !slices.Equal(linesOf(why), []int{1}) || why.Suspects[0].Evidence != judge.MendsAll {
		t.Errorf("got %+v, %v", why, err)
	}
}

func TestASeedGivesOneResultOnAnyNumberOfCores(t *testing.T) {
	var results []any
	for _, workers := range []int{1, 8} {
		s := countingWith("above 3", "above 4")
		s.edits = []string{"start 1", "above 2", "above 3"}
		options := s.options(t)
		options.Search.Workers = workers
		why, fix := inquire(t, options)
		results = append(results, []any{why, *fix.Repair})
	}
	if !reflect.DeepEqual(results[0], results[1]) {
		t.Errorf("got %+v", results)
	}
}

func TestAStoppedStepEndsAtOnceAndCanBeRepeated(t *testing.T) {
	for _, stage := range constants.Of[judge.WhyStage](t) {
		s := countingWith("above 3", "above 4")
		s.edits = []string{"start 1", "above 3"}
		options := s.options(t)
		ctx, stop := context.WithCancel(t.Context())
		var lateRuns atomic.Int32
		s.meaning = func(code *lines, numbers []int) judge.Result {
			if ctx.Err() != nil {
				lateRuns.Add(1)
			}
			return counting(code, numbers)
		}
		options.Program.Run = s.meaning.runner(s.code)
		options.Progress = func(p judge.WhyProgress) {
			if p.Stage == stage && (p.Done > 0 || stage == judge.MakingEdits) {
				stop()
			}
		}
		q := New(options)
		if _, err := q.Repair(ctx); !errors.Is(err, context.Canceled) || lateRuns.Load() > 0 {
			t.Errorf("stage %d: got %v after %d more runs", stage, err, lateRuns.Load())
		}
		fix, _ := q.Repair(t.Context())
		wantRepair(t, fix, s.right)
	}
}
