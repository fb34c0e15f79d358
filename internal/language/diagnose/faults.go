package diagnose

import (
	"math/big"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
)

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
