// Package ticket is the page's one way to tell a stale reply. Whoever starts work that ends later
// takes a ticket, and the reply counts only while that ticket is the latest of its issuer.
package ticket

// Issuer gives out the tickets for one kind of work. The zero value is ready.
type Issuer struct {
	latest int
}

// Ticket stands for a piece of work.
type Ticket struct {
	issuer *Issuer
	number int
}

// Take returns a ticket, and makes the earlier ones stale.
func (i *Issuer) Take() Ticket {
	i.Void()
	return Ticket{issuer: i, number: i.latest}
}

// Void makes every ticket stale.
func (i *Issuer) Void() { i.latest++ }

// IsStale reports whether the work is no longer wanted.
func (t Ticket) IsStale() bool { return t.number != t.issuer.latest }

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
