package source

import (
	"slices"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
)

// The multipliers of well-known generators and hashes.
const magicNumbers = `\b(1103515245|1664525|22695477|48271|16807|69069|214013|25214903917|6364136223846793005` +
	`|2654435761|2654435769|16777619|(?i:0x9e3779b|0x5deece66d))`

const drawing = `\b([dlm]?rand(48|_r)?|(random_)?shuffle|choices?|rand(int|range)|getrandbits|urandom|id)\s*\(` +
	`|\b[Rr]andom\s*[.(;]|\brand\s*(\.|::)|mt19937|minstd_rand|random_(engine|device)|uintptr_t` +
	`|(?i:seed|xorshift|\brng\b|\blcg\b)|\^=\s*\(?\s*\w+\s*<\s?<|` + magicNumbers

const byAddressOrClock = `(set|map|priority_queue)\s*<\s*[\w\s]+\*|(clock|time)\w*\s*\([^()]*\)[\s)]*%`

// MayChoose reports whether code in any language may choose among right answers: by random numbers, by addresses, or
// by the order of a hash table, which keeps its size when it is cleared.
func MayChoose(code string) bool {
	if pattern.Matches(`(?m)^\s*#\s*include\b`, code) {
		code = usedPart(code)
	}
	const table = `\b(?:unordered_\w+|Hash(?:Set|Map))\s*<[^;()]*?>\s*(\w+)\s*[;=]`
	isReused := func(found []string) bool {
		name := `\b` + found[1] + `\s*`
		return pattern.Matches(name+`\.\s*clear\b`, code) &&
			pattern.Matches(`:\s*`+name+`[).]|`+name+`\.\s*begin\b`, code)
	}
	return pattern.Matches(drawing+`|`+byAddressOrClock, code) ||
		slices.ContainsFunc(pattern.Compiled(table).FindAllStringSubmatch(code, -1), isReused)
}

// LooksLikeHash reports whether a piece of C++ mixes bits, so that it may be meant to wrap round. What stands in a
// subscript doesn't count, as in pairs += seen[x ^ k].
func LooksLikeHash(code string) bool {
	code = pattern.Compiled(`\[[^\[\]]*\]`).ReplaceAllString(WithoutTexts(code, language.Cpp), "[]")
	return pattern.Matches(`(?i:hash|seed|checksum)\w*(\[\])*\s*([-+*]?=|\()|\^|`+magicNumbers, code)
}

// usedPart leaves out the definitions of C or C++ that main doesn't lead to, as most of a contestant's template.
func usedPart(code string) string {
	parts := definitions(tokensOf(code))
	isWanted, used := map[string]bool{"main": true, "": true}, []string{}
	for hasGrown := true; hasGrown; {
		before := len(parts)
		parts = slices.DeleteFunc(parts, func(words []string) bool {
			if !slices.ContainsFunc(definedNames(words), func(name string) bool { return isWanted[name] }) {
				return false
			}
			for _, word := range words {
				isWanted[word] = true
			}
			used = append(used, words...)
			return true
		})
		hasGrown = len(parts) < before
	}
	return strings.ReplaceAll(strings.Join(used, " "), "^ =", "^=")
}

// definitions cuts code at its top level. It drops the directives but #define.
func definitions(tokens []token) (parts [][]string) {
	var words []string
	depth := 0
	for i, t := range tokens {
		words, depth = append(words, t.text), depth+bracket(t.text)
		isDirective := words[0] == "#"
		endsFunction := t.text == "}" && !slices.Contains(words, "struct") && !slices.Contains(words, "class")
		isEnd := isDirective && t.text == "\n" || !isDirective && depth == 0 && (t.text == ";" || endsFunction)
		if !isEnd && i < len(tokens)-1 {
			continue
		}
		if !isDirective || len(words) > 2 && words[1] == "define" {
			parts = append(parts, words)
		}
		words, depth = nil, 0
	}
	return parts
}

// definedNames returns the names that a definition may give, or "" for one that may be used without a name.
func definedNames(words []string) (names []string) {
	if words[0] == "#" {
		return words[2:3]
	}
	depth := 0
	for i, word := range words[:len(words)-1] {
		if depth == 0 && word == "operator" {
			return []string{""}
		}
		if depth == 0 && isName(word) && strings.ContainsAny(words[i+1][:1], "({[=;,:") {
			names = append(names, word)
		}
		depth += bracket(word)
	}
	return names
}
