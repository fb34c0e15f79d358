package main

import (
	"cmp"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

// hasNoMainProgram tells a unit, a module or an editor's AssemblyInfo.cs from a solution, even one whose main
// function is misspelt or missing.
func hasNoMainProgram(path string) bool {
	switch code := codeOf(path); language.OfFile(path).ID {
	case language.Pascal:
		return diagnose.PascalUnit(code) != ""
	case language.Rust, language.Kotlin, language.CSharp:
		const work = `(?i)\b(main\s*\(|console\b|print|readl|stdin\b)`
		return strings.TrimSpace(code) != "" && !pattern.Matches(work, code)
	default:
		return false
	}
}

// isOnlyHelper reports whether a file is no program by itself, and one of the others imports it.
func isOnlyHelper(path string, report *judge.Report, others []string) bool {
	return isNoProgram(path, report) &&
		slices.ContainsFunc(others, func(other string) bool { return imports(other, path) })
}

// codeOf gives "" for a file that can't be read, whose own row says so.
func codeOf(path string) string {
	file, _ := os.ReadFile(path)
	return string(ints.Decode(file)) + "\n"
}

func isNoProgram(path string, report *judge.Report) bool {
	switch filepath.Ext(path) {
	case ".java":
		return !pattern.Compiled(`\bmain\s*\(`).MatchString(codeOf(path))
	case ".py":
		f := cmp.Or(report.Failure, report.Undecided)
		if f == nil || len(f.Output) > 0 {
			return false
		}
		verdict := cmp.Or(f.Doubt.Verdict, f.Verdict)
		definitions := pattern.Compiled(`(?m)^(def|class)\b.*\n([ \t#].*\n|\n)*`)
		work := pattern.Compiled(`(?m)\b(print|input|open|read\w*|write\w*|start)\(|__main__|^\s*\w+\(`)
		return (verdict.IsOfOutput() || verdict == judge.UsesStreams) &&
			!work.MatchString(definitions.ReplaceAllString(codeOf(path), ""))
	default:
		return false
	}
}

func imports(importer, path string) bool {
	extension, folder := filepath.Ext(path), filepath.Dir(path)
	if importer == path || filepath.Ext(importer) != extension || !isRegular(importer) {
		return false
	}
	word := func(name string) string { return `[^\pL\w]` + regexp.QuoteMeta(name) + `[^\pL\w]` }
	has := func(text, expression string) bool {
		isFound, _ := regexp.MatchString(expression, text) // a name that isn't UTF-8 is in no code
		return isFound
	}
	code, name := codeOf(importer), strings.TrimSuffix(filepath.Base(path), extension)
	lines := strings.Join(pattern.Compiled(`(?m)^\s*(import|from)\b[^#\n]*`).FindAllString(code, -1), "\n") + "\n"
	isInReach := filepath.Dir(importer) == folder || has(lines, word(filepath.Base(folder)))
	if extension == ".java" {
		return isInReach && has(code, word(name)) && !has(code, `\b(class|interface|enum|record)\s*`+word(name))
	}
	return isInReach && (name == "__init__" || has(lines, word(name)))
}

func isRegular(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.Mode().IsRegular()
}
