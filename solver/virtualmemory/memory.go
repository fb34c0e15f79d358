package virtualmemory

import "upsolve/solver"

// memory follows the accesses one by one, for what the answer alone doesn't tell: hits and faults.
// Resident pages form a ring in order of recency, closed by page 0.
type memory struct {
	older, newer []int32
	resident     []byte
}

func newMemory(pages, frames int, scratch *solver.Scratch) memory {
	m := memory{older: scratch.Ints(pages + 1), newer: scratch.Ints(pages + 1), resident: scratch.Bytes(pages + 1)}
	for page := int32(1); page <= int32(frames); page++ {
		m.pushNewest(page)
	}
	return m
}

// access returns the page that had to leave, or 0 for a hit.
func (m *memory) access(page int32) (evicted int32) {
	if m.resident[page] == 1 {
		m.remove(page)
	} else {
		evicted = m.oldest()
		m.remove(evicted)
	}
	m.pushNewest(page)
	return evicted
}

func (m *memory) newest() int32 { return m.older[0] }
func (m *memory) oldest() int32 { return m.newer[0] }

func (m *memory) remove(page int32) {
	m.newer[m.older[page]], m.older[m.newer[page]] = m.newer[page], m.older[page]
	m.resident[page] = 0
}

func (m *memory) pushNewest(page int32) {
	previous := m.newest()
	m.older[page], m.newer[page] = previous, 0
	m.newer[previous], m.older[0] = page, page
	m.resident[page] = 1
}
