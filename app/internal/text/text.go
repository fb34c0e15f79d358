// Package text holds a text without saying where. In a browser most stay in JavaScript's memory, so
// that megabytes pass from a paste to the worker, a file or storage without going through the page's.
package text

import "strings"

// Source is bytes that never change.
type Source interface {
	Len() int
	// CopyTo fills part with the bytes from offset on, which must exist.
	CopyTo(part []byte, offset int)
}

// Text is UTF-8 with LF line ends. The zero value is empty.
type Text struct {
	Source Source
}

type memory struct{ data []byte }

func (m *memory) Len() int { return len(m.data) }

func (m *memory) CopyTo(part []byte, offset int) { copy(part, m.data[offset:]) }

// Of returns data as a text. The caller must not change data afterwards.
func Of[Data string | []byte](data Data) Text { return Text{&memory{[]byte(data)}} }

// Len returns the size in bytes.
func (t Text) Len() int {
	if t.Source == nil {
		return 0
	}
	return t.Source.Len()
}

// Read returns a copy of the bytes from start to end, as far as the text has them. It is never nil.
func (t Text) Read(start, end int) []byte {
	start, end = max(start, 0), min(end, t.Len())
	part := make([]byte, max(end-start, 0))
	if len(part) > 0 {
		t.Source.CopyTo(part, start)
	}
	return part
}

// Part returns the bytes from start to end, which must exist, without copying them.
func (t Text) Part(start, end int) Text { return Text{&part{t.Source, start, end}} }

type part struct {
	whole      Source
	start, end int
}

func (p *part) Len() int { return p.end - p.start }

func (p *part) CopyTo(bytes []byte, offset int) { p.whole.CopyTo(bytes, p.start+offset) }

// Excerpt is Read, less any character that the cut would break.
func (t Text) Excerpt(start, end int) string {
	return strings.ToValidUTF8(string(t.Read(start, end)), "")
}

// Bytes returns a copy of the whole text.
func (t Text) Bytes() []byte { return t.Read(0, t.Len()) }

func (t Text) String() string { return string(t.Bytes()) }

// Equal reports whether two texts have the same bytes.
func (t Text) Equal(other Text) bool {
	return t.Len() == other.Len() && t.CommonPrefix(other) == t.Len()
}

// Comparer is a source that can compare itself with others of its kind, where they lie.
type Comparer interface {
	CommonPrefix(other Source) (size int, isComparable bool)
}

// CommonPrefix returns how many bytes two texts share at their start.
func (t Text) CommonPrefix(other Text) int {
	size := min(t.Len(), other.Len())
	if t.Source == other.Source {
		return size
	}
	if comparer, isComparer := t.Source.(Comparer); isComparer {
		shared, isComparable := comparer.CommonPrefix(other.Source)
		if isComparable {
			return shared
		}
	}
	ours, theirs := t.Read(0, size), other.Read(0, size)
	shared := 0
	for shared < size && ours[shared] == theirs[shared] {
		shared++
	}
	return shared
}
