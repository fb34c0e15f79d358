package permalink

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"io"
	"slices"
	"unicode/utf8"

	"upsolve/internal/ints"
	"upsolve/solver"
)

// In a browser, compressing this much takes some ten milliseconds.
const piece = 32 << 10

// pack gives up once the text can't fit any link; what it returns then is too long as well.
func (c Codec) pack(text []byte) string {
	if !utf8.Valid(text) {
		text = bytes.ToValidUTF8(text, []byte("\uFFFD"))
	}
	var packed bytes.Buffer
	deflater := zlib.NewWriter(&packed) // writing to memory can't fail
	for part := range slices.Chunk(ints.UnixLines(text), piece) {
		if base64.RawURLEncoding.EncodedLen(packed.Len()) > BrowserLimit {
			break
		}
		_, _ = deflater.Write(part)
		if len(part) == piece {
			c.pause()
		}
	}
	_ = deflater.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func (c Codec) unpackField(fields map[string]string, key string) ([]byte, *Fault) {
	encoded, given := fields[key]
	if !given {
		return nil, nil
	}
	damaged := &Fault{Damaged, key}
	packed, err := base64.RawURLEncoding.DecodeString(encoded)
	if err != nil {
		return nil, damaged
	}
	// The first pass only counts, so that a link that inflates without end reserves nothing.
	size, err := c.inflate(io.Discard, packed)
	if size > solver.MaxTextBytes {
		return nil, &Fault{Kind: TooLarge}
	}
	if err != nil {
		return nil, damaged
	}
	text := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	if _, err := c.inflate(text, packed); err != nil || !utf8.Valid(text.Bytes()) {
		return nil, damaged
	}
	return ints.UnixLines(text.Bytes()), nil
}

// inflate stops a little past the longest text that the solver takes.
func (c Codec) inflate(to io.Writer, packed []byte) (size int64, err error) {
	source := bytes.NewReader(packed)
	inflater, err := zlib.NewReader(source)
	for err == nil && size <= solver.MaxTextBytes {
		var copied int64
		if copied, err = io.CopyN(to, inflater, 8*piece); err == nil {
			c.pause()
		}
		size += copied
	}
	if errors.Is(err, io.EOF) && source.Len() == 0 {
		return size, nil
	}
	return size, err
}

func (c Codec) pause() {
	if c.Pause != nil {
		c.Pause()
	}
}
