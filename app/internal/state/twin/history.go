package twin

// History is a tab's history. It implements address.History.
type History struct {
	entries []entry
	at      int
}

type entry struct{ fragment, state string }

// Push adds an entry, as following a link does.
func (h *History) Push(fragment string) {
	h.entries = append(h.entries[:h.at+1], entry{fragment: fragment})
	h.at++
}

// Go moves back or forward, and reports whether there is such an entry.
func (h *History) Go(by int) bool {
	if h.at+by < 0 || h.at+by >= len(h.entries) {
		return false
	}
	h.at += by
	return true
}

// Fragment implements address.History.
func (h *History) Fragment() string { return h.entries[h.at].fragment }

// SetFragment implements address.History.
func (h *History) SetFragment(fragment string) { h.entries[h.at].fragment = fragment }

// State implements address.History.
func (h *History) State() string { return h.entries[h.at].state }

// SetState implements address.History.
func (h *History) SetState(state string) { h.entries[h.at].state = state }
