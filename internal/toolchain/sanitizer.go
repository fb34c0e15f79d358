package toolchain

import (
	"strconv"
	"sync"

	"upsolve/internal/judge"
)

var (
	checkedFlags = []string{
		"-O1", "-g1", "-w", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls",
		"-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,null,return",
		"-fno-sanitize-recover=all", "-fno-sanitize-address-use-after-scope",
		"-D_GLIBCXX_ASSERTIONS", "support/checks.c",
	}
	optionalCheckedFlags = []string{
		"-no-pie",                                   // older sanitizers clash at random with newer kernels' addresses
		"-fstack-clash-protection",                  // so that a huge local array overflows the stack, and doesn't leap over its end
		"-fno-crossjumping", "-fno-tree-tail-merge", // which a pragma may switch on, and which mix up the lines
	}
	sanitizerOptions = []string{
		"ASAN_OPTIONS=" + commonOptions + ":handle_abort=1:detect_leaks=0:detect_stack_use_after_return=0:alloc_dealloc_mismatch=0" +
			":new_delete_type_mismatch=0:detect_odr_violation=0:verify_asan_link_order=0:malloc_context_size=0:quarantine_size_mb=16:print_legend=0",
		"UBSAN_OPTIONS=" + commonOptions + ":print_stacktrace=1",
	}
)

const (
	commonOptions = "symbolize=0:color=never:abort_on_error=0:exitcode=" + reportStatus
	reportStatus  = "86" // tells a sanitizer's report from a program's own words
)

// sanitizerReader turns the checked build's last words into a fault and its line.
type sanitizerReader struct {
	*workshop
	places sync.Map // by address; shrinking meets the same ones again and again
}

func (s *sanitizerReader) explain(r *judge.Result) {
	if r.Detail != "exit status "+reportStatus {
		return
	}
	s.explainAbort(r)
	output := string(r.Errors)
	undefined := groups(`(?s).*: runtime error: ([^\n]*)(.*)`, output)
	address := groups(`(?s)(.*)ERROR: AddressSanitizer: ([\w-]+)(.*)`, output)
	var fault *judge.Fault
	var at place
	switch {
	case address != nil:
		fault = addressFault(address[1], address[0], address[2])
		at = s.blame(address[2], fault)
	case undefined != nil:
		fault = undefinedFault(undefined[0])
		at = s.blame(undefined[1], fault)
		named := groups(s.namePattern()+`:(\d+):(\d+): runtime error: `, output)
		if named != nil {
			at = place{number(named[0]), number(named[1])}
		}
	}
	r.Detail, r.Fault, r.Line = "", fault, at.line
	switch {
	case fault == nil: // the checks broke down, or object to what may be harmless
		r.Verdict, r.Limit = judge.RuntimeLimit, judge.Library
	case fault.Kind != judge.Abort && fault.Kind != judge.StackOverflow:
		r.Verdict = judge.Faulty
		s.nameArray(fault, at)
	}
}

func (s *sanitizerReader) nameArray(fault *judge.Fault, at place) {
	if fault.Kind != judge.Index {
		return
	}
	line := s.line(at.line)
	name := subscriptedAt(line, at.column)
	if name == "" && len(fault.Values) > 0 { // so it was a subscript, and not a pointer or an iterator
		name = onlySubscripted(line)
	}
	if name != "" {
		fault.Name = name
	}
}

// blame returns the first place of a report's stack that is in the source. For a stack overflow it
// is the most frequent one, which is the recursive call.
func (s *sanitizerReader) blame(report string, fault *judge.Fault) (blamed place) {
	stack := find(`((?:\n +#\d+ .*)+)`, report)
	counts := map[place]int{}
	for _, frame := range compiled(checkedName+`\+0x([0-9a-f]+)`).FindAllStringSubmatch(stack, -1) {
		address, _ := strconv.ParseUint(frame[1], 16, 64)
		at := s.placeAt(address)
		if at.line == 0 {
			continue
		}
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

func (s *sanitizerReader) placeAt(address uint64) place {
	at, isKnown := s.places.Load(address)
	if !isKnown {
		at = placeOf(s.path(checkedName), s.name, address)
		s.places.Store(address, at)
	}
	return at.(place)
}
