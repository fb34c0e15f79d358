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

// ReadPlain reads pairs of numbers in 1..bound into values, for as long as each number is plain digits
// followed by one space. It returns how many numbers it read, and where it stopped; the last few bytes
// of the text are always left. Whatever it stops at is for a careful reader to judge.
func ReadPlain(values []int32, text []byte, offset, bound int) (count, end int) {
	const windowSize = 2*wordSize + 1 // with a byte to spare, the compiler sees that both words fit
	for count < len(values)-1 && offset <= len(text)-windowSize {
		window := (*[windowSize]byte)(text[offset : offset+windowSize])
		first := binary.LittleEndian.Uint64(window[:]) ^ zeros
		firstBits := bitsBeforeSpace(first)
		a := valueOf(first, firstBits)
		if isMisspelt(first, firstBits) || a-1 >= uint64(bound) {
			break
		}
		second := binary.LittleEndian.Uint64(window[firstBits/8+1:]) ^ zeros
		secondBits := bitsBeforeSpace(second)
		b := valueOf(second, secondBits)
		if isMisspelt(second, secondBits) || b-1 >= uint64(bound) {
			break
		}
		values[count], values[count+1] = int32(a), int32(b)
		count, offset = count+2, offset+2+int((firstBits+secondBits)/8)
	}
	return count, offset
}

// In the words that these take, a digit has become a byte from 0 to 9, and a space 0x10.

// bitsBeforeSpace tests just one bit of each byte, since the next number can't start until it is done.
func bitsBeforeSpace(word uint64) uint {
	return uint(bits.TrailingZeros64(word&0x1010101010101010)) & 56
}

// valueOf moves the digits to the top, and sums them in pairs, in fours and in eights.
func valueOf(word uint64, digitBits uint) uint64 {
	value := word << 8 << (56 - digitBits)
	value = value * (10<<8 + 1) >> 8 & 0x00FF00FF00FF00FF
	value = value * (100<<16 + 1) >> 16 & 0x0000FFFF0000FFFF
	return value * (10000<<32 + 1) >> 32
}

// isMisspelt reports a byte that is no digit, a separator that is no space, or a leading zero.
func isMisspelt(word uint64, digitBits uint) bool {
	digits := word << 8 << (56 - digitBits)
	// Adding 0x76 carries into the top bit of a byte above 9.
	return (digits+0x7676767676767676|digits)&0x8080808080808080 != 0 || word>>digitBits&0xFF != ' '^'0' || word&0xFF == 0
}
