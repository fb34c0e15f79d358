package oracle

import (
	"strings"

	"upsolve/internal/pattern"
)

// floats is what a program's text tells of its floating-point arithmetic.
type floats struct {
	line            int  // the first that has any, from 1; or 0
	dividesIntegers bool // with Python's "/", which rounds the quotient and not its operands
	multiplies      bool
	takesRemainder  bool // of a rounded number
	mayMissOnSmall  bool // as int(64 ** (1/3)) and int(log(1000, 10)) do
}

const (
	// Comments and strings, but for those that may hold code in braces.
	idleInPython = `#.*|(?s:""".*?"""|'''.*?''')|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	idleInC      = `//.*|/\*(?s:.*?)\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'`

	floatFunction = `(?i)\b((?:sqrt|cbrt|hypot|exp|log|log2|log10|pow|ceil|floor|l*round)[fl]?)\s*\(`
	floatLiteral  = `(?:^|[^\w.{:])(\d+\.\d*|\.\d+)(?:[^\w.]|$)`
	floatType     = `\b(double|float|float64|ld|db)\b`
	declaration   = `^\s*(typedef|using|const|constexpr|#\s*include|#\s*define\s+\w+\s|import|from)\b`

	pythonDivision = `[^/]/[^/]`
	pythonFloat    = `\bfloat\s*[,(]\s*[^)\s]|\b(sqrt|cbrt|hypot|exp|log|log2|log10|math\.pow)\s*\(`
	smallFraction  = `\(\s*1\.?0?\s*/\s*\d\.?0?\s*\)`
	product        = `[\w)\]]\s*\*\s*[a-zA-Z_(]|\*\*\s*2|hypot`
	missesOnSmall  = `(?i)\b(log|cbrt)\s*\(|\b1\.?0?\s*/\s*[3-9]`
)

func floatsIn(code string, isPython bool) (f floats) {
	idle, find := idleInC, floatInC
	if isPython {
		idle, find = idleInPython, floatInPython
	}
	code = pattern.Compiled(idle).ReplaceAllStringFunc(code, func(text string) string {
		if isPython && text[0] != '#' && strings.Contains(text, "{") {
			return text
		}
		return strings.Repeat("\n", strings.Count(text, "\n"))
	})
	for i, line := range strings.Split(code, "\n") {
		at := find(line, code)
		if at < 0 || pattern.Matches(declaration, line) {
			continue
		}
		if f.line == 0 {
			f.line = i + 1
		}
		withoutRoots := pattern.Compiled(smallFraction).ReplaceAllString(line, "")
		f.dividesIntegers = f.dividesIntegers || isPython && pattern.Matches(pythonDivision, withoutRoots)
		f.multiplies = f.multiplies || pattern.Matches(product, line)
		f.takesRemainder = f.takesRemainder || strings.Contains(line[at:], "%")
		f.mayMissOnSmall = f.mayMissOnSmall || pattern.Matches(missesOnSmall, line)
	}
	return f
}

// indexOf returns where a pattern first occurs, or -1.
func indexOf(expression, text string) int {
	return append(pattern.Compiled(expression).FindStringIndex(text), -1)[0]
}

func floatInPython(line, code string) int {
	expression := pythonDivision + "|" + pythonFloat + "|" + floatLiteral
	if pattern.Matches(`from math import .*(\*|\bpow\b)`, code) {
		expression += `|\bpow\s*\(`
	}
	return indexOf(expression, line)
}

// floatInC serves for Java and Go too.
func floatInC(line, code string) int {
	for _, call := range pattern.Compiled(floatFunction).FindAllStringSubmatchIndex(line, -1) {
		isOwn := pattern.Matches(`\b`+line[call[2]:call[3]]+`\s*\(\s*\w+\s+\w+[^()]*\)[^;(){}]*\{`, code)
		if !isOwn {
			return call[0]
		}
	}
	return indexOf(floatType+"|"+floatLiteral, line)
}
