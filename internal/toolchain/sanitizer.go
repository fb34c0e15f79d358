package toolchain

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language/diagnose"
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

// explainChecked turns the checked build's report into a fault and its line.
func (b *builder) explainChecked(r *judge.Result) {
	if r.Detail == "exit status "+reportStatus {
		b.source.Sanitizer(r, checkedName, b.placeAt)
	}
	if b.options.hasNarrowLong && r.Fault != nil && strings.HasSuffix(r.Fault.Type, "int") {
		r.Fault.MayBeLong = true
	}
}

func (b *builder) placeAt(address uint64) diagnose.Place {
	at, isKnown := b.places.Load(address)
	if !isKnown {
		at = placeOf(b.path(checkedName), b.source.Name, address)
		b.places.Store(address, at)
	}
	return at.(diagnose.Place)
}
