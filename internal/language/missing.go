package language

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"upsolve/internal/judge"
)

// ExplainMissing completes the result of a program that has failed for want of a module, a package or a header.
// A judge may have any of those, so only a misspelt standard name stays the program's fault.
// isQuoted is for a header in quotation marks.
func (l *Language) ExplainMissing(r *judge.Result, name string, isQuoted bool) {
	limit := judge.MissingLibrary
	if isQuoted && (!strings.Contains(name, "/") || strings.HasPrefix(name, ".")) {
		limit = judge.MissingFile
	} else {
		r.Meant = l.meantBy(name)
	}
	if r.Meant == "" {
		r.Verdict, r.Limit, r.Detail = judge.RuntimeLimit, limit, name
	}
}

// meantBy returns the standard name that this one is a slip for, or "".
func (l *Language) meantBy(name string) (meant string) {
	standard := strings.Fields(l.StandardNames)
	plain := strings.ToLower(strings.ReplaceAll(name, `\`, "/"))
	if l.ID == Cpp || l.ID == C || l.ID == Pascal { // these are files, and Windows finds those by either spelling
		name = plain
	}
	if slices.Contains(standard, name) {
		return ""
	}
	isMeant := func(known string) bool { return isSlip(plain, strings.ToLower(known)) }
	if i := slices.IndexFunc(standard, isMeant); i >= 0 {
		return standard[i]
	}
	for _, known := range standard { // as in iostream.h, or collections.deque
		before, _, _ := strings.Cut(plain, ".")
		if known == plain+".h" || strings.HasPrefix(plain, known+".") || before != plain && isSlip(before, known) {
			meant = known
		}
	}
	return meant
}

// isSlip allows one wrong letter, or two in a long name, or two that are swapped.
// Two more letters make the name of another library, such as javafx.util.
func isSlip(name, known string) bool {
	const long = 9
	distance := levenshtein.ComputeDistance(name, known)
	isShuffled := slices.Equal(slices.Sorted(slices.Values([]byte(name))), slices.Sorted(slices.Values([]byte(known))))
	return distance <= 1 || distance == 2 && (isShuffled || len(known) >= long && len(name) <= len(known))
}
