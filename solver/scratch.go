package solver

// Scratch lends a method its working memory, and keeps it for the next run. The zero value is ready.
type Scratch struct {
	ints  pool[int32]
	bytes pool[byte]
}

// Ints returns n zeros, which are the caller's until its method returns.
func (s *Scratch) Ints(n int) []int32 { return s.ints.take(n) }

// Bytes returns n zero bytes, which are the caller's until its method returns.
func (s *Scratch) Bytes(n int) []byte { return s.bytes.take(n) }

// Reset takes back all that was lent.
func (s *Scratch) Reset() { s.ints.lent, s.bytes.lent = 0, 0 }

type pool[T any] struct {
	buffers [][]T
	lent    int
}

func (p *pool[T]) take(n int) []T {
	if p.lent == len(p.buffers) {
		p.buffers = append(p.buffers, nil)
	}
	buffer := &p.buffers[p.lent]
	p.lent++
	if cap(*buffer) < n {
		*buffer = make([]T, n)
	} else {
		clear((*buffer)[:n])
	}
	return (*buffer)[:n]
}

// reserve returns an empty slice with room for n elements, reusing buffer if it has that room.
func reserve[T any](buffer []T, n int) []T {
	if cap(buffer) < n {
		return make([]T, 0, n)
	}
	return buffer[:0]
}

// Extend lengthens an answer by n zeros, and returns it and those new elements.
func Extend(answer []int32, n int) (whole, added []int32) {
	if cap(answer)-len(answer) < n {
		whole = make([]int32, len(answer)+n)
		copy(whole, answer)
	} else {
		whole = answer[:len(answer)+n]
		clear(whole[len(answer):])
	}
	return whole, whole[len(answer):]
}
