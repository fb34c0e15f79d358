package trace

import (
	"slices"
	"strconv"

	"upsolve/internal/trace/wire"
)

// marked returns a copy of the new value in which the smallest parts that differ from the old one are marked.
// A container that has lost items, or gained some out of sight, is marked itself.
// Unless wrote is nil, it tells which of the cells that have come into sight have changed.
func marked(old, now wire.Value, wrote [][]int) wire.Value {
	lost := size(&old) - size(&now)
	isOther := old.Kind != now.Kind || old.Type != now.Type || old.Text != now.Text
	// After a loss the other items may only have moved, or come into sight; in a cut set, at any time.
	isShifted := lost > 0 && (old.Len > 0 || isPartOf(&now, &old)) || lost != 0 && now.Kind == wire.Set && now.Len > 0
	if isOther || isShifted {
		now.IsChanged = true
		return now
	}
	before := map[string][]wire.Value{}
	for i, item := range old.Items {
		place := placeOf(&old, i)
		before[place] = append(before[place], item)
	}
	now.Items = slices.Clone(now.Items)
	for i, item := range now.Items {
		place, index := placeOf(&now, i), now.Index(i)
		wasCut := old.Kind == wire.List && index < old.Len
		switch {
		case len(before[place]) > 0:
			now.Items[i], before[place] = marked(before[place][0], item, within(wrote, index)), before[place][1:]
		case wasCut && wrote != nil:
			now.Items[i] = markedAt(item, within(wrote, index))
		case wasCut && lastOfStart(&old) >= 0:
			now.Items[i] = marked(old.Items[lastOfStart(&old)], item, nil) // an array is cut where the rest is the same
		default:
			now.Items[i].IsChanged = true
		}
	}
	isReordered := now.Kind == wire.Map && now.Len == 0 && Show(old) != Show(now)
	now.IsChanged = lost > 0 || (lost < 0 || isReordered) && !slices.ContainsFunc(now.Items, isMarked)
	return now
}

// within returns the paths that lead into an item, less their first index. It is nil if the item is a cell that is
// written, or if nothing is known.
func within(paths [][]int, index int) [][]int {
	if paths == nil {
		return nil
	}
	inner := [][]int{}
	for _, path := range paths {
		if len(path) == 1 && path[0] == index {
			return nil
		}
		if len(path) > 1 && path[0] == index {
			inner = append(inner, path[1:])
		}
	}
	return inner
}

// markedAt marks the cells that the paths lead to, or the whole value for nil. A row of letters has no cells.
func markedAt(v wire.Value, paths [][]int) wire.Value {
	v.IsChanged = paths == nil || len(paths) > 0 && v.Kind == wire.Text
	if !v.IsChanged {
		v.Items = slices.Clone(v.Items)
		for i, item := range v.Items {
			v.Items[i] = markedAt(item, within(paths, v.Index(i)))
		}
	}
	return v
}

// lastOfStart returns the last item before the first that is left out, or -1.
func lastOfStart(v *wire.Value) int {
	last := len(v.Items) - 1
	for last >= 0 && v.Index(last) != last {
		last--
	}
	return last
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

// Part is a part of a variable that a step has changed, such as the a[2] of a.
type Part struct {
	Name  string
	Value wire.Value
}

// Parts returns what is marked in a change.
func (c *Change) Parts() []Part {
	if c.IsGone {
		return nil
	}
	return appendParts(nil, c.Name, c.Value)
}

func appendParts(parts []Part, name string, v wire.Value) []Part {
	if v.IsChanged || v.Kind == wire.Set && isMarked(v) {
		return append(parts, Part{name, v})
	}
	for i, item := range v.Items {
		switch {
		case !isMarked(item):
		case v.Kind == wire.Struct:
			parts = appendParts(parts, name+"."+placeOf(&v, i), item)
		default:
			parts = appendParts(parts, name+"["+placeOf(&v, i)+"]", item)
		}
	}
	return parts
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
