package solver

import "iter"

// Unrolled is slices.All for a hot loop with a short body, which the compiler then repeats four times.
// Go's WebAssembly takes every jump through one table, so a turn of a loop can cost more than its body.
// A body with a break or a return gains nothing: it jumps at every step.
func Unrolled(values []int32) iter.Seq2[int, int32] {
	return func(yield func(int, int32) bool) {
		i := 0
		for ; i < len(values)-3; i += 4 {
			four := (*[4]int32)(values[i : i+4])
			if !yield(i, four[0]) || !yield(i+1, four[1]) || !yield(i+2, four[2]) || !yield(i+3, four[3]) {
				return
			}
		}
		for i < len(values) && yield(i, values[i]) {
			i++
		}
	}
}
