// Package source reads what can be told of a program from its text. It uses no regular expressions,
// whose compiler would make the page larger.
package source

import (
	"slices"
	"strings"
	"unicode"

	"upsolve/internal/language"
)

// What opens a file, in the languages that can be judged.
var openers = []string{
	"freopen", "fopen", "ifstream", "ofstream", "fstream", "open",
	"File", "FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "PrintWriter", "PrintStream", "Paths",
	"Open", "OpenFile", "Create", "ReadFile", "WriteFile", "Path",
}

// FileLines returns the lines, from 1, that open a file other than the standard streams. It leaves
// out comments, and what the preprocessor drops at a judge.
func FileLines(code string) []int {
	var found []int
	for i, line := range liveLines(code) {
		if opensFile(line) {
			found = append(found, i+1)
		}
	}
	return found
}

func opensFile(line string) bool {
	if strings.HasPrefix(line, "#") && !strings.HasPrefix(line, "#define") || strings.Contains(line, "/dev/") {
		return false
	}
	words := strings.FieldsFunc(line, func(r rune) bool { return r != '_' && !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	i := slices.IndexFunc(words, func(word string) bool { return slices.Contains(openers, word) })
	if i < 0 || i+1 == len(words) || !strings.Contains(line, "(") || strings.Contains(line, "System.") && !strings.Contains(line, `"`) {
		return false
	}
	isStream := slices.Contains([]string{"0", "1", "2", "sys", "NULL", "nullptr"}, words[i+1]) && !strings.Contains(line, words[i+1]+".in")
	// A variable or a function may be called open or File too.
	isCall := strings.HasSuffix(words[i], "stream") || words[i] == "Paths" || strings.Contains(line, words[i]+"(") || strings.Contains(line, words[i]+" (")
	return isCall && !isStream
}

// liveLines returns the lines without their comments and margins. Those that a judge doesn't compile are empty.
func liveLines(code string) []string {
	lines := strings.Split(WithoutComments(code, language.Cpp), "\n")
	defined := []string{"ONLINE_JUDGE"}
	var isLive []bool // for each #if that is open
	for i, line := range lines {
		line = strings.TrimSpace(line)
		lines[i] = line
		if slices.Contains(isLive, false) {
			lines[i] = ""
		}
		words := append(strings.Fields(strings.TrimPrefix(line, "#")), "", "")
		if !strings.HasPrefix(line, "#") {
			continue
		}
		switch last := len(isLive) - 1; {
		case words[0] == "define" && lines[i] != "":
			defined = append(defined, words[1])
		case words[0] == "ifdef" || words[0] == "ifndef":
			isLive = append(isLive, slices.Contains(defined, words[1]) == (words[0] == "ifdef"))
		case words[0] == "if" && strings.HasPrefix(line, "#if"): // and not a comment of Python's
			isSet := words[1] == "1" || slices.ContainsFunc(defined, func(name string) bool { return strings.Contains(line, name) })
			isLive = append(isLive, isSet != strings.HasPrefix(words[1], "!") || !strings.Contains(code, "#endif"))
		case words[0] == "else" && last >= 0 && strings.Contains(code, "#endif"):
			isLive[last] = !isLive[last]
		case words[0] == "endif" && last >= 0:
			isLive = isLive[:last]
		}
	}
	return lines
}
