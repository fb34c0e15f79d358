package site

import (
	"bytes"
	"testing"

	"upsolve/internal/hosting"
)

func TestALargeAssetGoesInPieces(t *testing.T) {
	for size, count := range map[int]int{0: 1, maxFileBytes: 1, maxFileBytes + 1: 2, 2*maxFileBytes + 1: 3} {
		s := site{files: map[string][]byte{}, pieces: map[string][]string{}}
		content := bytes.Repeat([]byte("1234567"), size/7+1)[:size]
		s.addAsset("", "a.wasm", content)
		var joined []byte
		for _, name := range s.pieces["a.wasm"] {
			joined = append(joined, s.files[hosting.HashedFolder+name]...)
		}
		if len(s.pieces["a.wasm"]) != count || !bytes.Equal(joined, content) {
			t.Errorf("%d bytes came as %d, in %v", size, len(joined), s.pieces["a.wasm"])
		}
	}
}
