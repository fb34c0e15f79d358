package search

import (
	"bytes"
	"math/bits"
	"math/rand/v2"
	"strconv"

	"upsolve/internal/format"
)

// corpus keeps some inputs for each kind of answer. It gives every kind the same chance, so inputs
// near a rare "Yes" are tried as often as those near the usual "No".
type corpus struct {
	kinds  map[string]int
	inputs [][]*format.Input // by kind
}

func (c *corpus) add(kind string, in *format.Input, random *rand.Rand) {
	const mostKinds, mostOfAKind, largest = 200, 16, 300
	i, isKnown := c.kinds[kind]
	switch {
	case in == nil || in.Size > largest || !isKnown && len(c.kinds) == mostKinds:
	case !isKnown:
		c.kinds[kind], c.inputs = len(c.inputs), append(c.inputs, []*format.Input{in})
	case len(c.inputs[i]) < mostOfAKind:
		c.inputs[i] = append(c.inputs[i], in)
	default:
		c.inputs[i][random.IntN(mostOfAKind)] = in
	}
}

func (c *corpus) pick(random *rand.Rand) *format.Input {
	if len(c.inputs) == 0 {
		return nil
	}
	ofKind := c.inputs[random.IntN(len(c.inputs))]
	return ofKind[random.IntN(len(ofKind))]
}

// kindOf tells answers apart by their first and last words: a short word or a small number by itself, anything else by its size.
func kindOf(answer []byte) string {
	words := bytes.Fields(answer[:min(len(answer), 1000)])
	if len(words) == 0 {
		return ""
	}
	return kindOfWord(words[0]) + " " + kindOfWord(words[len(words)-1])
}

func kindOfWord(word []byte) string {
	number, err := strconv.ParseInt(string(word), 10, 64)
	switch {
	case err != nil && len(word) <= 12 && !bytes.ContainsAny(word, "0123456789"), err == nil && number >= -1 && number <= 2:
		return string(word)
	case err != nil:
		return "long"
	case number < 0:
		return "negative"
	default:
		return "bits" + strconv.Itoa(bits.Len64(uint64(number))/8)
	}
}
