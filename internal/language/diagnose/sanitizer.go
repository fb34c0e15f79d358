package diagnose

import (
	"cmp"
	"iter"
	"strconv"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// Place is a point in the source, from 1. The column counts bytes. The line is 0 if it isn't known.
type Place struct{ Line, Column int }

// Sanitizer reads the report that ends a checked run on the machine. placesIn gives the places in
// the source that the lines of a stack trace stand for, innermost first.
func (s *Source) Sanitizer(r *judge.Result, placesIn func(stack string) iter.Seq[Place]) {
	s.Abort(r)
	output := string(r.Errors)
	undefined := pattern.Groups(`(?s).*: runtime error: ([^\n]*)(.*)`, output)
	address := pattern.Groups(`(?s)(.*)ERROR: AddressSanitizer: ([\w-]+)(.*)`, output)
	var fault *judge.Fault
	var report string
	var named []string // the line and the column, if the report has them
	switch {
	case address != nil:
		fault, report = addressFault(address[1], address[0], address[2]), address[2]
	case undefined != nil:
		fault, report = undefinedFault(undefined[0]), undefined[1]
		named = pattern.Groups(s.named(language.Source+`:(\d+):(\d+): runtime error: `), output)
	}
	var at Place
	if named == nil {
		at = blame(placesIn(pattern.Find(`((?:\n +#\d+ .*)+)`, report)), fault)
	} else {
		at.Line, _ = strconv.Atoi(named[0])
		at.Column, _ = strconv.Atoi(named[1])
	}
	r.Detail, r.Line = "", at.Line
	setFault(r, fault)
	if fault != nil && fault.Kind == judge.Index {
		// Without an index and a size, it may have been a pointer or an iterator.
		fault.Name = cmp.Or(arrayForGCC(s.Line(at.Line), at.Column, len(fault.Values) > 0), fault.Name)
	}
}

// setFault gives a checked run its verdict.
func setFault(r *judge.Result, fault *judge.Fault) {
	r.Fault = fault
	switch {
	case fault == nil: // the checks broke down, or object to what may be harmless
		r.Verdict, r.Limit = judge.RuntimeLimit, judge.Library
	case fault.Kind != judge.Abort && fault.Kind != judge.StackOverflow:
		r.Verdict = judge.Faulty
	}
}

// blame returns the first place. For a stack overflow it is the most frequent one, which is the recursive call.
func blame(places iter.Seq[Place], fault *judge.Fault) (blamed Place) {
	counts := map[Place]int{}
	for at := range places {
		if fault == nil || fault.Kind != judge.StackOverflow {
			return at
		}
		counts[at]++
		if counts[at] > counts[blamed] {
			blamed = at
		}
	}
	return blamed
}
