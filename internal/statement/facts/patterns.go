package facts

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// writePatterns says how each word, and each value that is one of a few, is written.
func (r *reader) writePatterns() {
	r.useLooseLetters()
	for _, v := range r.values {
		_, high := r.limits(v)
		choices := v.spelling.choices
		switch {
		case v.isReal:
			r.addProperty(v.origin(), cmp.Or(v.notation, "real"), v)
		case high != nil && (v.isWord || isHuge(high)):
			r.writeNumeral(v)
		case !v.isWord && choices != nil && every(choices, isInteger):
			r.writeSet(v)
		case v.isWord || choices != nil:
			v.isWord = true
			r.writeWord(v)
		}
	}
}

func isInteger(text string) bool { return pattern.Matches(`^(0|-?[1-9]\d{0,17})$`, text) }

// useLooseLetters gives the letters that the statement explains one by one to the words that have none.
func (r *reader) useLooseLetters() {
	var letters []string
	for _, letter := range r.looseLetters {
		letters = append(letters, letter.text)
	}
	unspelt := filter(r.values, func(v *value) bool {
		_, high := r.limits(v)
		isOpenNumber := high == nil && !r.hasProperty(v, "permutation") && every(letters, isInteger)
		return v.spelling.choices == nil && (v.isWord || isOpenNumber)
	})
	if len(unspelt) == 1 && len(slices.Compact(slices.Sorted(slices.Values(letters)))) > 1 {
		unspelt[0].spelling.choices, unspelt[0].spelling.sentence = letters, r.looseLetters[0].sentence
	}
}

func (r *reader) writeSet(v *value) {
	var numbers []int64
	for _, choice := range v.spelling.choices {
		n, _ := strconv.ParseInt(choice, 10, 64)
		numbers = append(numbers, n)
	}
	numbers = slices.Compact(slices.Sorted(slices.Values(numbers)))
	least, most := numbers[0], numbers[len(numbers)-1]
	if most-least == int64(len(numbers)-1) {
		r.add(v.origin(), syntax.Between(syntax.Int(least), syntax.Int(most), v.ident()))
		return
	}
	var members []syntax.Expr
	for _, n := range numbers {
		members = append(members, syntax.Int(n))
	}
	r.add(v.origin(), syntax.In(v.ident(), members...))
}

func (r *reader) writeWord(v *value) {
	choices, length := v.spelling.choices, r.exactLength(v)
	if choices == nil {
		if length != nil {
			r.add(v.origin(), syntax.Compare(call("len", v.ident()), "=", length))
		}
		return
	}
	if !every(choices, isLetter) {
		var either syntax.Choice
		for _, choice := range choices {
			var letters syntax.Sequence
			for _, letter := range choice {
				letters = append(letters, syntax.Letter(letter))
			}
			either = append(either, letters)
		}
		if !v.spelling.isWhole {
			r.leaveUnread(v.origin())
		}
		r.addPattern(v, either, true)
		return
	}
	class := classOf(choices)
	shortest, longest := r.lengthLimits(v)
	switch {
	case evaluate(length) == 1 || length == nil && longest == nil && v.spelling.isWhole:
		r.addPattern(v, class, true)
	case length != nil:
		r.addPattern(v, &syntax.Repeated{Of: class, Least: length}, true)
	case evaluate(shortest) == 0:
		r.addPattern(v, &syntax.Repeated{Of: class, Sign: '*'}, false)
	default:
		r.addPattern(v, &syntax.Repeated{Of: class, Sign: '+'}, false)
	}
}

func (r *reader) addPattern(v *value, p syntax.Pattern, limitsLength bool) {
	v.hasPattern, v.hasLongest = true, limitsLength
	r.add(v.origin(), &syntax.Words{Names: []*syntax.Name{v.ident()}, Pattern: p})
}

