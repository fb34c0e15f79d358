package solver

import (
	"slices"
	"testing"
)

func TestUnrolledYieldsInOrderUntilTheBreak(t *testing.T) {
	all := []int32{10, 11, 12, 13, 14, 15, 16, 17, 18, 19}
	for length := range len(all) + 1 {
		for stop := range length + 1 {
			var got []int32
			for i, value := range Unrolled(all[:length]) {
				if i == stop {
					break
				}
				got = append(got, value)
			}
			if !slices.Equal(got, all[:stop]) {
				t.Errorf("%d values, a break at %d: %v", length, stop, got)
			}
		}
	}
}
