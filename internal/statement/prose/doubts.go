package prose

import (
	"slices"
)

// doubts decides a builder's doubts, in the order in which it meets them.
type doubts struct {
	plan    []bool // which of the first ones go the less likely way
	met     int
	decided map[habit]bool
}

// either returns the likelier answer, unless the plan says otherwise.
func (d *doubts) either(likelier bool) bool {
	d.met++
	return likelier != (d.met <= len(d.plan) && d.plan[d.met-1])
}

// habit is a doubt that a statement settles the same way each time.
type habit struct {
	about    string
	likelier bool
}

// alike is either, for a habit.
func (d *doubts) alike(about string, likelier bool) bool {
	h := habit{about, likelier}
	if _, isDecided := d.decided[h]; !isDecided {
		d.decided[h] = d.either(likelier)
	}
	return d.decided[h]
}

// otherPlans returns those that turn one more doubt, after the planned ones.
func (d *doubts) otherPlans() [][]bool {
	var plans [][]bool
	for kept := range min(d.met-len(d.plan), maxAttempts) {
		plans = append(plans, slices.Concat(d.plan, make([]bool, kept), []bool{true}))
	}
	return plans
}
