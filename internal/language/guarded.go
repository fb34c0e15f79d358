package language

import (
	"slices"
	"strings"

	"upsolve/internal/judge"
)

// guardedNames has, by a library's folder, the names that C++ misses without it. mint is the usual alias of a modint.
var guardedNames = map[string]string{
	"atcoder": `atcoder convolution convolution_ll crt dsu dynamic_modint fenwick_tree floor_sum inv_mod lazy_segtree
		lcp_array mcf_graph mf_graph mint modint modint1000000007 modint998244353 pow_mod scc_graph segtree
		static_modint suffix_array two_sat z_algorithm`,
	"boost": "boost cpp_dec_float_50 cpp_dec_float_100 cpp_int int128_t multiprecision",
}

// How GCC and Clang say that a name is unknown.
var unknownName = []string{
	"was not declared", "has not been declared", "does not name a", "is not a namespace",
	"undeclared identifier", "unknown type name", "no template named",
}

// ExplainGuarded completes a refusal of code that includes a library only if __has_include finds it.
// The compiler then misses the library's names, and not its header. found lists headers that are known to be there.
func (l *Language) ExplainGuarded(r *judge.Result, code string, found ...string) {
	if l.ID != Cpp || r.Verdict != judge.CompileError {
		return
	}
	for _, guard := range strings.Split(code, "__has_include")[1:] {
		header := strings.TrimLeft(guard, " \t(<\"")
		header = header[:max(strings.IndexAny(header, ">\"\n"), 0)]
		folder, _, _ := strings.Cut(header, "/")
		if !slices.Contains(found, header) && missesAnyOf(string(r.Errors), strings.Fields(guardedNames[folder])) {
			l.ExplainMissing(r, header, false)
			return
		}
	}
}

func missesAnyOf(errors string, names []string) bool {
	lines := strings.Split(errors, "\n")
	for i, line := range lines {
		_, said, _ := strings.Cut(line, " error: ")
		if strings.HasPrefix(said, "expected class") && i+1 < len(lines) && derivesFromAny(lines[i+1], names) {
			return true
		}
		_, quoted, _ := strings.Cut(said, "'")
		name, _, _ := strings.Cut(quoted, "'")
		isSaid := func(words string) bool { return strings.Contains(said, words) }
		if slices.Contains(names, name) && slices.ContainsFunc(unknownName, isSaid) {
			return true
		}
	}
	return false
}

// derivesFromAny reads the quoted line, as in "struct A : dsu {", since that error has no name in it.
func derivesFromAny(line string, names []string) bool {
	_, bases, _ := strings.Cut(line, ":")
	bases, _, _ = strings.Cut(bases, "{")
	words := strings.FieldsFunc(bases, func(r rune) bool { return strings.ContainsRune(" \t,:<", r) })
	return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(names, word) })
}
