// Package ticket is the page's one way to tell a stale reply. Whoever starts work that ends later
// takes a ticket, and the reply counts only while that ticket is the latest of its desk.
package ticket

// Desk gives out the tickets for one kind of work. The zero value is ready.
type Desk struct {
	latest int
}

// Ticket stands for a piece of work.
type Ticket struct {
	desk   *Desk
	number int
}

// Take returns a ticket, and makes the earlier ones stale.
func (d *Desk) Take() Ticket {
	d.Void()
	return Ticket{desk: d, number: d.latest}
}

// Void makes every ticket stale.
func (d *Desk) Void() { d.latest++ }

// IsStale reports whether the work is no longer wanted.
func (t Ticket) IsStale() bool { return t.number != t.desk.latest }

// Guard returns a function that calls done, unless the ticket is stale by then.
func (t Ticket) Guard(done func()) func() {
	return func() {
		if !t.IsStale() {
			done()
		}
	}
}

// Guard is [Ticket.Guard] for a function that takes a reply.
func Guard[Reply any](t Ticket, done func(Reply)) func(Reply) {
	return func(reply Reply) {
		if !t.IsStale() {
			done(reply)
		}
	}
}
