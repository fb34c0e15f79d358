package picture

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
	"upsolve/solver/cuttingout"
)

const (
	barPitch  = 22.0
	barHeight = 16.0
	// Narrower blocks would be all edge, so they are drawn as one.
	narrowestBlock = 3.0
	digitWidth     = 7.0
)

func drawCuttingOut(l wording.Lang, s cuttingout.Scene, differs int) []app.UI {
	return []app.UI{bars(l, s, differs), tries(l, s), array(l, s, differs)}
}

func bars(l wording.Lang, s cuttingout.Scene, differs int) app.UI {
	largest, shownSlots := 1, 0
	for _, bar := range s.Bars {
		largest = max(largest, bar.Count)
	}
	left := 22 + digitWidth*float64(len(strconv.Itoa(s.Bars[len(s.Bars)-1].Value)))
	unit := min((width-left-34-2*digitWidth*float64(len(strconv.Itoa(largest))))/float64(largest), 34)

	var shapes []shape
	for i, bar := range s.Bars {
		y, end := float64(i)*barPitch+3, left+unit*float64(bar.Count)
		shapes = append(shapes, label("value tight end", left-6, y+12, strconv.Itoa(bar.Value)), rectangle("rest", left, y, end-left, barHeight))
		figures := strconv.Itoa(bar.Count)
		if s.Copies > 0 {
			blocks := bar.Count / s.Copies
			shapes = append(shapes, blockRow(left, y, unit*float64(s.Copies), blocks))
			figures += " → " + strconv.Itoa(blocks)
			shownSlots += blocks
		}
		shapes = append(shapes, label("note start", end+6, y+12, figures))
		if bar.Value == differs {
			shapes = append(shapes, differenceMark(8, y+8))
		}
	}
	height := float64(len(s.Bars))*barPitch + 4
	if s.OtherValues > 0 {
		others := l.Say("and {0} more {0|value|values}, none more frequent", s.OtherValues)
		if s.Copies > 0 {
			others += " → " + strconv.Itoa(s.Slots-shownSlots)
		}
		shapes, height = append(shapes, label("note start", 2, height+12, others)), height+barPitch
	}
	caption := l.Say("How often each value occurs")
	if s.Copies > 0 {
		caption = l.Say("Count → whole blocks of {0}; outlines are left over", s.Copies)
	}
	return drawing(l, l.Say("The counts"), caption, height, shapes)
}

// blockRow is one element, however many blocks it shows.
func blockRow(x, y, blockWidth float64, blocks int) shape {
	if blockWidth < narrowestBlock && blocks > 0 {
		blockWidth, blocks = blockWidth*float64(blocks), 1
	}
	commands := "M0 0"
	for i := range blocks {
		commands += "M" + point(x+float64(i)*blockWidth, y) + "h" + number(blockWidth) + "v" + number(barHeight) + "h" + number(-blockWidth) + "z"
	}
	return path("blocks", commands)
}

func tries(l wording.Lang, s cuttingout.Scene) app.UI {
	const top = 20.0
	left, scale := 48.0, s.K
	for _, try := range s.Tries {
		left, scale = max(left, 40+digitWidth*float64(len(strconv.Itoa(try.Copies)))), max(scale, try.Slots)
	}
	figuresAt := width - 22 - digitWidth*float64(len(strconv.Itoa(scale)))
	unit := (figuresAt - 10 - left) / float64(scale)

	var shapes []shape
	for i, try := range s.Tries {
		y, class, sign := top+float64(i)*barPitch+3, "hit", "✓ "
		if try.Slots < s.K {
			class, sign = "fault", "✗ "
		}
		shapes = append(shapes, group("cell "+class+classIf(try.Copies == s.Copies, "current"),
			label("value tight start", 2, y+12, "x = "+strconv.Itoa(try.Copies)),
			rectangle("", left, y, max(unit*float64(try.Slots), 1), barHeight),
			label("note start", figuresAt, y+12, sign+strconv.Itoa(try.Slots)),
		))
	}
	height, needed := top+float64(max(len(s.Tries), 1))*barPitch+6, left+unit*float64(s.K)
	shapes = append(shapes, path("limit", "M"+point(needed, top-4)+"V"+number(height)), label("note", needed, 11, "k = "+strconv.Itoa(s.K)))
	return drawing(l, l.Say("Slots filled, against k"),
		l.Say("x copies work if the blocks reach the line"), height, shapes)
}

func array(l wording.Lang, s cuttingout.Scene, differs int) app.UI {
	var cells []cell
	for _, slot := range s.Array {
		c := cell{index: slot.Index, text: "?", class: "future"}
		if slot.Value > 0 {
			c.text, c.class, c.isDifferent = strconv.Itoa(slot.Value), "hit", slot.Value == differs
		}
		cells = append(cells, c)
	}
	title, caption := l.Say("The array"), l.Say("One block for each slot")
	switch {
	case s.Copies > 0 && s.Slots < s.K:
		caption = l.Say("{0} {0|slot stays|slots stay} empty", s.K-s.Slots)
	case s.Copies > 0 && s.Copies < s.Tries[len(s.Tries)-1].Copies:
		title = l.Say("The array: the answer")
	}
	return grid(l, title, caption, cells, s.K)
}
