package source

import (
	"strings"

	"upsolve/internal/pattern"
)

// longNames has what stands for the library's constants and types, by size.
var longNames = map[string][2]string{
	"LONG_MAX": {"INT_MAX", "LLONG_MAX"}, "LONG_MIN": {"INT_MIN", "LLONG_MIN"}, "ULONG_MAX": {"UINT_MAX", "ULLONG_MAX"},
	"__LONG_MAX__": {"__INT_MAX__", "__LONG_LONG_MAX__"}, "__SIZEOF_LONG__": {"__SIZEOF_INT__", "__SIZEOF_LONG_LONG__"},
	"LONG_WIDTH": {"INT_WIDTH", "LLONG_WIDTH"}, "ULONG_WIDTH": {"UINT_WIDTH", "ULLONG_WIDTH"},
	"ldiv_t": {"", "lldiv_t"},

	// These are long on Linux.
	"int_fast16_t": {"int16_t", "int64_t"}, "uint_fast16_t": {"uint16_t", "uint64_t"},
	"int_fast32_t": {"int32_t", "int64_t"}, "uint_fast32_t": {"uint32_t", "uint64_t"},
	"INT_FAST32_MAX": {"INT32_MAX", "INT64_MAX"}, "INT_FAST32_MIN": {"INT32_MIN", "INT64_MIN"},
	"UINT_FAST32_MAX": {"UINT32_MAX", "UINT64_MAX"},
}

// longFunctions has the same for its functions. One in brackets is a cast of the result.
var longFunctions = map[string][2]string{
	"stol": {"stoi", "stoll"}, "stoul": {"(unsigned)", "stoull"},
	"atol": {"atoi", "atoll"}, "strtol": {"(signed)", "strtoll"}, "strtoul": {"(unsigned)", "strtoull"},
	"wcstol": {"(signed)", "wcstoll"}, "wcstoul": {"(unsigned)", "wcstoull"},
	"labs": {"abs", "llabs"}, "lround": {"(signed)", "llround"}, "lrint": {"(signed)", "llrint"},
	"lroundl": {"(signed)", "llroundl"}, "lroundf": {"(signed)", "llroundf"},
	"lrintl": {"(signed)", "llrintl"}, "lrintf": {"(signed)", "llrintf"},
	"ldiv": {"", "lldiv"}, "to_ulong": {"", "to_ullong"},
}

const (
	builtin = "__builtin_"
	// The compiler's functions that have an l for long, and what follows it.
	longBuiltins = `^(popcount|parity|clz|ctz|ffs|clrsb|[su](?:add|sub|mul))l(_overflow)?$`
)

// resizeName returns what stands for a token, which is itself unless it names something of long's.
func resizeName(tokens []token, i int, to size) string {
	text, next := tokens[i].text, tokens[i+1].text
	name := strings.TrimPrefix(text, "std::")
	name, isBuiltin := strings.CutPrefix(name, builtin)
	prefix := strings.TrimSuffix(text, name)
	if isBuiltin && pattern.Matches(longBuiltins, name) {
		parts := pattern.Groups(longBuiltins, name)
		return prefix + parts[0] + [...]string{"", "ll"}[to] + parts[1]
	}
	isCalled := next == "(" || next == "\n" // or it ends a macro, which then is
	switch function := longFunctions[name][to]; {
	case longNames[name][to] != "":
		return prefix + longNames[name][to]
	case function == "", !isCalled && prefix == "": // it may be a variable
		return text
	case function[0] != '(':
		return prefix + function
	case isCalled:
		return function + text
	default:
		return text
	}
}
