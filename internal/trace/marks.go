package trace

import (
	"slices"
	"strconv"

	"upsolve/internal/trace/wire"
)

// marked returns a copy of the new value in which the smallest parts that differ from the old one are marked, and
// whether it shows anything else than the old one did. A container that has lost an item is marked itself.
func marked(old, now wire.Value) (wire.Value, bool) {
	if old.Kind != now.Kind || old.Type != now.Type || old.Text != now.Text {
		now.IsChanged = true
		return now, true
	}
	before := map[string][]wire.Value{}
	for i, item := range old.Items {
		place := placeOf(&old, i)
		before[place] = append(before[place], item)
	}
	lost := size(&old) - size(&now)
	if lost > 0 && now.Len == 0 && isPartOf(&now, &old) {
		now.IsChanged = true // the other items have only moved
		return now, true
	}
	now.Items = slices.Clone(now.Items)
	differs := lost != 0 || len(old.Items) != len(now.Items)
	for i := range now.Items {
		place := placeOf(&now, i)
		if len(before[place]) == 0 {
			// An item of a cut value may have been there, out of sight.
			now.Items[i].IsChanged, differs = true, true
			continue
		}
		item, itemDiffers := marked(before[place][0], now.Items[i])
		now.Items[i], differs, before[place] = item, differs || itemDiffers, before[place][1:]
	}
	now.IsChanged = lost > 0 || lost < 0 && !slices.ContainsFunc(now.Items, isMarked)
	return now, differs
}

func isMarked(v wire.Value) bool { return v.IsChanged || slices.ContainsFunc(v.Items, isMarked) }

func size(v *wire.Value) int { return max(v.Len, len(v.Items)) }

// placeOf tells which item of another value stands for the same thing.
func placeOf(v *wire.Value, item int) string {
	switch {
	case v.Kind == wire.Set:
		return Show(v.Items[item])
	case item < len(v.Keys):
		return Show(v.Keys[item])
	default:
		return strconv.Itoa(v.Index(item))
	}
}

// isPartOf reports whether a list is another one, less some items.
func isPartOf(part, whole *wire.Value) bool {
	if part.Kind != wire.List {
		return false
	}
	rest := part.Items
	for _, item := range whole.Items {
		if len(rest) > 0 && Show(rest[0]) == Show(item) {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}
