package text

import (
	"strings"
	"testing"
)

func TestCommonPrefix(t *testing.T) {
	long := strings.Repeat("5 ", 100_000)
	for _, c := range []struct {
		a, b string
		want int
	}{
		{"", "1", 0},
		{"1 2", "1 2", 3},
		{"1 2", "1 2 3", 3},
		{long + "1", long + "2", len(long)},
	} {
		if got := Of(c.a).CommonPrefix(Of(c.b)); got != c.want {
			t.Errorf("%.10q and %.10q share %d bytes, want %d", c.a, c.b, got, c.want)
		}
		if got := Of(c.a).Equal(Of(c.b)); got != (c.a == c.b) {
			t.Errorf("%.10q and %.10q: Equal is %v", c.a, c.b, got)
		}
	}
	if !(Text{}).Equal(Of("")) {
		t.Error("the zero text is not empty")
	}
}

func TestReadingStaysWithinTheTextAndItsCharacters(t *testing.T) {
	if got := Of("Ввод").Excerpt(1, 7); got != "во" {
		t.Error(got)
	}
	if got := string(Of("abc").Read(-5, 9)) + string(Of("abc").Read(7, 9)); got != "abc" {
		t.Error(got)
	}
}
