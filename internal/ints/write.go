package ints

import (
	"encoding/binary"
	"io"
	"math/bits"
	"strconv"
)

// AppendLine appends the values, separated by single spaces, and a line end.
func AppendLine(text []byte, values []int32) []byte {
	if len(values) == 0 {
		return append(text, '\n')
	}
	for {
		end := len(text)
		if room := end + wordSize*len(values); cap(text) < room {
			// Unlike slices.Grow, this doesn't touch the spare bytes, and most of them stay spare.
			text = append(make([]byte, 0, room), text...)
		}
		count, size := writePlain(text[end:cap(text)], values)
		if text = text[:end+size]; count == len(values) {
			break
		}
		text = append(strconv.AppendInt(text, int64(values[count]), 10), ' ')
		values = values[count+1:]
	}
	text[len(text)-1] = '\n'
	return text
}

// WriteLine writes what AppendLine would append, in pieces. A process that writes one answer would
// spend longer on the page faults of a whole buffer than on filling it.
func WriteLine(w io.Writer, values []int32) error {
	var text []byte
	for {
		piece := values[:min(len(values), 8192)]
		values, text = values[len(piece):], AppendLine(text[:0], piece)
		if len(values) > 0 {
			text[len(text)-1] = ' '
		}
		if _, err := w.Write(text); err != nil || len(values) == 0 {
			return err
		}
	}
}

// fourDigits holds the digits of each number, as bytes from 0 to 9, first digit lowest.
var fourDigits [10000]uint32

func init() {
	for n := 1; n < len(fourDigits); n++ {
		fourDigits[n] = fourDigits[n/10]>>8 | uint32(n%10)<<24
	}
}

// writePlain writes each value and a space, up to the first that is negative or has over seven digits.
func writePlain(text []byte, values []int32) (count, size int) {
	for i := range values {
		value := uint64(values[i])
		if value >= 10_000_000 {
			return i, size
		}
		high := value * 109951163 >> 40 // value / 10000
		// The first of the eight digits is always 0, and dropping it makes room for the space.
		word := uint64(fourDigits[high])>>8 | uint64(fourDigits[value-high*10000])<<24
		zeroBits := uint(bits.TrailingZeros64(word|1<<48)) & 56
		binary.LittleEndian.PutUint64(text[size:size+wordSize], (word|(zeros>>8|' '<<56))>>zeroBits)
		size += wordSize - int(zeroBits/8)
	}
	return len(values), size
}
