package words_test

import (
	"strings"
	"testing"

	"upsolve/internal/statement/words"
)

var grammar = words.Grammar{Rules: map[string]string{"names": `name:$ (,|and name:$)*`}}

func TestPhrasesMatchAndCapture(t *testing.T) {
	const none = "no match"
	for _, c := range []struct{ phrase, sentence, want string }{
		{`[the] line|row has # integer~ <names>`, "Row has two integers $n$ and $m$.", "n m"},
		{`(a b | c) name:$|#?`, "c 5", "5"},
		{`(a b | c) name:$|#?`, "c", ""},
		{`name:_* \( ... \) END`, "so far (and no more)", "so far"},
		{`name:... , ...`, "up, down, left", "up"},
		{`(name:% stop | % name:@)`, "go `on`", "on"},
		{`name:(!and %)+ ...`, "this or that and those", "this or that"},
		{`n`, "$n$", none},
		{`line`, "line by line", none},
		{strings.Repeat("... ", 20) + "never", strings.Repeat("word ", 200), none},
	} {
		got := none
		if match := grammar.Whole(c.phrase, words.Split(c.sentence)); match != nil {
			got = match.Text("name")
		}
		if got != c.want {
			t.Errorf("%s on %q: %q, want %q", c.phrase, c.sentence, got, c.want)
		}
	}
}

func TestAMatchKnowsItsPlace(t *testing.T) {
	tokens := words.Split("all $a$, $b$ differ")
	if grammar.Prefix(`<names>`, tokens) != nil {
		t.Error("a prefix matched after the start")
	}
	match := grammar.Find(`<names>`, tokens)
	rest, without := words.Join(match.Rest()), words.Join(match.Without())
	if rest != "differ" || without != "all differ" {
		t.Errorf("the rest is %q, and without the match %q", rest, without)
	}
}
