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

// writePlain writes each value and a space, up to the first that is negative or has over seven digits.
func writePlain(text []byte, values []int32) (count, size int) {
	for ; count < len(values); count++ {
		value := uint64(values[count])
		if value >= 10_000_000 {
			break
		}
		// Split into fours, pairs and single digits, each division being a multiplication and a shift.
		high := value * 109951163 >> 40
		word := high | (value-high*10000)<<32
		high = word * 10486 >> 20 & 0x0000007F0000007F
		word = high | (word-high*100)<<16
		high = word * 103 >> 10 & 0x000F000F000F000F
		word = high | (word-high*10)<<8

		// The first of the eight digits is always 0, which makes room for the space.
		word >>= 8
		zeroBits := uint(bits.TrailingZeros64(word|1<<48)) & 56
		binary.LittleEndian.PutUint64(text[size:size+wordSize], (word|zeros>>8|' '<<56)>>zeroBits)
		size += wordSize - int(zeroBits/8)
	}
	return count, size
}
