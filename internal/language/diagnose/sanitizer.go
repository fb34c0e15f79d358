package diagnose

import (
	"cmp"
	"math/big"
	"strconv"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// Place is a point in the source, from 1. The column counts bytes. The line is 0 if it isn't known.
type Place struct {
	Line, Column int
	Depth        Depth // of what happened, below that point
}

// Depth says whose code lies between a line of the source and what happened.
type Depth int

// The depths.
const (
	InSource  Depth = iota
	InLibrary       // only the standard library's
	InHeader        // that of some other header
)

// Sanitizer reads the report that ends a checked run on the machine. placeAt looks up an address of the executable.
func (s *Source) Sanitizer(r *judge.Result, executable string, placeAt func(address uint64) Place) {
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
		at = blame(report, fault, executable, placeAt)
	} else {
		at.Line, _ = strconv.Atoi(named[0])
		at.Column, _ = strconv.Atoi(named[1])
	}
	r.Detail, r.Line = "", at.Line
	setFault(r, fault)
	if fault == nil || at.Line == 0 {
		return
	}
	line, array := s.Line(at.Line), ""
	// A container's own check is about the line itself: its v[i], or its v.front().
	isOfContainer := address != nil && address[1] == "ABRT"
	if fault.Kind == judge.Index && at.Depth != InHeader {
		// Without an index and a size, it may have been a pointer or an iterator.
		isSubscript := len(fault.Values) > 0 && (at.Depth == InSource || isOfContainer)
		array = arrayForGCC(line, at.Column, isSubscript)
	}
	fault.Name = cmp.Or(array, fault.Name)
	isInLibrary := at.Depth == InLibrary && !isOfContainer && array == "" && fault.Kind != judge.StackOverflow
	fault.IsInCall = at.Depth == InHeader || isInLibrary || isInAbs(fault, line, at.Column)
}

// isInAbs recognises abs(INT_MIN), which compilers check as if the line had a minus of its own.
func isInAbs(fault *judge.Fault, line string, column int) bool {
	at := min(max(column-1, 0), len(line))
	// Clang points at the argument, which may be a difference.
	isOwnMinus := strings.HasPrefix(line[at:], "-") && !pattern.Matches(`[\w)\]]\s*$`, line[:at])
	isNegation := fault.Operator == "-" && len(fault.Values) == 1
	return isNegation && !isOwnMinus && pattern.Matches(`\bl*abs\s*\(`, line)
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

// blame returns the first place of a report's stack that is in the source. For a stack overflow it is the most
// frequent one, which is the recursive call.
func blame(report string, fault *judge.Fault, executable string, placeAt func(uint64) Place) (blamed Place) {
	stack, counts := pattern.Find(`((?:\n +#\d+ .*)+)`, report), map[Place]int{}
	depth := InSource
	if !pattern.Matches(`#0 .*`+executable, stack) { // as in memset
		depth = InLibrary
	}
	for _, frame := range pattern.Compiled(executable+`\+0x([0-9a-f]+)`).FindAllStringSubmatch(stack, -1) {
		address, _ := strconv.ParseUint(frame[1], 16, 64)
		at := placeAt(address)
		depth = max(depth, at.Depth)
		if at.Line == 0 {
			continue
		}
		if fault == nil || fault.Kind != judge.StackOverflow {
			at.Depth = depth
			return at
		}
		counts[at]++
		if counts[at] > counts[blamed] {
			blamed = at
		}
	}
	return blamed
}

// undefinedFault reads a message of UndefinedBehaviorSanitizer. It returns nil for one that it doesn't know.
func undefinedFault(message string) *judge.Fault {
	operation := pattern.Groups(`^signed integer overflow: (\S+) (\S) (\S+) `, message)
	division := pattern.Groups(`^division of (\S+) by (-1) `, message)
	negated := pattern.Find(`^negation of (\S+) `, message)
	bits := pattern.Find(`^shift exponent (\S+) `, message)
	index := pattern.Find(`^index (\S+) out of bounds`, message)
	typeName := pattern.Find(`type '([^']+)'`, message)
	integer := strings.NewReplacer("long unsigned int", "unsigned long", "long int", "long").Replace(typeName)
	integer = strings.Replace(integer, "long unsigned long", "unsigned long long", 1)
	overflow := func(operator string, operands ...string) *judge.Fault {
		return &judge.Fault{Kind: judge.Overflow, Type: integer, Operator: operator, Values: decimals(operands...)}
	}
	switch {
	case operation != nil:
		return overflow(operation[1], operation[0], operation[2])
	case division != nil:
		return overflow("/", division...)
	case negated != "":
		return overflow("-", negated)
	case bits != "":
		return &judge.Fault{Kind: judge.Shift, Type: integer, Values: decimals(bits)}
	case index != "":
		// The size is the first in the type, unless it is set at run time.
		size := pattern.Groups(`^[^\[]*\[(\d+)\]`, typeName)
		return &judge.Fault{Kind: judge.Index, Values: append(decimals(index), size...)}
	case strings.HasPrefix(message, "division by zero"):
		return &judge.Fault{Kind: judge.DivisionByZero}
	case strings.Contains(message, "null pointer"):
		return &judge.Fault{Kind: judge.Null}
	case strings.Contains(message, "without returning a value"):
		return &judge.Fault{Kind: judge.NoReturn}
	default:
		return nil
	}
}

// decimals rewrites the numbers of 128 bits, which come in hexadecimal and without a sign.
func decimals(numbers ...string) []string {
	const bits = 128
	for i, text := range numbers {
		n, isNumber := new(big.Int).SetString(text, 0)
		if !isNumber || !strings.HasPrefix(text, "0x") {
			continue
		}
		if n.BitLen() == bits {
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), bits))
		}
		numbers[i] = n.String()
	}
	return numbers
}

