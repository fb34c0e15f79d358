// Package wording puts the solver's typed values into English or Russian.
package wording

import (
	"cmp"
	"strconv"
	"strings"

	"upsolve/solver"
	"upsolve/translations"
)

// Lang is a language, by its two-letter code.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Missing is said of a value that has no words. The tests look for it in every value of every kind.
const Missing = "(?)"

// Match picks the language for a tag such as "ru-RU" or "ru_RU.UTF-8".
func Match(tag string) Lang {
	if strings.HasPrefix(strings.ToLower(tag), "ru") {
		return Russian
	}
	return English
}

// Pick returns the phrase in this language, as it stands. One that has only its English is translated.
func (l Lang) Pick(phrase solver.Phrase) string {
	if l == Russian && phrase.RU != "" {
		return phrase.RU
	}
	return l.InContext("", phrase.EN)
}

// InContext translates a phrase whose English has another meaning elsewhere.
func (l Lang) InContext(context, english string) string {
	if l != Russian {
		return english
	}
	return cmp.Or(translations.Russian(translations.Key{Context: context, English: english}), english)
}

// Say translates a template, which must be a constant, and fills it in. {0} is the first argument, an int or a
// string, and {0|copy|copies} is the form that agrees with it: one and many in English; one, few and many in Russian.
// Arguments are never read as templates.
func (l Lang) Say(english string, args ...any) string {
	return l.word(solver.Phrase{EN: english}, args)
}

// word falls back to English if the translation doesn't fit the arguments.
func (l Lang) word(phrase solver.Phrase, args []any) string {
	said, fits := l.fill(l.Pick(phrase), args)
	if !fits {
		said, _ = English.fill(phrase.EN, args)
	}
	return said
}

func (l Lang) fill(template string, args []any) (text string, fits bool) {
	if len(args) == 0 {
		return template, true
	}
	var said strings.Builder
	for {
		plain, rest, found := strings.Cut(template, "{")
		said.WriteString(plain)
		if !found {
			return said.String(), true
		}
		field, after, _ := strings.Cut(rest, "}")
		value, fits := l.field(strings.Split(field, "|"), args)
		if !fits {
			return said.String() + Missing, false
		}
		said.WriteString(value)
		template = after
	}
}

func (l Lang) field(parts []string, args []any) (value string, fits bool) {
	index, err := strconv.Atoi(parts[0])
	if err != nil || index < 0 || index >= len(args) {
		return "", false
	}
	number, isNumber := args[index].(int)
	form, count := l.pluralForm(number)
	switch forms := parts[1:]; {
	case !isNumber:
		value, fits = args[index].(string)
		return value, fits
	case len(forms) == count:
		return forms[form], true
	default:
		return strconv.Itoa(number), len(forms) == 0
	}
}

// pluralForm says which of the language's forms agrees with n, and how many it has.
func (l Lang) pluralForm(n int) (form, count int) {
	switch last, isTeen := n%10, n/10%10 == 1; {
	case l == English && n == 1:
		return 0, 2
	case l == English:
		return 1, 2
	case last == 1 && !isTeen:
		return 0, 3
	case last >= 2 && last <= 4 && !isTeen:
		return 1, 3
	default:
		return 2, 3
	}
}

// Fact words a fact of the given problem.
func (l Lang) Fact(p *solver.Problem, fact solver.Fact) string {
	args := make([]any, len(fact.Numbers))
	for i, number := range fact.Numbers {
		args[i] = number
	}
	phrase, isWorded := p.Manual.Facts[fact.Kind]
	if !isWorded {
		return Missing
	}
	return l.word(phrase, args)
}

// Both words what is said before the reader's language is known.
type Both struct{}

// Say is Lang.Say in both languages at once.
func (Both) Say(english string, args ...any) solver.Phrase {
	template := solver.Phrase{EN: english}
	return solver.Phrase{EN: English.word(template, args), RU: Russian.word(template, args)}
}
