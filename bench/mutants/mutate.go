//go:build !js

package main

import (
	"regexp"
	"slices"
	"strings"
)

// rule makes one mutant of each match with each replacement.
type rule struct {
	family       string
	pattern      *regexp.Regexp
	replacements []string
}

// The rules rely on the solutions' layout: one variable to a declaration, and spaces round operators.
var rules = []rule{
	{"narrow type", regexp.MustCompile(`\bint (\w+)( =|\[)`), []string{"short $1$2", "unsigned short $1$2"}},
	{"narrow type", regexp.MustCompile(`\blong long\b`), []string{"int", "unsigned"}},

	{"off by one", regexp.MustCompile(` ([<>]) `), []string{" $1= "}},
	{"off by one", regexp.MustCompile(` ([<>])= `), []string{" $1 "}},
	{"off by one", regexp.MustCompile(` ([-+]) 1\b`), []string{"", " $1 2"}},

	{"constant", regexp.MustCompile(`\b[24]0000[01]\b`), []string{"65536", "100000"}},
	// A cap or a modulus on each value that is computed. The modulus 65536 is unsigned short.
	{"constant", regexp.MustCompile(`( [-+]?= )([^;=]* [-+*/%] [^;=]*);`), []string{"${1}min($2, 65536);", "${1}min($2, 100000);", "$1($2) % 100000;"}},
}

// mutant is a solution with one line changed.
type mutant struct {
	solution
	family  string
	line    int
	changed string
}

func mutate(original solution) (mutants []mutant) {
	lines := strings.Split(original.source, "\n")
	for i, line := range lines {
		if strings.HasPrefix(line, "//") {
			continue
		}
		for _, r := range rules {
			for _, changed := range r.apply(line) {
				m := mutant{original, r.family, i + 1, strings.TrimSpace(changed)}
				m.source = strings.Join(slices.Concat(lines[:i], []string{changed}, lines[i+1:]), "\n")
				mutants = append(mutants, m)
			}
		}
	}
	return mutants
}

func (r rule) apply(line string) (changed []string) {
	for _, match := range r.pattern.FindAllStringSubmatchIndex(line, -1) {
		for _, replacement := range r.replacements {
			middle := r.pattern.ExpandString(nil, replacement, line, match)
			changed = append(changed, line[:match[0]]+string(middle)+line[match[1]:])
		}
	}
	return changed
}
