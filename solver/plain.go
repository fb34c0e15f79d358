package solver

import (
	"bytes"

	"upsolve/internal/ints"
)

// plainReader is the fast path, for a valid text in the judge's own layout. At anything else it gives
// up without a word, and the forgiving reader starts over. FuzzPlainAgreesWithForgiving holds the
// two to the same result.
type plainReader struct {
	text   []byte
	offset int
	notes  []Diagnostic
	sawCR  bool
}

func (f *Format) readPlain(in *Input, text []byte) (notes []Diagnostic, ok bool) {
	r := plainReader{text: text}
	in.Params = in.Params[:0]
	for _, param := range f.Params {
		value := r.number(f.Bound(in, param.Max, HardLimit), param.Max == "", Diagnostic{Variable: param.Name})
		if value == 0 || !r.skip(param.separator()) {
			return nil, false
		}
		in.Params = append(in.Params, value)
	}
	count := f.Bound(in, f.Count, 0)
	if count > len(text)/2 {
		return nil, false
	}
	in.Values = reserve(in.Values, count)[:count]
	if !r.values(in.Values, f.Bound(in, f.ValueMax, HardLimit), f.ValueMax == "") || len(bytes.TrimLeft(text[r.offset:], " \r\n")) > 0 {
		return nil, false
	}
	// A note's offsets count LF alone.
	return r.notes, !r.sawCR || len(r.notes) == 0
}

// values takes most in bulk, and one at a time the last few and the first that needs a note.
func (r *plainReader) values(values []int32, bound int, mayNote bool) bool {
	for done := 0; ; done++ {
		bulkBound := bound
		if mayNote {
			bulkBound = JudgeLimit
		}
		count, end := ints.ReadPlain(values[done:len(values)-1], r.text, r.offset, bulkBound)
		done, r.offset = done+count, end

		value := r.number(bound, mayNote, Diagnostic{Ordinal: done + 1})
		values[done], mayNote = int32(value), mayNote && value <= JudgeLimit
		if value == 0 || done == len(values)-1 {
			return value > 0
		}
		if !r.skip(' ') {
			return false
		}
	}
}

// number returns the next number, or 0 if there is none in 1..bound.
func (r *plainReader) number(bound int, mayNote bool, subject Diagnostic) int {
	start, value := r.offset, 0
	for ; r.offset < len(r.text) && r.text[r.offset]-'0' <= 9; r.offset++ {
		if value = value*10 + int(r.text[r.offset]-'0'); value == 0 || value > bound {
			return 0
		}
	}
	if mayNote && value > JudgeLimit {
		note := diagnose(BeyondJudge, r.text, start, r.offset)
		note.Bound, note.Variable, note.Ordinal = JudgeLimit, subject.Variable, subject.Ordinal
		r.notes = append(r.notes, *note)
	}
	return value
}

func (r *plainReader) skip(separator byte) bool {
	if separator == '\n' && r.skip('\r') {
		r.sawCR = true
	}
	if r.offset == len(r.text) || r.text[r.offset] != separator {
		return false
	}
	r.offset++
	return true
}
