package wording

import (
	"cmp"
	"strings"

	"upsolve/internal/judge"
)

// Fault says what a program did wrong.
func (l Lang) Fault(f *judge.Fault) string {
	said := l.mistake(f)
	if f.MayBeLong {
		said += l.Say(" (on Windows, long is no larger than int)")
	}
	if f.IsInCall {
		said += l.Say(", inside a call made from this line")
	}
	return said + l.rubbishClause(f)
}

func (l Lang) mistake(f *judge.Fault) string {
	switch f.Kind {
	case judge.Overflow:
		return l.overflow(f)
	case judge.DivisionByZero:
		return l.Say("division by zero")
	case judge.Shift:
		if len(f.Values) == 0 || f.Type == "" {
			return l.Say("a shift by a negative number of bits, or by too many")
		}
		return l.Say("a shift by {0}, which the type {1} doesn't allow", f.Values[0], f.Type)
	case judge.Index:
		return l.index(f)
	case judge.Range:
		return l.Say("an index is outside its array or string, or a value doesn't fit its variable")
	case judge.Empty:
		if f.Name == "" {
			return l.Say("the container is empty")
		}
		return l.Say("{0}() of an empty container", f.Name)
	case judge.BadIterator:
		return l.Say("the iterator points at no element")
	case judge.Null:
		return l.Say("access through a null pointer")
	case judge.NoValue:
		return l.noValue(f.Name)
	case judge.NoReturn:
		return l.Say("this function ends without returning a value")
	case judge.StackOverflow:
		return l.Say("a stack overflow: a recursion never ends or goes too deep, or a local array is too large")
	case judge.BadAccess:
		return l.Say("access to memory that isn't the program's")
	case judge.Abort:
		return l.Say("the program aborted: a failed assert, an exception as from at(), or undefined behaviour")
	default:
		return Missing
	}
}

func (l Lang) overflow(f *judge.Fault) string {
	result := l.Say("the result")
	switch {
	case f.Operator == "+":
		result = l.Say("the sum")
	case f.Operator == "-" && len(f.Values) == 2:
		result = l.Say("the difference")
	case f.Operator == "*":
		result = l.Say("the product")
	case f.Operator == "/":
		result = l.Say("the quotient")
	}
	said := l.Say("{0} overflows {1}", result, f.Type)
	if f.Type == "" {
		said = l.Say("{0} overflows its type", result)
	}
	switch len(f.Values) {
	case 0:
		return said
	case 1:
		return said + ": " + f.Operator + "(" + f.Values[0] + ")"
	default:
		return said + ": " + strings.Join(f.Values, " "+f.Operator+" ")
	}
}

func (l Lang) index(f *judge.Fault) string {
	name := cmp.Or(f.Name, l.Say("the array"))
	switch len(f.Values) {
	case 0:
		return l.Say("access outside {0}", name)
	case 1:
		return l.Say("access outside {0}: index {1}", name, f.Values[0])
	default:
		return l.Say("access outside {0}: index {1}, size {2}", name, f.Values[0], f.Values[1])
	}
}

// Warning words a compiler's warning, without its line.
func (l Lang) Warning(w judge.Warning) string {
	switch w.Kind {
	case judge.Uninitialised:
		return l.Say("the variable {0} is used uninitialised", w.Name)
	case judge.MissingReturn:
		return l.Say("a function can end without returning its value")
	case judge.EndlessRecursion:
		return l.Say("a function calls itself on every path")
	case judge.Unsequenced:
		return l.Say("{0} is changed and used in one expression, in no fixed order", w.Name)
	case judge.EmptyBody:
		return l.Say("a semicolon ends this statement before its body")
	default:
		return Missing
	}
}

// NotUTF8 names the likely encoding of a source file, which has other bytes from the line on.
func (l Lang) NotUTF8(file string, line int) string {
	return l.Say("{0} isn't UTF-8 (see line {1}); it may be Windows-1251. Save it as UTF-8.", l.Quote(file), line)
}
