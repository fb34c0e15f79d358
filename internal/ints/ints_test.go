package ints

import (
	"bytes"
	"math"
	"slices"
	"strconv"
	"testing"
)

func TestEveryNumberOfSevenDigitsIsWrittenAndReadBack(t *testing.T) {
	const batch = 100_000
	values, read := make([]int32, batch), make([]int32, batch)
	for from := int32(1); from < 10_000_000; from += batch {
		var want []byte
		for i := range values {
			values[i] = min(from+int32(i), 9_999_999)
			want = append(strconv.AppendInt(want, int64(values[i]), 10), ' ')
		}
		if got := AppendLine(nil, values); !bytes.Equal(got[:len(got)-1], want[:len(want)-1]) {
			t.Fatalf("written wrongly from %d", from)
		}
		if count, end := ReadPlain(read, append(want, "a padding of two words"...), 0, Huge); count != batch || end != len(want) || !slices.Equal(read, values) {
			t.Fatalf("read wrongly from %d", from)
		}
	}
}

func TestAppendLineBeyondTheFastPath(t *testing.T) {
	if got := string(AppendLine([]byte("x "), []int32{0, -5, 10_000_000, 7, math.MinInt32})); got != "x 0 -5 10000000 7 -2147483648\n" {
		t.Errorf("%q", got)
	}
}

func TestReadPlainStopsAtAnyOtherByte(t *testing.T) {
	for place := range 16 {
		for other := range 256 {
			text := []byte("1234567 7654321 padding")
			text[place] = byte(other)
			var want []int32
			for _, word := range bytes.Split(text, []byte(" "))[:2] {
				if value, err := strconv.ParseUint(string(word), 10, 32); err == nil && word[0] != '0' && len(word) < wordSize {
					want = append(want, int32(value))
				}
			}
			values := make([]int32, 2)
			if count, _ := ReadPlain(values, text, 0, Huge); !slices.Equal(values[:count], want[:len(want)/2*2]) {
				t.Errorf("%q: read %v", text, values[:count])
			}
		}
	}
}

func TestWriteLineJoinsItsPieces(t *testing.T) {
	for _, count := range []int{0, 1, 8192, 8193, 20_000} {
		var got bytes.Buffer
		values := slices.Repeat([]int32{12}, count)
		if err := WriteLine(&got, values); err != nil || !bytes.Equal(got.Bytes(), AppendLine(nil, values)) {
			t.Errorf("%d values: %v", count, err)
		}
	}
}
