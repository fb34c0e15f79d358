package site

import (
	"bytes"
	"slices"
	"testing"
)

func TestNearDataSegmentsAreJoined(t *testing.T) {
	module := func(data ...byte) []byte {
		return slices.Concat([]byte("\x00asm\x01\x00\x00\x00"), []byte{10, 1, 11}, []byte{11, byte(len(data))}, data, []byte{0, 1, 7})
	}
	got := joinData(module(3,
		0, 0x41, 0xC0, 0, 0x0B, 2, 'a', 'b', // at 64, whose signed form has two bytes
		0, 0x41, 0x80, 8, 0x0B, 1, 'd',
		0, 0x41, 0xC5, 0, 0x0B, 1, 'c'))
	want := module(2,
		0, 0x41, 0xC0, 0, 0x0B, 6, 'a', 'b', 0, 0, 0, 'c',
		0, 0x41, 0x80, 8, 0x0B, 1, 'd')
	if !bytes.Equal(got, want) {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}
