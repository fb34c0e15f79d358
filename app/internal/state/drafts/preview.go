package drafts

import (
	"math/bits"
	"slices"
	"strings"

	"upsolve/app/internal/text"
)

// Preview is a few parts of a text.
type Preview struct {
	Parts []Part
	Lines int // how many the text has, if it is code
}

// Part is a short piece of a text.
type Part struct {
	Line int // from 1, if it is a line of code
	Text string
}

const (
	beginningBytes = 100
	// Of a beginning, this much can be seen even on a phone.
	visibleBytes = 20
	// Code is compared this far; a judge takes no longer source.
	codeBytes            = 64 << 10
	mostLines, lineBytes = 2, 200
)

// beginnings shows the start of each text and, where another starts alike, the place where they part.
func beginnings(drafts []Draft) []Preview {
	previews := make([]Preview, len(drafts))
	for i, draft := range drafts {
		shared := 0
		for j, other := range drafts {
			if j != i {
				shared = max(shared, draft.Text.CommonPrefix(other.Text))
			}
		}
		previews[i].Parts = []Part{oneLine(draft.Text, 0, beginningBytes)}
		if shared > 2*visibleBytes {
			difference := oneLine(draft.Text, shared-visibleBytes/2, shared+visibleBytes)
			previews[i].Parts = []Part{oneLine(draft.Text, 0, visibleBytes), difference}
		}
	}
	return previews
}

func oneLine(t text.Text, start, end int) Part {
	return Part{Text: strings.ReplaceAll(strings.TrimSpace(t.Excerpt(start, end)), "\n", " / ")}
}

// draftSet has a bit for each of the first 64 drafts of a list.
type draftSet uint64

func only(index int) draftSet { return 1 << index }

func (s draftSet) size() int { return bits.OnesCount64(uint64(s)) }

func (s draftSet) first() int { return bits.TrailingZeros64(uint64(s)) }

// tellingLines shows, of each piece of code, the lines that the others lack.
func tellingLines(drafts []Draft) []Preview {
	codes := make([][]string, len(drafts))
	holders := map[string]draftSet{} // the drafts that have a line
	for i, draft := range drafts {
		codes[i] = strings.Split(strings.TrimRight(draft.Text.Excerpt(0, codeBytes), "\n"), "\n")
		for _, line := range codes[i] {
			holders[line] |= only(i)
		}
	}
	previews := make([]Preview, len(drafts))
	for i, lines := range codes {
		previews[i].Lines = len(lines)
		for _, index := range chooseLines(i, codes, holders) {
			shown := text.Of(strings.TrimSpace(lines[index])).Excerpt(0, lineBytes)
			previews[i].Parts = append(previews[i].Parts, Part{Line: index + 1, Text: shown})
		}
	}
	return previews
}

// chooseLines picks lines of one draft until no other draft has them all.
func chooseLines(own int, codes [][]string, holders map[string]draftSet) []int {
	var chosen []int
	alike := (only(len(codes)) - 1) &^ only(own)
	for alike != 0 && len(chosen) < mostLines {
		index, having := rarestLine(codes[own], alike, holders)
		if having == alike {
			// It has no line of its own, so lines were removed or moved: show the place.
			index, having = firstDifferentLine(codes[own], codes[alike.first()]), alike&^only(alike.first())
		}
		chosen, alike = append(chosen, index), having
	}
	slices.Sort(chosen)
	return slices.Compact(chosen)
}

// rarestLine returns the first line that the fewest of the drafts have, and those drafts.
func rarestLine(lines []string, among draftSet, holders map[string]draftSet) (index int, having draftSet) {
	having = among
	for i, line := range lines {
		if strings.TrimSpace(line) != "" && (holders[line]&among).size() < having.size() {
			index, having = i, holders[line]&among
		}
	}
	return index, having
}

func firstDifferentLine(lines, others []string) int {
	i := 0
	for i < len(lines)-1 && i < len(others) && lines[i] == others[i] {
		i++
	}
	return i
}
