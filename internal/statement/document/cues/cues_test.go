package cues_test

import (
	"testing"

	"upsolve/internal/statement/document/cues"
)

func TestCues(t *testing.T) {
	cue := cues.Of("# Some cues.\n\npet  cat|(?i:dog)\npet  кот\npets (?:two )?<pet>s+\n")
	for text, want := range map[string][2]bool{
		"cats": {true, true}, "two DOGss": {true, true}, "котs": {true, true}, "my cats": {true, false},
		"s cat": {false, false}, "two": {false, false},
	} {
		if got := [2]bool{cue.In("pets", text), cue.Is("pets", text)}; got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}
