package trace

import (
	"strconv"
	"strings"

	"upsolve/internal/trace/wire"
)

// Show returns a value on one line. A question mark stands for no value yet, and an ellipsis for what is cut.
func Show(v wire.Value) string {
	switch v.Kind {
	case wire.Unset:
		return "?"
	case wire.Plain:
		return v.Text
	case wire.Text:
		if v.Len > 0 {
			return strconv.Quote(v.Text) + "…"
		}
		return strconv.Quote(v.Text)
	case wire.List:
		return v.Type + "[" + showItems(&v) + "]"
	case wire.Tuple, wire.Struct:
		return v.Type + "(" + showItems(&v) + ")"
	default:
		return v.Type + "{" + showItems(&v) + "}"
	}
}

func showItems(v *wire.Value) string {
	var parts []string
	next := 0
	for i, item := range v.Items {
		label := ""
		if v.Index(i) != next {
			parts, label = append(parts, "…"), strconv.Itoa(v.Index(i))+": "
		}
		if i < len(v.Keys) {
			label = Show(v.Keys[i]) + ": "
		}
		parts, next = append(parts, label+Show(item)), v.Index(i)+1
	}
	if next < v.Len {
		parts = append(parts, "…")
	}
	return strings.Join(parts, ", ")
}
