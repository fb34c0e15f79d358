package paste

import (
	"strconv"
	"strings"
)

// formula puts TeX between dollars, on one line.
func formula(tex string) string {
	tex = squeeze(tex)
	for (len(tex)-len(strings.TrimRight(tex, `\`)))%2 == 1 {
		tex = strings.TrimSpace(tex[:len(tex)-1]) // what is left of the space `\ ` would escape the dollar
	}
	if tex == "" {
		return ""
	}
	// A formula may have formulas in its text: \text{if $x$ is odd}.
	return "$" + squeeze(replaceEach(tex, `\$`, "\x00", "$", "", "\x00", `\$`)) + "$"
}

// group returns TeX as one argument.
func group(tex string) string { return "{" + squeeze(tex) + "}" }

// code puts a text between backticks.
func code(text string) string {
	text = squeeze(text)
	switch {
	case text == "":
		return ""
	case strings.Contains(text, "`"):
		return "`` " + text + " ``"
	}
	return "`" + text + "`"
}

// fenced returns a block whose fence is longer than any row of backticks in it.
func fenced(label, text string) string {
	fence := "```"
	for row := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		fence = max(fence, row+"`")
	}
	if text = strings.TrimRight(text, "\n"); text != "" {
		text += "\n"
	}
	return fence + label + "\n" + text + fence
}

func sample(number int, input, output string) string {
	return fenced("input"+strconv.Itoa(number), input) + "\n\n" + fenced("output"+strconv.Itoa(number), output)
}

// figure returns the lines of a picture of the input.
func figure(text string) string {
	var lines []string
	for line := range strings.Lines(text) {
		if line = squeeze(line); line != "" {
			lines = append(lines, "> "+line)
		}
	}
	return strings.Join(lines, "\n")
}

func row(cells []string) string { return "| " + strings.Join(cells, " | ") + " |" }
