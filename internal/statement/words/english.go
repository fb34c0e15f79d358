package words

import (
	"slices"
	"strconv"
	"strings"
)

var ordinals = []string{"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"}

// respelled returns the usual spelling of a word, or of two with a space between them, if that is another.
func respelled(words string) string {
	switch words {
	case "cannot", "can 't":
		return "can not"
	case "won 't":
		return "will not"
	case "it 's", "that 's", "there 's":
		return strings.Replace(words, "'s", "is", 1)
	case "'re":
		return "are"
	case "'ll":
		return "will"
	case "testcase", "testcases":
		return "test " + words[len("test"):]
	case "lower case", "upper case", "white space":
		return strings.Replace(words, " ", "", 1)
	}
	if verb, isNegated := strings.CutSuffix(words, "n 't"); isNegated {
		return verb + " not"
	}
	if word, isNegated := strings.CutPrefix(words, "non "); isNegated {
		return "non" + word
	}
	return ""
}

// respell gives one spelling to what English writes in several ways.
func respell(tokens []Token) []Token {
	var out []Token
	for i := 0; i < len(tokens); i++ {
		token, following := tokens[i], ""
		if i+1 < len(tokens) && tokens[i+1].Kind == Word {
			following = tokens[i+1].Text
		}
		switch {
		case token.Kind != Word && slices.Contains([]string{"th", "st", "nd", "rd"}, following):
			out = append(out, ordinal(token)...)
			i++
		case token.Kind == Code && strings.HasPrefix(token.Text, "01-string"):
			out = append(out, plain("binary "+token.Text[len("01-"):])...)
		case token == Token{Number, "01"} && strings.HasPrefix(following, "string"):
			out = append(out, plain("binary")...)
		case token.Kind != Word:
			out = append(out, token)
		case following != "" && respelled(token.Text+" "+following) != "":
			out = append(out, plain(respelled(token.Text+" "+following))...)
			i++
		case respelled(token.Text) != "":
			out = append(out, plain(respelled(token.Text))...)
		default:
			out = append(out, token)
		}
	}
	return out
}

func ordinal(place Token) []Token {
	if n, _ := strconv.Atoi(place.Text); 1 <= n && n <= len(ordinals) {
		return []Token{{Word, ordinals[n-1]}}
	}
	return []Token{place, {Word, "th"}}
}

// plain returns the tokens of words, numbers and signs with spaces between them.
func plain(text string) []Token {
	var tokens []Token
	for word := range strings.FieldsSeq(text) {
		kind := Word
		if strings.Trim(word, ",:;()—^") == "" {
			kind = Sign
		} else if '0' <= word[0] && word[0] <= '9' {
			kind = Number
		}
		tokens = append(tokens, Token{kind, word})
	}
	return tokens
}