func classOf(letters []string) *syntax.Class {
	class := &syntax.Class{}
	sorted := slices.Compact(slices.Sorted(slices.Values([]rune(strings.Join(letters, "")))))
	for len(sorted) > 0 {
		run := 1
		for run < len(sorted) && sorted[run] == sorted[0]+rune(run) {
			run++
		}
		if run < 4 {
			run = 1
		}
		class.Ranges, sorted = append(class.Ranges, syntax.Range{First: sorted[0], Last: sorted[run-1]}), sorted[run:]
	}
	return class
}

// isHuge reports whether a limit is beyond 64 bits, as 10^100 and 10^n are.
func isHuge(limit syntax.Expr) bool {
	exponent, _ := powerOfTen(limit)
	return evaluate(limit) > math.MaxInt64 || exponent != nil && !formula.IsConstant(exponent)
}

// powerOfTen returns k for 10^k and for 10^k-1, and whether the limit is the former.
func powerOfTen(limit syntax.Expr) (exponent syntax.Expr, isReached bool) {
	b, isBinary := limit.(*syntax.Binary)
	switch {
	case isBinary && b.Op == "^" && evaluate(b.Left) == 10:
		return b.Right, true
	case isBinary && b.Op == "-" && evaluate(b.Right) == 1:
		exponent, _ = powerOfTen(b.Left)
	}
	return exponent, false
}

// writeNumeral turns the bounds of a word into its pattern: they are those of its digits, or of a long integer.
func (r *reader) writeNumeral(v *value) {
	low, high := r.limits(v)
	v.isWord = true
	isExact := r.dropBounds(v)
	least, most := evaluate(low), evaluate(high)
	exponent, isReached := powerOfTen(high)
	switch {
	case v.Length == nil && !isHuge(high) && most < 1e7: // more likely its length than its value
		r.leaveUnread(v.origin())
		r.writeWord(v)
		return
	case 0 <= least && least <= most && most <= 9:
		v.spelling.choices = strings.Split(digits[int(least):int(most)+1], "")
		r.writeWord(v)
		return
	case exponent == nil && most >= 10:
		exponent, isExact = syntax.Int(int64(min(math.Log10(most), 300))), false
	case exponent == nil:
		r.leaveUnread(v.origin())
		return
	}
	digit := classOf([]string{digits})
	if v.spelling.choices != nil && every(v.spelling.choices, isLetter) {
		digit, isReached = classOf(v.spelling.choices), false
		isExact = isExact && len(v.spelling.choices) == 10
	}
	fewest, _ := powerOfTen(low)
	tail := &syntax.Repeated{Of: digit, Least: fewest, Most: syntax.Plus(exponent, -1)}
	if fewest == nil {
		tail.Least, isExact = syntax.Int(0), isExact && (least == 0 || least == 1)
	}
	if length := r.exactLength(v); length != nil {
		tail.Least, tail.Most, isReached = syntax.Plus(length, -1), nil, false
	} else if same(tail.Least, tail.Most) {
		tail.Most = nil
	}
	either := syntax.Choice{syntax.Sequence{classOf([]string{digits[1:]}), tail}}
	if isReached {
		zeros := &syntax.Repeated{Of: syntax.Letter('0'), Least: exponent}
		either = append(either, syntax.Sequence{syntax.Letter('1'), zeros})
	}
	if least <= 0 {
		either = append(either, syntax.Letter('0'))
	}
	if !isExact {
		r.leaveUnread(v.origin())
	}
	r.addPattern(v, either, true)
}

// dropBounds takes a value out of all comparisons, and reports whether they were only its two limits.
func (r *reader) dropBounds(v *value) bool {
	var kept []reading.Fact
	limits := 0
	for _, f := range r.Facts {
		pairs := comparisonsOf(f)
		others := filter(pairs, func(p comparison) bool { return r.bare(p.left) != v && r.bare(p.right) != v })
		if len(others) == len(pairs) {
			kept = append(kept, f)
			continue
		}
		limits, v.spelling.sentence = limits+len(pairs)-len(others), f.Sentence
		for _, p := range others {
			kept = append(kept, reading.Fact{Line: syntax.Compare(p.left, p.sign, p.right), Sentence: f.Sentence})
		}
	}
	r.Facts = kept
	return limits <= 2
}
