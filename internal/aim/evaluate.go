package aim

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/exact"
)

var precedences = map[string]int{"<<": 1, "shl": 1, "+": 2, "-": 2, "*": 3, "/": 3, "//": 3, "%": 3, "**": 4}

// casts change no constant.
var casts = strings.Fields("int long ll LL unsigned int64_t size_t")

// evaluate returns the longest constant expression at a place whose operators bind tighter than the given precedence,
// and where it ends: at that same place if there is none. A variable counts as unknown, unless that is nil.
func (c *Code) evaluate(place, tighterThan int, unknown *exact.Int) (value exact.Int, end int) {
	value, end = c.operand(place, unknown, 0)
	return c.operations(value, place, end, tighterThan, unknown, 0)
}

func (c *Code) operations(
	value exact.Int, start, end, tighterThan int, unknown *exact.Int, depth int,
) (exact.Int, int) {
	for end > start && precedences[c.at(end)] > tighterThan {
		sign := c.at(end)
		right, next := c.operand(end+1, unknown, depth)
		right, next = c.operations(right, end+1, next, precedences[sign], unknown, depth)
		result, isDefined := apply(sign, value, right)
		// In 100 + 2 * x, the 2 belongs to the x.
		if next == end+1 || !isDefined || precedences[c.at(next)] > precedences[sign] {
			break
		}
		value, end = result, next
	}
	return value, end
}

func (c *Code) operand(place int, unknown *exact.Int, depth int) (value exact.Int, end int) {
	const deepest = 20
	word := c.at(place)
	if number, isNumber := literal(word); isNumber {
		return number, place + 1
	}
	if named, isNamed := c.named[word]; isNamed {
		return named, place + 1
	}
	inner := place + 1
	for word == "(" && slices.Contains(casts, c.at(inner)) && c.at(inner+1) != "(" {
		inner++
	}
	switch {
	case depth == deepest:
	case word == "(" && inner > place+1 && c.at(inner) == ")":
		if value, end = c.operand(inner+1, unknown, depth+1); end > inner+1 {
			return value, end
		}
	case word == "(":
		value, end = c.operand(place+1, unknown, depth+1)
		value, end = c.operations(value, place+1, end, 0, unknown, depth+1)
		if end > place+1 && c.at(end) == ")" {
			return value, end + 1
		}
	case slices.Contains(casts, word) && c.at(place+1) == "(", word == "-" && c.at(place-1) == "=":
		if value, end = c.operand(place+1, unknown, depth+1); end > place+1 {
			return value, end
		}
	case unknown != nil && isName(word):
		return *unknown, place + 1
	}
	return exact.Int{}, place
}

// literal reads a whole number as C, Java or Python writes it: 1'000LL, 1_000, 0x3f3f3f3f or 1e9.
func literal(word string) (value exact.Int, isNumber bool) {
	if word == "" || word[0] < '0' || word[0] > '9' {
		return value, false
	}
	word = strings.TrimRight(strings.NewReplacer("'", "", "_", "").Replace(word), "uUlL")
	if number, err := strconv.ParseInt(word, 0, 64); err == nil {
		return exact.Of(number), true
	}
	number, err := strconv.ParseFloat(word, 64)
	if err != nil || number != math.Trunc(number) || number >= math.MaxInt64 {
		return value, false
	}
	return exact.Of(int64(number)), true
}

func apply(sign string, a, b exact.Int) (result exact.Int, isDefined bool) {
	const largestExponent = 64
	isExponent := b.Sign() >= 0 && b.Clamped() <= largestExponent
	switch {
	case a.IsWide() || b.IsWide():
	case sign == "+":
		return a.Add(b), true
	case sign == "-":
		return a.Sub(b), true
	case sign == "*":
		return a.Mul(b), true
	case sign == "**" && isExponent:
		return a.Pow(b), true
	case (sign == "<<" || sign == "shl") && isExponent:
		return a.Mul(exact.Of(2).Pow(b)), true
	case (sign == "/" || sign == "//") && b.Sign() != 0:
		return a.Div(b), true
	}
	return result, false
}
