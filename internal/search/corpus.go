package search

import (
	"bytes"
	"math/bits"
	"math/rand/v2"
	"strconv"

	"upsolve/internal/format/read"
)

// corpus keeps some inputs for each kind of answer. It gives every kind the same chance, so inputs
// near a rare "Yes" are tried as often as those near the usual "No".
type corpus struct {
	kinds  map[string]int
	inputs [][]*read.Input // by kind
}

func (c *corpus) add(kind string, in *read.Input, random *rand.Rand) {
	const mostKinds, mostOfAKind, largest = 200, 16, 300
	i, isKnown := c.kinds[kind]
	switch {
	case in == nil || in.Size > largest || !isKnown && len(c.kinds) == mostKinds:
	case !isKnown:
		c.kinds[kind], c.inputs = len(c.inputs), append(c.inputs, []*read.Input{in})
	case len(c.inputs[i]) < mostOfAKind:
		c.inputs[i] = append(c.inputs[i], in)
	default:
		c.inputs[i][random.IntN(mostOfAKind)] = in
	}
}

func (c *corpus) pick(random *rand.Rand) *read.Input {
	if len(c.inputs) == 0 {
		return nil
	}
	ofKind := c.inputs[random.IntN(len(c.inputs))]
	return ofKind[random.IntN(len(ofKind))]
}

// KindOf tells answers apart by their first and last words. A short word or a small number is a kind
// of its own, and other numbers go by their size.
func KindOf(answer []byte) string {
	const mostBytes = 1000
	words := bytes.Fields(answer[:min(len(answer), mostBytes)])
	if len(words) == 0 {
		return ""
	}
	return kindOfWord(words[0]) + " " + kindOfWord(words[len(words)-1])
}

func kindOfWord(word []byte) string {
	const shortWord, leastSmall, mostSmall = 12, -1, 2
	number, err := strconv.ParseInt(string(word), 10, 64)
	isShortWord := len(word) <= shortWord && !bytes.ContainsAny(word, "0123456789")
	switch {
	case isShortWord || err == nil && number >= leastSmall && number <= mostSmall:
		return string(word)
	case err != nil:
		return "long"
	case number < 0:
		return "negative"
	default:
		return "bytes" + strconv.Itoa(bits.Len64(uint64(number))/8)
	}
}
