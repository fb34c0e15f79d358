package solver

// Explanation tells an answer in steps, numbered from 0 to Last. Steps are worked out when asked
// for, in time linear in the input, and none is stored.
type Explanation struct {
	Last int
	// Step returns a step. What it shows includes the page, type or value focus, unless that is 0.
	Step func(number, focus int) Step
}

// Step is one moment of an explanation.
type Step struct {
	Narration Fact
	Scene     any // the problem's own Scene type, whose size is bounded
}

// Item is an element of a list of which a scene may hold only a part.
type Item struct {
	Index int // in the whole list, from 0
	Value int
}
