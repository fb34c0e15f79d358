// Package cpp rewrites a program in C++ or C so that it reports its own steps, as package wire has them.
//
// The rewriting only adds to the user's lines, and moves none. A step is a call before a statement. A variable is an
// object beside the user's own, which lives as long, and shows it through the templates in runtime/.
package cpp

import (
	"fmt"
	"strconv"

	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/trace/wire"
)

// restraint is what an attempt leaves out, because the compiler has refused the ones before it.
type restraint struct {
	lines        map[int]bool // nothing is added to what starts on these
	hasFunctions bool         // nor to a function that has one of them, unless it is main
	isModest     bool         // no macro is expanded, and only main's and the global simple variables are shown
}

// Build is a wire.Tracer.
func Build(p wire.Program) (judge.Runner, error) {
	if p.Language == language.C {
		p.Code = withoutKeywords(p.Code)
	}
	expanded, err := read(p, syntax.Expanded(p.Code))
	if err != nil {
		return nil, err
	}
	left := restraint{lines: map[int]bool{}}
	for attempt := 1; ; attempt++ {
		source := expanded
		if left.isModest {
			source, err = read(p, p.Code)
			if err != nil {
				return nil, err
			}
		}
		code, offset, err := rewrite(source, left)
		if err != nil {
			return nil, err
		}
		built, err := p.Build(judge.Variant{Code: code, IsCpp: source.isC})
		if err != nil || built.Refusal == nil {
			return built.Run, err
		}
		messages, known := string(built.Refusal.Errors), len(left.lines)
		if left.isModest {
			return nil, fmt.Errorf("%w: with the code that reports its steps, it doesn't compile (%s)",
				wire.ErrUntraceable, pattern.Find(`error: (.*)`, messages))
		}
		for _, line := range linesIn(messages) {
			if line > offset {
				left.lines[line-offset] = true
			}
		}
		left.hasFunctions = attempt > 1
		left.isModest = attempt == 3 || attempt == 1 && len(left.lines) == known
	}
}

// linesIn returns those of the source that the compiler's errors name, or the notes that lead to them.
func linesIn(messages string) (lines []int) {
	const place = `(?m)^(.+?):(\d+):\d+: +(error|required from here|note: (in instantiation|lambda|non-))`
	for _, match := range pattern.Compiled(place).FindAllStringSubmatch(messages, -1) {
		if l := language.OfFile(match[1]); l != nil {
			line, _ := strconv.Atoi(match[2])
			lines = append(lines, line)
		}
	}
	return lines
}
