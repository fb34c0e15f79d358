package ints

import "strconv"

// AppendLine appends the values, separated by single spaces, and a line end.
func AppendLine(text []byte, values []int32) []byte {
	for i, value := range values {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(value), 10)
	}
	return append(text, '\n')
}
