package why

import (
	"bytes"
	"slices"
	"strconv"

	"upsolve/internal/format/generate"
	"upsolve/internal/problem"
)

// problemsNumbers returns the constants that the program may lack: the bounds, a modulus, and an answer that it often
// misses. The reference's source is no place to look, since it may be hidden.
func problemsNumbers(p *problem.Problem, failing []*test) (numbers []int64) {
	const most = 16
	add := func(number int64) {
		if len(numbers) < most && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
	}
	counts := map[int64]int{}
	for _, t := range failing {
		number, err := strconv.ParseInt(string(bytes.TrimSpace(t.Expected.Answer)), 10, 64)
		if err == nil {
			counts[number]++
		}
		if err == nil && 2*counts[number] > len(failing) {
			add(number)
		}
	}
	for _, number := range generate.HintsIn(bytes.ReplaceAll(p.FormatFile.Content, []byte("^"), []byte("**"))).Numbers {
		add(number)
	}
	for _, number := range generate.HintsIn(p.Statement.Content).Numbers {
		if slices.Contains(usualModuli, number) {
			add(number)
		}
	}
	return numbers
}

var usualModuli = []int64{998244353, 1000000007, 1000000009, 1000003, 10007}
