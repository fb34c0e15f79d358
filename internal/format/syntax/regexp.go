package syntax

import (
	"regexp"
	"sync"
)

// LazyRegexp compiles on first use. At the start, this package's would add a tenth to every upsolve solve.
func LazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}
