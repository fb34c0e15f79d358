package aim

import (
	"slices"
	"strings"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
)

// leastNumber is the first that the small tests don't meet in every role by chance.
const leastNumber = 13

// width is where some types end: the first number that they can't hold is 2 to that power.
type width struct {
	bits  int
	words string // that tell of such a type, in lower case
}

// A narrow type is rare, and so likelier to be the bug than a constant is. Every program has a wide one.
var (
	narrowWidths = []width{
		{16, "uint16_t uint16 ushort word unsigned_short"}, {15, "short int16_t int16 smallint integer"},
		{24, "float float32 single"},
		{8, "uint8_t uint8 byte bytearray unsigned_char"}, {7, "char int8_t int8 byte shortint"},
	}
	wideWidths = []width{
		{53, "double float64 real sqrt pow log log2 log10 ceil floor"},
		{31, "int int32_t int32 long longint integer i32"},
		{32, "int int32_t int32 long longint integer unsigned uint uint32_t uint32 cardinal u32"},
	}
)

// typeWords returns the code's words in lower case, and as C would name the types that they stand for.
func (c *Code) typeWords() map[string]bool {
	words := map[string]bool{}
	for place, word := range c.words {
		word = strings.ToLower(word)
		switch {
		case c.isPython && (word == "float" || word == "/" || word == "0.5" || word == ".5"):
			word = "double"
		case c.isPython && slices.Contains([]string{"int", "pow", "word", "char", "short", "long"}, word):
			continue
		case word == "unsigned" && (c.at(place+1) == "short" || c.at(place+1) == "char"):
			word += "_" + c.at(place+1)
		case c.at(place-1) == "unsigned":
			continue
		case word == "word" && c.at(place-1) != ":" && c.at(place-1) != "of": // a variable, outside Pascal
			continue
		}
		words[word] = true
	}
	return words
}

// Bands returns the tests that lie at the code's constants and at the widths of its types, with the likeliest first.
// It goes through all of them several times: at the number, just past it, and just short of it.
func (c *Code) Bands(f *model.Format) (tests []generate.Aim) {
	const mostConstants = 40
	words := c.typeWords()
	var aims []generate.Aim
	addWidths := func(widths []width) {
		for _, w := range widths {
			if slices.ContainsFunc(strings.Fields(w.words), func(word string) bool { return words[word] }) {
				ofWidth := generate.AimsAt(f, 1<<w.bits, true)
				slices.Reverse(ofWidth) // the lists come first: any large test takes a parameter past a width
				aims = append(aims, ofWidth...)
			}
		}
	}
	addWidths(narrowWidths)
	constants := c.Constants()
	for _, number := range constants[:min(len(constants), mostConstants)] {
		for _, aim := range generate.AimsAt(f, number, false) {
			if !slices.ContainsFunc(aims, aim.IsSame) {
				aims = append(aims, aim)
			}
		}
	}
	likely := len(aims)
	addWidths(wideWidths)
	for round, past := range []int64{0, 1, -1, 0, 1, 2} {
		for i, aim := range aims {
			fits := past < 0 && aim.IsOfWidth
			if !fits && (i < likely || round%4 == 0) { // a wide type has only two turns
				aim.Past, aim.Round = past, round
				tests = append(tests, aim)
			}
		}
	}
	return tests
}
