package search

import "slices"

// foresee tells the next order of the short inputs after it. Not so the first tests, where most findings are: none should wait.
func (j *judging) foresee(c *crew, hasTime bool) {
	const longest = 10_000
	first := c.waiting[0].order
	if first.next = nil; !hasTime || !first.skipsChecks || j.slow != nil {
		return
	}
	for _, later := range c.waiting[1:] {
		if o := later.order; o.in != nil && len(o.in.text) <= longest && o.falls == j.stream.reach.falls {
			first.next = append(first.next, o.in.text)
		}
	}
}

// hasRunAhead reports a run of the program that is yet to be looked at. It may be the very hang that used up the time.
func (j *judging) hasRunAhead(c *crew) bool {
	return slices.ContainsFunc(c.waiting, func(w *job) bool { return w.order.in != nil && j.HasRun(w.order.in.text) })
}
