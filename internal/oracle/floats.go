package oracle

import (
	"slices"
	"strings"

	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

// floats is what a program's text tells of its floating-point arithmetic.
type floats struct {
	line            int  // the first that has any, from 1; or 0
	dividesIntegers bool // with Python's "/", which rounds the quotient and not its operands
	multiplies      bool
	takesRemainder  bool // of a rounded number
	mostFactors     int  // in a product anywhere in the program
	hasPowers       bool // or factorials, which are huge even on small numbers
	mayMissOnSmall  bool // as int(64 ** (1/3)) and int(log(1000, 10)) do
}

const (
	floatFunction = `(?i)\b((?:sqrt|cbrt|hypot|exp|log|log2|log10|pow|ceil|floor|l*round)[fl]?)\s*\(`
	floatLiteral  = `(?:^|[^\w.{:])(\d+\.\d*|\.\d+)(?:[^\w.]|$)`
	floatType     = `\b(double|float|float64|ld|db|f64|f32|(to)?Double)\b|(?i::\s*(real|extended)\s*[;)])`
	declaration   = `^(const|constexpr)\b|^\s*(typedef|using|#\s*include|#\s*define\s+\w+\s|import|from)\b`
	debugging     = `\b(cerr|clog|stderr|System\.err|clock|chrono|perf_counter|time\.time)\b`
	// At the top level: a function, a macro, a lambda or a variable, with its name.
	definition = `^(?:(?:def|#\s*define)\s+(\w+)|(?:[\w<>]+\s+)*(\w+)\s*=[^=,;]*(?:lambda.*|;)?$|` +
		`(?:\s+static\s+)?(?:[\w<>]+\s+)+(\w+)\s*\([^()]*\)\s*(?:\{|$))`

	pythonDivision = `[^/]/[^/]`
	pythonFloat    = `\bfloat\s*[,(]\s*[^)\s]|\b(sqrt|cbrt|hypot|exp|log|log2|log10|math\.pow)\s*\(`
	smallFraction  = `\(\s*1\.?0?\s*/\s*\d\.?0?\s*\)`
	product        = `[\w)\]]\s*\*\s*[a-zA-Z_(]|\*\*\s*2|hypot`
	missesOnSmall  = `(?i)\b(log|cbrt)\s*\(|\b1\.?0?\s*/\s*[3-9]`

	power       = `(?i)\b(pow|exp|fact|comb|perm|prod)\w*\(|\*\*\s*[a-z1-9(]|\*=|\b1(ll)?\s*<<`
	assignment  = `(\w+)\s*[-+*/]?=([^=].*)`
	endOfClause = `[;:]|&&|\|\||\b(if|for|while|and|or)\b`
)

func floatsIn(code string, isPython bool) (f floats) {
	id, findIn := language.Cpp, floatsInC
	if isPython {
		id, findIn = language.Python, floatsInPython
	}
	code = source.WithoutTexts(code, id)
	find := findIn(code)
	rounded := map[string]bool{}
	for i, line := range linesInUse(code) {
		if pattern.Matches(declaration, line) || pattern.Matches(debugging, line) {
			continue
		}
		for _, clause := range pattern.Compiled(endOfClause).Split(line, -1) {
			f.follow(clause, find(clause), rounded)
		}
		if find(line) < 0 {
			continue
		}
		if f.line == 0 {
			f.line = i + 1
		}
		withoutRoots := pattern.Compiled(smallFraction).ReplaceAllString(line, "")
		f.dividesIntegers = f.dividesIntegers || isPython && pattern.Matches(pythonDivision, withoutRoots)
		f.multiplies = f.multiplies || pattern.Matches(product, line)
		f.mayMissOnSmall = f.mayMissOnSmall || pattern.Matches(missesOnSmall, line)
	}
	return f
}

// follow tracks rounded numbers through variables, as in "x = n / 2" and then "x % m".
// at is where the clause first has floating-point arithmetic of its own, or -1.
func (f *floats) follow(clause string, at int, rounded map[string]bool) {
	for _, name := range pattern.Compiled(`\w+`).FindAllStringIndex(clause, -1) {
		if rounded[clause[name[0]:name[1]]] && (at < 0 || name[0] < at) {
			at = name[0]
		}
	}
	factors := 1 + len(pattern.Compiled(`\*+`).FindAllString(clause, -1))
	f.mostFactors = max(f.mostFactors, factors)
	f.hasPowers = f.hasPowers || pattern.Matches(power, clause)
	f.takesRemainder = f.takesRemainder || at >= 0 && strings.Contains(clause[at:], "%")
	if sides := pattern.Groups(assignment, clause); sides != nil {
		rounded[sides[0]] = rounded[sides[0]] || at >= 0
		multipliesItself := factors > 1 && slices.Contains(namesIn(sides[1]), sides[0]) // as in "p = p * i"
		f.hasPowers = f.hasPowers || multipliesItself
	}
}

// linesInUse blanks the definitions whose names occur nowhere else, as most of a contestant's template is.
func linesInUse(code string) []string {
	lines := strings.Split(strings.ReplaceAll(code, "\r", ""), "\n")
	uses := map[string]int{}
	for _, name := range namesIn(code) {
		uses[name]++
	}
	isUnused, depth := false, 0
	for i, line := range lines {
		text := strings.TrimLeft(line, " \t")
		indent := len(line) - len(text)
		isInside := isUnused && (text == "" || text == "{" || indent > depth)
		if !isInside {
			name := strings.Join(pattern.Groups(definition, line), "")
			isUnused, depth = uses[name] == 1 && !strings.Contains(line, "main"), indent
		}
		if isUnused {
			lines[i] = ""
		}
	}
	return lines
}

func namesIn(code string) []string { return pattern.Compiled(`\w+`).FindAllString(code, -1) }

// indexOf returns where a pattern first occurs, or -1.
func indexOf(expression, text string) int {
	return append(pattern.Compiled(expression).FindStringIndex(text), -1)[0]
}

// finder returns where a piece of a program first has floating-point arithmetic, or -1.
type finder func(piece string) int

func floatsInPython(code string) finder {
	expression := pythonDivision + "|" + pythonFloat + "|" + floatLiteral
	if pattern.Matches(`from math import .*(\*|\bpow\b)`, code) {
		expression += `|\bpow\s*\(`
	}
	return func(piece string) int { return indexOf(expression, piece) }
}

// floatsInC serves for all languages but Python.
func floatsInC(code string) finder {
	return func(piece string) int {
		for _, call := range pattern.Compiled(floatFunction).FindAllStringSubmatchIndex(piece, -1) {
			isOwn := pattern.Matches(`\b`+piece[call[2]:call[3]]+`\s*\(\s*\w+\s+\w+[^()]*\)[^;(){}]*\{`, code)
			if !isOwn {
				return call[0]
			}
		}
		return indexOf(floatType+"|"+floatLiteral, piece)
	}
}
