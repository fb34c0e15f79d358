package site

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/running"
	"upsolve/internal/aim/buckets"
	"upsolve/internal/constants"
	"upsolve/internal/judge"
	"upsolve/internal/language"
)

// Names returns web/judge/names.js: the constants that the scripts share with Go. The site's scripts get it from
// here, and `make names` writes it out for tsc and for the scripts' tests.
var Names = sync.OnceValues(func() (string, error) {
	limits, errLimits := constants.Load[judge.Limit]()
	modes, errModes := constants.Load[judge.Mode]()
	faults, errFaults := constants.Load[judge.FaultKind]()
	steps, errSteps := constants.Load[running.Step]()
	var languages []language.ID
	for _, l := range language.InPage() {
		languages = append(languages, l.ID)
	}
	// A sandbox is believed if it gives one of these, so those that only the search may give are left out.
	verdicts := []judge.Verdict{
		judge.CompileError, judge.Crash, judge.Faulty, judge.TimeOut,
		judge.OutputLimit, judge.MemoryLimit, judge.RuntimeLimit, judge.TooBusy,
	}
	limits = slices.DeleteFunc(limits, func(limit judge.Limit) bool {
		return limit == judge.LongOutput || limit == judge.LargeMemory
	})
	return strings.Join([]string{
		"// Written by `make names`, from Go's constants. Don't edit it.",
		enum("Language", languages), enum("Verdict", verdicts), enum("Limit", limits),
		enum("Mode", modes), enum("FaultKind", faults), enum("Step", steps),
		fmt.Sprintf("export const NO_MEMORY = %q;", running.NoMemory),
		fmt.Sprintf("export const NO_DOWNLOAD = %q;", running.NoDownload),
		fmt.Sprintf("export const RESUME = %d;", searching.Resume),
		fmt.Sprintf("export const INQUIRE = %d;", searching.Inquire),
		fmt.Sprintf("export const LONG = %d;", field.LongBytes),
		fmt.Sprintf("export const TRANSCRIPT_ENDS = %d;", judge.TranscriptEnds),
		fmt.Sprintf("export const MAX_LINE_BYTES = %d;", judge.MaxLineBytes),
		fmt.Sprintf("export const INTERACTOR_FILES = [%q, %q];", judge.InteractorInput, judge.InteractorOutput),
		fmt.Sprintf("export const BUCKET_COUNTS = %s;", strings.ReplaceAll(fmt.Sprint(buckets.Counts), " ", ", ")),
		fmt.Sprintf(`export const WARNING_FLAGS = ["%s"];`, strings.Join(language.WarningFlags, `", "`)),
	}, "\n"), errors.Join(errLimits, errModes, errFaults, errSteps)
})

// enum declares an object such as Verdict, with "time-out" as its timeOut, and the type VerdictName of its values.
func enum[T ~string](name string, values []T) string {
	var members []string
	for _, value := range values {
		words := strings.FieldsFunc(string(value), func(r rune) bool { return r == '-' || r == '_' })
		for i, word := range words[1:] {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
		members = append(members, fmt.Sprintf("  %s: %q,\n", strings.Join(words, ""), value))
	}
	// __PURE__ lets a script that doesn't use the object leave it out.
	return fmt.Sprintf(`export const %[1]s = /* @__PURE__ */ Object.freeze({
%[2]s});
/** @typedef {(typeof %[1]s)[keyof typeof %[1]s]} %[1]sName */`, name, strings.Join(members, ""))
}
