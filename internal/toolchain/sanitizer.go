package toolchain

import (
	"iter"
	"strconv"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

var (
	optionalCheckedFlags = []string{
		"-no-pie",                  // older sanitizers clash at random with newer kernels' addresses
		"-fstack-clash-protection", // so that a huge local array overflows the stack, and doesn't leap over its end
		// A pragma may switch these optimisations on, and they mix up the lines.
		"-fno-crossjumping", "-fno-tree-tail-merge",
	}
	sanitizerOptions = []string{
		"ASAN_OPTIONS=" + commonOptions + ":handle_abort=1:detect_leaks=0:detect_stack_use_after_return=0" +
			":alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0:verify_asan_link_order=0" +
			":malloc_context_size=0:quarantine_size_mb=16:print_legend=0",
		"UBSAN_OPTIONS=" + commonOptions + ":print_stacktrace=1",
	}
)

const (
	commonOptions = "symbolize=0:color=never:abort_on_error=0:exitcode=" + reportStatus
	reportStatus  = "86" // tells a sanitizer's report from a program's own words
)

// sanitizerReader turns the checked build's report into a fault and its line.
type sanitizerReader struct {
	*builder
	places sync.Map // by address; shrinking meets the same ones again and again
}

func (s *sanitizerReader) explain(r *judge.Result) {
	if r.Detail == "exit status "+reportStatus {
		s.source.Sanitizer(r, s.placesIn)
	}
}

// placesIn yields the frames of a stack trace that are in the source.
func (s *sanitizerReader) placesIn(stack string) iter.Seq[diagnose.Place] {
	return func(yield func(diagnose.Place) bool) {
		for _, frame := range pattern.Compiled(checkedName+`\+0x([0-9a-f]+)`).FindAllStringSubmatch(stack, -1) {
			address, _ := strconv.ParseUint(frame[1], 16, 64)
			at := s.placeAt(address)
			if at.Line > 0 && !yield(at) {
				return
			}
		}
	}
}

func (s *sanitizerReader) placeAt(address uint64) diagnose.Place {
	at, isKnown := s.places.Load(address)
	if !isKnown {
		at = placeOf(s.path(checkedName), s.source.Name, address)
		s.places.Store(address, at)
	}
	return at.(diagnose.Place)
}
