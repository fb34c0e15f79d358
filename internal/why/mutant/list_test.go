package mutant

import (
	"slices"
	"testing"
)

func TestLikeliest(t *testing.T) {
	edit := func(oddness, start int, text string) Edit {
		return Edit{Oddness: oddness, Changes: []Change{{start, 2, text}}}
	}
	edits := []Edit{edit(9, 1, "e"), edit(5, 0, "ac"), edit(3, 1, "c"), edit(0, 1, "b"), edit(7, 1, "d")}
	var got []int
	likeliest, _ := Likeliest("ab", edits, 2)
	for _, kept := range likeliest {
		got = append(got, kept.Oddness)
	}
	if !slices.Equal(got, []int{3, 7}) {
		t.Error(got)
	}
}