// addressFault reads a report of AddressSanitizer, and what was printed before it. It returns nil
// for a kind that isn't surely a fault.
func addressFault(kind, before, report string) *judge.Fault {
	switch kind {
	case "ABRT":
		return libstdcxxFault(before)
	case "stack-overflow":
		return &judge.Fault{Kind: judge.StackOverflow}
	case "global-buffer-overflow", "heap-buffer-overflow", "stack-buffer-overflow", "stack-buffer-underflow",
		"dynamic-stack-buffer-overflow":
		name := pattern.Find(`located 0 bytes (?:to the right of|after) global variable '(\w+)'`, report)
		return &judge.Fault{Kind: judge.Index, Name: name}
	case "SEGV", "BUS", "heap-use-after-free":
		if strings.Contains(report, "address points to the zero page") {
			return &judge.Fault{Kind: judge.Null}
		}
		return &judge.Fault{Kind: judge.BadAccess}
	default:
		return nil
	}
}

// libstdcxxFault tells the failed checks of GCC's library from other reasons to abort.
func libstdcxxFault(output string) *judge.Fault {
	values := pattern.Groups(`\nupsolve: index (\S+), size (\S+)\n`, output)
	if values != nil {
		return &judge.Fault{Kind: judge.Index, Values: values}
	}
	// The program's own assert has other quotation marks.
	failed := append(pattern.Groups(`(std::.*): Assertion '(.*)' failed`, output), "", "")
	function, condition := failed[0], failed[1]
	switch {
	case strings.HasSuffix(condition, "empty()"):
		return &judge.Fault{Kind: judge.Empty, Name: pattern.Find(`::(\w+)\(\)`, function)}
	case strings.Contains(function, "operator[]"):
		return &judge.Fault{Kind: judge.Index}
	case strings.HasSuffix(condition, "!= end()"):
		return &judge.Fault{Kind: judge.BadIterator}
	default:
		return &judge.Fault{Kind: judge.Abort}
	}
}

// libcxxFault reads a failed check of Clang's library. The values are the last index that was too large, and the size.
func libcxxFault(message string, values []string) *judge.Fault {
	switch {
	case pattern.Matches(`index out of bounds|out-of-bounds`, message):
		return &judge.Fault{Kind: judge.Index, Values: values}
	case strings.Contains(message, "iterator"):
		return &judge.Fault{Kind: judge.BadIterator}
	case pattern.Matches(`empty|zero-sized|disengaged`, message):
		return &judge.Fault{Kind: judge.Empty, Name: pattern.Find(`\b(front|back|pop_front|pop_back)\b`, message)}
	default:
		return &judge.Fault{Kind: judge.BadAccess}
	}
}
