package generate

import (
	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
)

// Probe looks for an input, since intervals can't see every contradiction. If it finds none, it returns a refusal
// where it can show that there is none, and otherwise a warning.
func Probe(f *model.Format) (warning, refusal *syntax.Mistake) {
	const tries, small = 100, 10_000
	if exact.Of(small).Less(f.LeastValues()) {
		return nil, nil
	}
	g := New(f, 1, Hints{})
	g.maxWork = model.MaxWork / 10 / tries
	for i := range tries {
		if in, _ := g.Attempt(Size{Length: 1 + i, Values: small}); in != nil || g.wasTooLarge {
			return nil, nil
		}
	}
	every, isAll := Every(f, small)
	switch {
	case len(every) > 0:
		return nil, nil
	case f.Unsettled != nil:
		return nil, f.Unsettled.Source.Unsatisfiable()
	case isAll && g.blamed.Line > 0:
		return nil, g.blamed.Unsatisfiable()
	default:
		return noInputFound(g.blamed), nil
	}
}
