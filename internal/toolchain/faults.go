package toolchain

import (
	"math/big"
	"strings"

	"upsolve/internal/judge"
)

// undefinedFault reads a message of UndefinedBehaviorSanitizer. It returns nil for one that it doesn't know.
func undefinedFault(message string) *judge.Fault {
	operation := groups(`^signed integer overflow: (\S+) (\S) (\S+) `, message)
	division := groups(`^division of (\S+) by (-1) `, message)
	negated := find(`^negation of (\S+) `, message)
	bits := find(`^shift exponent (\S+) `, message)
	index := find(`^index (\S+) out of bounds`, message)
	typeName := find(`type '([^']+)'`, message)
	integer := strings.NewReplacer("long unsigned int", "unsigned long", "long int", "long").Replace(typeName)
	integer = strings.Replace(integer, "long unsigned long", "unsigned long long", 1)
	switch {
	case operation != nil:
		return &judge.Fault{Kind: judge.Overflow, Type: integer, Operator: operation[1], Values: decimals(operation[0], operation[2])}
	case division != nil:
		return &judge.Fault{Kind: judge.Overflow, Type: integer, Operator: "/", Values: decimals(division...)}
	case negated != "":
		return &judge.Fault{Kind: judge.Overflow, Type: integer, Operator: "-", Values: decimals(negated)}
	case bits != "":
		return &judge.Fault{Kind: judge.Shift, Type: integer, Values: decimals(bits)}
	case index != "":
		// The size is the first in the type, unless it is set at run time.
		return &judge.Fault{Kind: judge.Index, Values: append(decimals(index), groups(`^[^\[]*\[(\d+)\]`, typeName)...)}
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
	for i, text := range numbers {
		n, isNumber := new(big.Int).SetString(text, 0)
		if !isNumber {
			continue
		}
		if n.BitLen() == 128 {
			n.Sub(n, new(big.Int).Lsh(big.NewInt(1), 128))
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
		return libraryFault(before)
	case "stack-overflow":
		return &judge.Fault{Kind: judge.StackOverflow}
	case "global-buffer-overflow", "heap-buffer-overflow", "stack-buffer-overflow", "stack-buffer-underflow", "dynamic-stack-buffer-overflow":
		return &judge.Fault{Kind: judge.Index, Name: find(`located 0 bytes (?:to the right of|after) global variable '(\w+)'`, report)}
	case "SEGV", "BUS", "heap-use-after-free":
		if strings.Contains(report, "address points to the zero page") {
			return &judge.Fault{Kind: judge.Null}
		}
		return &judge.Fault{Kind: judge.BadAccess}
	default:
		return nil
	}
}

// libraryFault tells the failed checks of libstdc++ from other reasons to abort.
func libraryFault(output string) *judge.Fault {
	values := groups(`\nupsolve: index (\S+), size (\S+)\n`, output)
	if values != nil {
		return &judge.Fault{Kind: judge.Index, Values: values}
	}
	// The program's own assert has other quotation marks.
	failed := append(groups(`(std::.*): Assertion '(.*)' failed`, output), "", "")
	function, condition := failed[0], failed[1]
	switch {
	case strings.HasSuffix(condition, "empty()"):
		return &judge.Fault{Kind: judge.Empty, Name: find(`::(\w+)\(\)`, function)}
	case strings.Contains(function, "operator[]"):
		return &judge.Fault{Kind: judge.Index}
	case strings.HasSuffix(condition, "!= end()"):
		return &judge.Fault{Kind: judge.BadIterator}
	default:
		return &judge.Fault{Kind: judge.Abort}
	}
}
