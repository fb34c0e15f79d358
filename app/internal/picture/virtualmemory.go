package picture

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
	"upsolve/solver/virtualmemory"
)

func drawVirtualMemory(l wording.Lang, s virtualmemory.Scene, differs int) []app.UI {
	return []app.UI{accessStrip(l, s), memory(l, s, differs), disk(l, s, differs)}
}

func accessStrip(l wording.Lang, s virtualmemory.Scene) app.UI {
	var cells []cell
	for _, access := range s.Strip {
		c := cell{index: access.Index, text: strconv.Itoa(access.Value),
			note: l.Say("#{0}", access.Index+1), class: "future"}
		switch {
		case access.Index >= s.Done:
		case access.IsFault:
			c.note, c.class = l.InContext("memory", "fault"), "fault"
		default:
			c.note, c.class = l.Say("hit"), "hit"
		}
		c.class += classIf(access.Index == s.Done-1 && !s.IsSorted, "current")
		cells = append(cells, c)
	}
	caption := l.Say("{0} of {1} done: {2} {2|fault|faults}, {3} {3|hit|hits}",
		s.Done, s.Accesses, s.Faults, s.Done-s.Faults)
	return grid(l, l.Say("Accesses"), caption, cells, s.Accesses)
}

func memory(l wording.Lang, s virtualmemory.Scene, differs int) app.UI {
	var cells []cell
	for _, page := range s.Memory {
		c := cell{index: page.Index, text: strconv.Itoa(page.Value),
			note: l.Say("#{0}", page.LastAccess), isDifferent: page.Value == differs}
		switch {
		case s.IsSorted:
			c.note, c.class = "", "hit"
		case page.LastAccess == 0:
			c.note = l.Say("never")
		case page.Value == s.Page:
			c.class = "hit current"
		}
		cells = append(cells, c)
	}
	if s.IsSorted {
		return grid(l, l.Say("Memory: the answer"), l.Say("In ascending order"), cells, s.Frames)
	}
	return grid(l, l.Say("Memory, newest first"),
		l.Say("Under each, its last access; the last leaves next"), cells, s.Frames)
}

func disk(l wording.Lang, s virtualmemory.Scene, differs int) app.UI {
	var cells []cell
	for _, page := range s.Disk {
		c := cell{index: page.Index, text: strconv.Itoa(page.Value), class: "future", isDifferent: page.Value == differs}
		if page.Value == s.Evicted {
			c.note, c.class = l.Say("left"), "fault current"
		}
		cells = append(cells, c)
	}
	count := s.Pages - s.Frames
	return grid(l, l.Say("Disk"), l.Say("{0} {0|page|pages} not in memory", count), cells, count)
}
