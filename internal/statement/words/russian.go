package words

import (
	"cmp"
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
	"unicode"
)

//go:embed glossary.txt
var glossaryText string

// glossary has the entries of glossary.txt, whose first lines say how they are written.
type glossary struct {
	endings map[string]bool
	letters *strings.Replacer
	entries map[string][]entry // by the stem of the first word
}

type entry struct {
	russian []string
	english string
}

var russianGlossary = sync.OnceValue(func() *glossary {
	g := &glossary{endings: map[string]bool{"": true}, entries: map[string][]entry{}}
	for left, right := range definitions(glossaryText, "=") {
		switch left {
		case "ENDINGS":
			for ending := range strings.FieldsSeq(right) {
				g.endings[ending] = true
			}
		case "LETTERS":
			g.letters = strings.NewReplacer(strings.Fields(right)...)
		default:
			for phrase := range strings.SplitSeq(left, ",") {
				russian := strings.Fields(strings.ReplaceAll(phrase, "_", ","))
				stem := strings.TrimRight(russian[0], "-~")
				g.entries[stem] = append(g.entries[stem], entry{russian, right})
			}
		}
	}
	return g
})

// definitions yields the two sides of each line of a data file, but for comments.
func definitions(text, sign string) iter.Seq2[string, string] {
	return func(yield func(left, right string) bool) {
		for line := range strings.Lines(text) {
			left, right, isDefinition := strings.Cut(line, " "+sign)
			if isDefinition && !strings.HasPrefix(line, "# ") && !yield(left, strings.TrimSpace(right)) {
				return
			}
		}
	}
}

// IsRussian reports whether a token is a Russian word. Split leaves the stems of those that the glossary lacks.
func (t Token) IsRussian() bool {
	return t.Kind == Word && strings.ContainsFunc(t.Text, func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) })
}

// gloss puts the words and phrases that it knows into English, in their Russian order.
func (g *glossary) gloss(tokens []Token) []Token {
	for i, token := range tokens {
		if token.Kind == Word {
			tokens[i].Text = g.letters.Replace(token.Text)
		}
	}
	var out []Token
	for len(tokens) > 0 {
		if found := g.lookUp(tokens); found.russian != nil {
			out, tokens = append(out, plain(found.english)...), tokens[len(found.russian):]
		} else {
			out, tokens = append(out, g.stem(tokens[0])), tokens[1:]
		}
	}
	return out
}

// The lengths of stems, in bytes.
const (
	shortestStem = 6
	longestStem  = 48
)

// stem drops a word's ending, so that it is the same in every sentence.
func (g *glossary) stem(token Token) Token {
	for end := shortestStem; token.Kind == Word && end < len(token.Text); end++ {
		if g.endings[token.Text[end:]] {
			token.Text = token.Text[:end]
		}
	}
	return token
}

// outranks reports whether an entry has more words than another, or else more letters.
func (e entry) outranks(other entry) bool {
	return cmp.Or(cmp.Compare(len(e.russian), len(other.russian)), cmp.Compare(e.letters(), other.letters())) > 0
}

// letters counts an open end as less than a letter, so that a whole word outranks the same stem.
func (e entry) letters() (count int) {
	for _, word := range e.russian {
		stem := strings.TrimRight(word, "-~")
		count += 2*len(stem) - len(word)
	}
	return count
}

// lookUp returns the best entry that the tokens start with.
func (g *glossary) lookUp(tokens []Token) (best entry) {
	word := tokens[0].Text
	for end := min(len(word), longestStem); end > 0; end-- {
		for _, e := range g.entries[word[:end]] {
			if e.outranks(best) && slices.EqualFunc(e.russian, tokens[:min(len(e.russian), len(tokens))], g.isForm) {
				best = e
			}
		}
	}
	return best
}

func (g *glossary) isForm(written string, token Token) bool {
	ending, hasStem := strings.CutPrefix(token.Text, strings.TrimRight(written, "-~"))
	switch {
	case !hasStem || token.Kind == Formula || token.Kind == Code:
		return false
	case strings.HasSuffix(written, "-"):
		return g.endings[ending]
	}
	return ending == "" || strings.HasSuffix(written, "~")
}
