package words

import (
	"slices"
	"strconv"
)

var (
	units = []string{
		"zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve",
		"thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen",
	}
	tens    = []string{"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"}
	factors = map[string]int64{"hundred": 100, "thousand": 1e3, "million": 1e6, "billion": 1e9}
)

// maxNumeral is the most words of one number.
const maxNumeral = 9

// inDigits joins the words of each number into one token: "twenty six", "5 thousand".
func inDigits(tokens []Token) []Token {
	var out []Token
	for len(tokens) > 0 {
		value, size := spelledNumber(tokens[:min(len(tokens), maxNumeral)])
		if size == 0 || size == 1 && tokens[0].Kind == Number {
			out, tokens = append(out, tokens[0]), tokens[1:]
		} else {
			out, tokens = append(out, Token{Number, strconv.FormatInt(value, 10)}), tokens[size:]
		}
	}
	return out
}

// spelledNumber returns the number that the tokens start with, and how many they are.
func spelledNumber(tokens []Token) (value int64, size int) {
	var group int64     // since the last "thousand" or the like
	room := int64(1000) // the next word may add less than this
	for _, token := range tokens {
		n, factor := smallNumber(token), factors[token.Text]
		switch {
		case token.Kind == Word && factor == 100 && group < 100:
			group, room = max(group, 1)*100, 100
		case token.Kind == Word && factor > 100:
			value, group, room = value+max(group, 1)*factor, 0, 1000
		case 0 <= n && n < room:
			group, room = group+n, 0
			if slices.Contains(tens, token.Text) {
				room = 10
			}
		default:
			return value + group, size
		}
		size++
	}
	return value + group, size
}

// smallNumber returns the value of a numeral of one token, or -1.
func smallNumber(token Token) int64 {
	if token.Kind == Number {
		if n, err := strconv.ParseInt(token.Text, 10, 64); err == nil {
			return n
		}
	}
	if token.Kind != Word {
		return -1
	}
	if i := slices.Index(tens, token.Text); i >= 0 {
		return int64(i+2) * 10
	}
	return int64(slices.Index(units, token.Text))
}
