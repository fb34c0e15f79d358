package virtualmemory

import (
	"container/heap"
	"slices"

	"upsolve/solver"
)

// textbook keeps the resident pages in a heap keyed by (last access, page), so the page to evict
// is on top. Time O(n + (m + k) log m), memory O(n).
func textbook(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	pages, frames, accesses := unpack(in)
	h := &pageHeap{pages: scratch.Ints(frames), slot: scratch.Ints(pages + 1), lastAccess: scratch.Ints(pages + 1)}
	for i := range frames {
		h.put(i, int32(i+1)) // ascending order is a heap already
	}

	for time, page := range accesses {
		if h.pages[h.slot[page]] != page {
			h.put(0, page) // a fault: it takes the place of the top page
		}
		h.lastAccess[page] = int32(time + 1)
		heap.Fix(h, int(h.slot[page]))
	}

	slices.Sort(h.pages)
	return append(answer, h.pages...)
}

type pageHeap struct {
	heap.Interface   // Push and Pop are never called: memory is always full
	pages            []int32
	slot, lastAccess []int32 // by page
}

func (h *pageHeap) put(slot int, page int32) { h.pages[slot], h.slot[page] = page, int32(slot) }

func (h *pageHeap) Len() int { return len(h.pages) }

func (h *pageHeap) Less(i, j int) bool {
	a, b := h.pages[i], h.pages[j]
	return h.lastAccess[a] < h.lastAccess[b] || h.lastAccess[a] == h.lastAccess[b] && a < b
}

func (h *pageHeap) Swap(i, j int) {
	a, b := h.pages[i], h.pages[j]
	h.put(i, b)
	h.put(j, a)
}
