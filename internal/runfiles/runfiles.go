// Package runfiles is the rule for a judge that has files in place of the standard streams: what a program
// is given, where its output is, and when it has used the wrong way. The machine and the page share it.
package runfiles

import (
	"regexp"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// Rules say how a judge gives the input and takes the output.
type Rules struct {
	Input, Output string // the files' names; empty for the standard streams
	MayUseStreams bool   // in place of those files
	HeedsCase     bool   // of the names, as Linux does
}

// RulesOf gives those for a problem's program. The reference isn't on trial, and may do as it likes.
func RulesOf(l sheet.Limits, role sheet.Role) Rules {
	switch role {
	case sheet.Solution:
		return Rules{l.InputFile, l.OutputFile, l.Streams == sheet.Yes, l.System == sheet.Linux}
	case sheet.Reference:
		return Rules{Input: l.InputFile, Output: l.OutputFile, MayUseStreams: true}
	default:
		return Rules{}
	}
}

// HasFiles reports whether either stream has a file in its place.
func (r Rules) HasFiles() bool { return r.Input != "" || r.Output != "" }

// IsAskedFor reports whether the name is that of the input or of the output.
func (r Rules) IsAskedFor(name string) bool {
	return r.isSame(name, r.Input) || r.isSame(name, r.Output)
}

func (r Rules) isSame(name, asked string) bool {
	return asked != "" && (name == asked || !r.HeedsCase && strings.EqualFold(name, asked))
}

// StandardInput gives what the program finds there.
func (r Rules) StandardInput(input []byte) []byte {
	if r.Input != "" && !r.MayUseStreams {
		return []byte("\n") // an attempt to read nothing at all would leave no sign
	}
	return input
}

// InputNames lists the spellings by which a program with this text may open its input.
// The two halves of a name are looked for apart, since code often joins them.
func (r Rules) InputNames(text string) []string {
	if r.Input == "" {
		return nil
	}
	if r.HeedsCase {
		return []string{r.Input}
	}
	spellings := func(part string) []string {
		if part == "" {
			return []string{""}
		}
		found := pattern.Compiled("(?i)"+regexp.QuoteMeta(part)).FindAllString(text, -1)
		return slices.Compact(slices.Sorted(slices.Values(append(found, part))))
	}
	names := []string{strings.ToUpper(r.Input), strings.ToLower(r.Input)}
	stem, _, _ := strings.Cut(r.Input, ".")
	extensions := spellings(r.Input[len(stem):])
	for _, stem := range spellings(stem) {
		for _, extension := range extensions {
			names = append(names, stem+extension)
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// OutputAmong returns the name under which a program has written its output, or "".
func (r Rules) OutputAmong(names []string) string {
	if slices.Contains(names, r.Output) {
		return r.Output
	}
	if i := slices.IndexFunc(names, func(name string) bool { return r.isSame(name, r.Output) }); i >= 0 {
		return names[i]
	}
	return ""
}

// Plan is the rules, with what one program's text says of files.
type Plan struct {
	Rules
	InputNames []string

	isPython     bool
	mayOpenInput bool // it has code to open a file, other than the output's
	needsFile    bool // for its input, and the judge has none
}

// For reads a program's source.
func (r Rules) For(code string, isPython bool) *Plan {
	return r.ForLines(code, source.FileLines(code), isPython)
}

// ForLines is For, given the lines that open files.
func (r Rules) ForLines(code string, fileLines []int, isPython bool) *Plan {
	p, lines := &Plan{Rules: r, InputNames: r.InputNames(code), isPython: isPython}, strings.Split(code, "\n")
	p.mayOpenInput = slices.ContainsFunc(fileLines, func(number int) bool {
		line := strings.ToLower(lines[number-1])
		mentions := func(file string) bool { return file != "" && strings.Contains(line, strings.ToLower(file)) }
		return !mentions(r.Output) || mentions(r.Input)
	})
	// One that first asks if the file is there has failed for another reason.
	asksFirst := pattern.Matches(`if\s*\(\s*(std::)?(fopen|ifstream)\s*\(|\.[eE]xists\(|(?i:\bfileexists\b)`, code)
	p.needsFile = r.Input == "" && p.mayOpenInput && !asksFirst
	return p
}

// Left is what a run has left behind.
type Left struct {
	HasReadInput bool     // from the standard stream
	Names        []string // of the files in its folder
	Output       []byte   // of the one that OutputAmong gives, up to a byte past the limit
}

// TakeOutput puts the output file in place of the standard output, and notes a stream that was used instead of a file.
func (p *Plan) TakeOutput(r *judge.Result, left Left) {
	// One that opens its input may still wait for a key at the end.
	r.TriedStreams = p.Input != "" && !p.MayUseStreams && left.HasReadInput && !p.mayOpenInput
	switch {
	case p.OutputAmong(left.Names) != "":
		r.Output = left.Output
		if len(r.Output) > judge.MaxOutputBytes {
			r.Verdict, r.Limit, r.Detail, r.Fault = judge.OutputLimit, "", "", nil
		}
	case p.Output != "" && !p.MayUseStreams && len(r.Output) > 0:
		r.Output, r.TriedStreams = nil, true
	}
}

// TriedOtherFiles reports whether the run used a file that the judge doesn't ask for. Its output must have been
// taken, and its crash explained.
func (p *Plan) TriedOtherFiles(r *judge.Result, left Left) bool {
	isOther := func(name string) bool { return !p.IsAskedFor(name) }
	switch {
	case r.Verdict == "" && len(r.Output) == 0 && slices.ContainsFunc(left.Names, isOther):
		return true
	case p.isPython:
		const missing = `(?s).*FileNotFoundError: [^\n]*'(?:\./)?([^'\n]+)'`
		return r.Detail == "FileNotFoundError" && isOther(pattern.Find(missing, string(r.Errors)))
	default:
		hasRun := r.Verdict != judge.MemoryLimit || r.Time > 0
		return p.needsFile && hasRun && !left.HasReadInput
	}
}
