package diagnose

import (
	"cmp"
	"strconv"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// Evidence is what a sandbox in the browser saw of a failed run. web/judge/messages.d.ts describes the fields.
type Evidence struct {
	Check, Report string
	Values        []string
	Address       uint32
	Array         string

	Text     string
	Column   int
	IsDirect bool

	Within     string
	IsInHeader bool

	IsLongNarrow bool

	Exception string
}

// InBrowser completes the result of a run that a sandbox took for a crash or a fault. Other verdicts stand.
func InBrowser(r *judge.Result, e Evidence) {
	r.Within = e.Within
	switch {
	case r.Verdict != judge.Crash && r.Verdict != judge.Faulty:
	case e.Exception != "":
		e.explainPython(r)
	default:
		e.explainCpp(r)
	}
}

// setLimit says that the browser can't do what the program asks, where a judge may.
func setLimit(r *judge.Result, limit judge.Limit) {
	r.Verdict, r.Limit, r.Fault = judge.RuntimeLimit, limit, nil
}

// How Python says that a number doesn't fit a C type that has 32 bits in the browser, and 64 at a judge.
const narrowTypes = `C ssize_t|C long|C unsigned long|unsigned long is|index-sized|'[lL]' format`

func (e Evidence) explainPython(r *judge.Result) {
	classifyCrash(r, language.FindInPage(language.Python), e.Exception, e.Exception+": "+e.Report)
	is := func(exception, message string) bool {
		return e.Exception == exception && pattern.Matches(message, e.Report)
	}
	switch {
	case is("RecursionError", "Stack overflow"): // of the browser's stack, before Python's own limit
		setLimit(r, judge.Recursion)
	case is("RuntimeError", "thread|stack size"):
		setLimit(r, judge.Threads)
	case is("OverflowError", narrowTypes), is("error", narrowTypes): // the second is struct.error
		setLimit(r, judge.WordSize)
	}
	if r.Verdict != judge.Crash && !r.LacksLibrary() {
		r.Detail = ""
	}
}

// Below this address lie no variables: it is the far end of the stack.
const nearNull = 1 << 16

func (e Evidence) explainCpp(r *judge.Result) {
	switch e.Check {
	case "undefined":
		setFault(r, undefinedFault(e.Report))
	case "container":
		setFault(r, libcxxFault(e.Report, e.Values))
	case "address":
		setFault(r, &judge.Fault{Kind: judge.Index})
		if e.Address < nearNull {
			r.Fault.Kind = judge.Null
		}
	}
	switch fault := r.Fault; {
	case fault == nil:
	case needsNarrowLong(fault) && !e.IsLongNarrow:
		setLimit(r, judge.WordSize)
	case fault.Kind == judge.Abort && e.IsDirect:
		// An assert aborts in the library. A trap in the code itself is the optimiser's, and its line means nothing.
		r.Line = 0
	case fault.Kind == judge.Null && r.Line > 0 && !e.IsDirect && !e.IsInHeader:
		// The library follows a null pointer when it is given end(), as in s.erase(s.find(absent)).
		fault.Kind = judge.BadIterator
	case fault.Kind == judge.Index:
		e.nameArray(fault)
	}
	if r.Verdict == judge.Faulty && r.Fault != nil && r.Line > 0 {
		// A container's own check is about the line itself: its v[i], or its v.front().
		isInCall := !e.IsDirect && e.Check != "container" || isInAbs(r.Fault, e.Text, e.Column)
		r.Fault.IsInCall = isInCall && e.Within == "" // which says more
	}
}

// needsNarrowLong reports whether the fault may vanish at a judge, where long has 64 bits.
func needsNarrowLong(fault *judge.Fault) bool {
	const longBits = 64
	if fault.Type != "long" && fault.Type != "unsigned long" {
		return false
	}
	bits, err := strconv.Atoi(fault.Values[0])
	return fault.Kind == judge.Overflow || err == nil && bits >= 0 && bits < longBits
}

func (e Evidence) nameArray(fault *judge.Fault) {
	array, dimensions := arrayForClang(e.Text, e.Column)
	switch {
	case e.Within != "": // the line's own subscript has nothing to do with it
		fault.Name = e.Array
	case e.Check == "container" || e.Check != "address" && e.IsDirect:
		fault.Name = array
	case !e.IsDirect: // the subscript on the line may be sound, and the library's own access at fault
		fault.Name = e.Array
	default:
		fault.Name = cmp.Or(e.Array, array)
		if dimensions == 1 { // only then does the address tell the index
			fault.Values = e.Values
		}
	}
}
