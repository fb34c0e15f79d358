package ints

import (
	"encoding/binary"
	"math/bits"
)

// The fast paths treat eight bytes of text as one integer, first byte lowest. Every number within
// the limits has at most seven digits, so it fits together with its separator.
const (
	wordSize = 8
	zeros    = 0x3030303030303030 // '0' in every byte
)

// ReadPlain reads numbers in 1..bound into values, for as long as each is plain digits followed by
// one space. It returns how many it read, and where it stopped; the last few bytes of the text are
// always left. Whatever it stops at is for a careful reader to judge.
func ReadPlain(values []int32, text []byte, offset, bound int) (count, end int) {
	last := len(text) - wordSize
	for ; count < len(values) && offset <= last; count++ {
		// Digits become 0..9; adding 0x76 then carries into the top bit of every other byte.
		word := binary.LittleEndian.Uint64(text[offset:offset+wordSize]) ^ zeros
		digitBits := uint(bits.TrailingZeros64((word+0x7676767676767676|word)&0x8080808080808080)) & 56

		// Moved to the top, the digits are summed in pairs, in fours and in eights.
		value := word << 8 << (56 - digitBits)
		value = value * (10<<8 + 1) >> 8 & 0x00FF00FF00FF00FF
		value = value * (100<<16 + 1) >> 16 & 0x0000FFFF0000FFFF
		value = value * (10000<<32 + 1) >> 32

		if word>>digitBits&0xFF != ' '^'0' || word&0xFF == 0 || value-1 >= uint64(bound) {
			break
		}
		values[count] = int32(value)
		offset += int(digitBits/8) + 1
	}
	return count, offset
}
