package site

import (
	"encoding/binary"
	"slices"
)

// Zeros up to this many in a row are cheaper, once compressed, than the start of another segment.
const longestGap = 64

// joinData rewrites a module of Go's linker with fewer data segments. The linker cuts its data at
// every eight zeros, and the addresses of 100,000 segments are 6% of the download.
func joinData(module []byte) []byte {
	const headerBytes, dataSection = 8, 11
	for rest := cursor(module[headerBytes:]); len(rest) > 0; {
		start := len(module) - len(rest)
		if id, content := rest.take(1)[0], rest.vector(); id == dataSection {
			return slices.Concat(module[:start], appendVector([]byte{dataSection}, joinSegments(content)), rest)
		}
	}
	return module
}

type segment struct {
	start   []byte // memory 0, and the instructions that give the address
	address int
	data    []byte
}

func readSegments(section cursor) (segments []segment) {
	for range section.number() {
		start := section
		section.take(2)
		address := section.number()
		section.take(1)
		start = start[:len(start)-len(section)]
		segments = append(segments, segment{start, address, slices.Clone(section.vector())})
	}
	slices.SortFunc(segments, func(a, b segment) int { return a.address - b.address })
	return segments
}

func joinSegments(section cursor) []byte {
	var joined []segment
	for _, next := range readSegments(section) {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if gap := next.address - last.address - len(last.data); gap <= longestGap {
				last.data = append(append(last.data, make([]byte, gap)...), next.data...)
				continue
			}
		}
		joined = append(joined, next)
	}
	written := binary.AppendUvarint(nil, uint64(len(joined)))
	for _, s := range joined {
		written = appendVector(append(written, s.start...), s.data)
	}
	return written
}

// cursor is the unread part of a module.
type cursor []byte

func (c *cursor) take(n int) (taken []byte) {
	taken, *c = (*c)[:n], (*c)[n:]
	return taken
}

// number also reads a signed one that isn't negative.
func (c *cursor) number() int {
	value, size := binary.Uvarint(*c)
	c.take(size)
	return int(value)
}

func (c *cursor) vector() []byte { return c.take(c.number()) }

func appendVector(to, content []byte) []byte {
	return append(binary.AppendUvarint(to, uint64(len(content))), content...)
}
