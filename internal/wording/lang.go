// Package wording puts the solver's typed values into English or Russian.
package wording

import (
	"strconv"
	"strings"

	"upsolve/solver"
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

// Pick returns the phrase in this language, as it stands.
func (l Lang) Pick(phrase solver.Phrase) string {
	if l == Russian {
		return phrase.RU
	}
	return phrase.EN
}

// Say fills in the English or the Russian template. {0} is the first argument, an int or a string,
// and {0|copy|copies} is the form that agrees with it: one and many in English; one, few and many
// in Russian. Arguments are never read as templates.
func (l Lang) Say(en, ru string, args ...any) string {
	template := l.Pick(solver.Phrase{EN: en, RU: ru})
	if len(args) == 0 {
		return template
	}
	var said strings.Builder
	for {
		plain, rest, found := strings.Cut(template, "{")
		said.WriteString(plain)
		if !found {
			return said.String()
		}
		var field string
		field, template, _ = strings.Cut(rest, "}")
		said.WriteString(l.fill(strings.Split(field, "|"), args))
	}
}

func (l Lang) fill(field []string, args []any) string {
	arg, forms := args[field[0][0]-'0'], field[1:]
	number, isNumber := arg.(int)
	switch {
	case !isNumber:
		return arg.(string)
	case len(forms) == 0:
		return strconv.Itoa(number)
	default:
		return forms[l.pluralForm(number)]
	}
}

func (l Lang) pluralForm(n int) int {
	if l == English {
		if n == 1 {
			return 0
		}
		return 1
	}
	switch last, isTeen := n%10, n/10%10 == 1; {
	case last == 1 && !isTeen:
		return 0
	case last >= 2 && last <= 4 && !isTeen:
		return 1
	default:
		return 2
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
	return l.Say(phrase.EN, phrase.RU, args...)
}

// Both words what is said before the reader's language is known.
type Both struct{}

// Say is Lang.Say in both languages at once.
func (Both) Say(en, ru string, args ...any) solver.Phrase {
	return solver.Phrase{EN: English.Say(en, ru, args...), RU: Russian.Say(en, ru, args...)}
}
