package virtualmemory

import (
	"slices"

	"upsolve/internal/excerpt"
	"upsolve/solver"
)

// Scene is the machine after some of the accesses. Step 0 is the start, step i is access i, and the
// last step sorts the memory.
type Scene struct {
	Pages, Frames, Accesses int
	Done, Faults            int
	Page, Evicted           int // of this step's access, or 0
	IsSorted                bool

	Strip  []Access
	Memory []Resident    // newest first, or ascending if IsSorted
	Disk   []solver.Item // ascending
}

// Access is an element of the input.
type Access struct {
	solver.Item
	IsFault bool // known only if it is done
}

// Resident is a page in memory.
type Resident struct {
	solver.Item
	LastAccess int // from 1; 0 for never
}

const (
	factStart       = "start"
	factHit         = "hit"
	factEvictOldest = "evict-oldest"
	factEvictUnused = "evict-unused"
	factEvictTie    = "evict-tie"
	factEnd         = "end"
)

func explain(in *solver.Input) solver.Explanation {
	var scratch solver.Scratch
	return solver.Explanation{Last: len(in.Values) + 1, Step: func(number, focus int) solver.Step {
		scratch.Reset()
		return step(in, number, focus, &scratch)
	}}
}

// step replays the accesses from the start.
func step(in *solver.Input, number, focus int, scratch *solver.Scratch) solver.Step {
	pages, frames, accesses := unpack(in)
	scene := Scene{Pages: pages, Frames: frames, Accesses: len(accesses), Done: min(number, len(accesses)), IsSorted: number > len(accesses)}
	memory, lastAccess, isFault := newMemory(pages, frames, scratch), scratch.Ints(pages+1), scratch.Bytes(len(accesses))

	narration, unused := solver.NewFact(factStart, frames), frames
	for i, page := range accesses[:scene.Done] {
		evicted := memory.access(page)
		if i+1 == number {
			scene.Page, scene.Evicted = int(page), int(evicted)
			narration = narrate(number, scene.Page, scene.Evicted, int(lastAccess[evicted]), unused)
		}
		if evicted != 0 {
			isFault[i] = 1
			scene.Faults++
		}
		if evicted != 0 && lastAccess[evicted] == 0 || evicted == 0 && lastAccess[page] == 0 {
			unused--
		}
		lastAccess[page] = int32(i + 1)
	}
	if scene.IsSorted {
		narration = solver.NewFact(factEnd, len(accesses))
	}

	for _, i := range excerpt.Indexes(len(accesses), max(scene.Done-1, 0)) {
		scene.Strip = append(scene.Strip, Access{solver.Item{Index: i, Value: int(accesses[i])}, isFault[i] == 1})
	}
	scene.showPages(&memory, lastAccess, int32(focus), scratch)
	return solver.Step{Narration: narration, Scene: scene}
}

func narrate(number, page, evicted, evictedAccess, unused int) solver.Fact {
	switch {
	case evicted == 0:
		return solver.NewFact(factHit, number, page)
	case evictedAccess > 0:
		return solver.NewFact(factEvictOldest, number, page, evicted, evictedAccess)
	case unused == 1:
		return solver.NewFact(factEvictUnused, number, page, evicted)
	default:
		return solver.NewFact(factEvictTie, number, page, evicted, unused)
	}
}

func (s *Scene) showPages(memory *memory, lastAccess []int32, focus int32, scratch *solver.Scratch) {
	resident, disk := scratch.Ints(s.Frames)[:0], scratch.Ints(s.Pages - s.Frames)[:0]
	for page := int32(1); int(page) <= s.Pages; page++ {
		if memory.resident[page] == 0 {
			disk = append(disk, page)
		} else if s.IsSorted {
			resident = append(resident, page)
		}
	}
	for page := memory.newest(); page != 0 && !s.IsSorted; page = memory.older[page] {
		resident = append(resident, page)
	}

	for _, i := range excerpt.Indexes(len(resident), 0, len(resident)-1, slices.Index(resident, focus)) {
		s.Memory = append(s.Memory, Resident{solver.Item{Index: i, Value: int(resident[i])}, int(lastAccess[resident[i]])})
	}
	for _, i := range excerpt.Indexes(len(disk), max(slices.Index(disk, int32(s.Evicted)), 0), slices.Index(disk, focus)) {
		s.Disk = append(s.Disk, solver.Item{Index: i, Value: int(disk[i])})
	}
}

// Answer returns the part of the answer that a last step shows.
func (s Scene) Answer() (items []solver.Item) {
	for _, page := range s.Memory {
		items = append(items, page.Item)
	}
	return items
}
