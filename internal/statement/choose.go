package statement

import (
	"slices"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/figure"
	"upsolve/internal/statement/prose"
	"upsolve/internal/statement/reading"
)

// choose returns the format that reads the samples with the least against it, or nil. Of two alike, the likelier wins.
func choose(doc *document.Document, j *jury) *draft {
	var best *draft
	var tried []reading.Reading
	for _, reader := range []func(*document.Document) []reading.Reading{figure.Read, prose.Read} {
		readings := reader(doc)
		for _, r := range readings {
			d := fit(doc, r, j, nil)
			if d != nil && (best == nil || d.broken < best.broken) {
				best = d
			}
			if best != nil && best.broken == 0 {
				break
			}
		}
		if best != nil {
			return best
		}
		tried = slices.Concat(tried, readings)
	}
	return fallBack(doc, tried, j)
}
