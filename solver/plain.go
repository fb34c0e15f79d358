package solver

import (
	"bytes"

	"upsolve/internal/ints"
)

// plainReader is the fast path, for a valid text with the judge's own lines, whatever ends and pads
// them. At anything else it gives up without a word, and the forgiving reader starts over.
// FuzzPlainAgreesWithForgiving holds the two to the same result.
type plainReader struct {
	text   []byte
	offset int
	notes  []Diagnostic

	// A note's place is in the decoded text, which has no byte-order mark, and one byte for CRLF.
	line, lineStart, droppedCRs int
}

func (f *Format) readPlain(in *Input, data []byte) (notes []Diagnostic, ok bool) {
	text := bytes.TrimPrefix(data, []byte("\uFEFF"))
	r := plainReader{text: text, line: 1}
	r.skipBlanks()
	in.Params = in.Params[:0]
	for _, param := range f.Params {
		value := r.number(f.Bound(in, param.Max, HardLimit), param.Max == "", param.Name, 0)
		if value == 0 || !r.skipSeparator(param.EndsLine) {
			return nil, false
		}
		in.Params = append(in.Params, value)
	}
	count := f.Bound(in, f.Count, 0)
	if count > len(text)/2 {
		return nil, false
	}
	in.Values = reserve(in.Values, count)[:count]
	if !r.values(in.Values, f.Bound(in, f.ValueMax, HardLimit), f.ValueMax == "") {
		return nil, false
	}
	r.skipBlanks()
	return r.notes, r.offset == len(text)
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

		value := r.number(bound, mayNote, "", done+1)
		values[done], mayNote = int32(value), mayNote && value <= JudgeLimit
		if value == 0 || done == len(values)-1 {
			return value > 0
		}
		if !r.skipSeparator(false) {
			return false
		}
	}
}

// number returns the next number, or 0 if there is none in 1..bound. A note names the variable or the ordinal.
func (r *plainReader) number(bound int, mayNote bool, variable string, ordinal int) int {
	start, value := r.offset, 0
	for ; r.offset < len(r.text) && r.text[r.offset]-'0' <= 9; r.offset++ {
		if value = value*10 + int(r.text[r.offset]-'0'); value == 0 || value > bound {
			return 0
		}
	}
	if mayNote && value > JudgeLimit {
		r.notes = append(r.notes, Diagnostic{
			Kind: BeyondJudge, Bound: JudgeLimit, Variable: variable, Ordinal: ordinal, Text: string(r.text[start:r.offset]),
			Line: r.line, Column: start - r.lineStart + 1, Start: start - r.droppedCRs, End: r.offset - r.droppedCRs,
		})
	}
	return value
}

// skipSeparator reports whether there is one, with a line break in it just if the judge has one.
func (r *plainReader) skipSeparator(endsLine bool) bool {
	offset, line := r.offset, r.line
	r.skipBlanks()
	return r.offset > offset && (r.line > line) == endsLine
}

func (r *plainReader) skipBlanks() {
	for ; r.offset < len(r.text); r.offset++ {
		switch c := r.text[r.offset]; {
		case c == ' ' || c == '\t':
		case c == '\r' && r.offset+1 < len(r.text) && r.text[r.offset+1] == '\n':
			r.droppedCRs++
		case c == '\r' || c == '\n':
			r.line, r.lineStart = r.line+1, r.offset+1
		default:
			return
		}
	}
}
