package searcher

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

type fakePage struct {
	fakeCompiler
	kept []Finding
}

func (f *fakePage) Keep(finding Finding) error {
	f.kept = append(f.kept, finding)
	return nil
}

func (*fakePage) Parse(language.ID, string) (string, error) { return "", nil }

// leave returns what the page is left with, after a run of some code has had a verdict.
func leave(t *testing.T, code string, verdict judge.Verdict) (kept []Finding, shown about) {
	page := &fakePage{}
	s := (&searcher{connect: func() Sandboxes { return page }}).newSession(searching.Job{
		Source:   []byte(code),
		Programs: []searching.Program{{Role: sheet.Solution, Handle: 7}, {Role: sheet.Reference, Handle: 8}},
	})
	defer s.queue.stop()
	s.leaveWithPage(&judge.Failure{Input: []byte("1\n"), Result: judge.Result{Verdict: verdict}})
	for _, finding := range page.kept {
		err := json.Unmarshal(finding.About, &shown)
		if err != nil {
			t.Fatal(err)
		}
	}
	return page.kept, shown
}

func TestAFailureIsLeftWithThePage(t *testing.T) {
	kept, shown := leave(t, "\uFEFFa\r\nb\r\n", judge.WrongAnswer)
	resumed := protocol.Unmarshal[packedFinding](kept[0].Packed)
	if !slices.Equal(kept[0].Handles, []int{7, 8}) || string(resumed.Failure.Input) != "1\n" {
		t.Errorf("got the handles %v and the input %q", kept[0].Handles, resumed.Failure.Input)
	}
	if shown.Code != "a\nb\n" || shown.Obstacle != nil {
		t.Errorf("got the code %q and the obstacle %q", shown.Code, shown.Obstacle)
	}
	for word, said := range shown.Words {
		if said[wording.Russian] == said[wording.English] {
			t.Errorf("%s isn't translated", word)
		}
	}
	for _, verdict := range []judge.Verdict{judge.Passed, judge.Depends, judge.RuntimeLimit} {
		if kept, _ := leave(t, "a", verdict); kept != nil {
			t.Errorf("%s is no failure, and was left", verdict)
		}
	}
}

func TestNoFixCanComeOfCodeThatWasCut(t *testing.T) {
	if _, shown := leave(t, strings.Repeat("a", running.CodeBytes-1), judge.Crash); shown.Obstacle == nil {
		t.Error("code whose last letter was cut in two has no obstacle")
	}
}

func TestABrokenReferenceIsNotQuoted(t *testing.T) {
	broken := &judge.Breakage{Kind: judge.NotBuilt, Test: "secret", Run: judge.Result{Errors: []byte("secret")}}
	news := lastNews(stepResult{}, fmt.Errorf("secret: %w", broken))
	if news.Failure == nil || strings.Contains(string(mustMarshal(news)), "secret") {
		t.Errorf("got %s", mustMarshal(news))
	}
}
