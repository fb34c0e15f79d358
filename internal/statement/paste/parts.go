package paste

import (
	"html"
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// part is some whole lines of a text. Only prose may be changed: the rest is a fenced block or unmarked samples.
type part struct {
	text    string
	isProse bool
}

func proseOf(parts []part) string {
	var prose strings.Builder
	for _, p := range parts {
		if p.isProse {
			prose.WriteString(p.text)
		}
	}
	return prose.String()
}

// split finds the prose of a text. Unmarked samples last from their heading to that of the notes.
func split(text string) (parts []part) {
	lines := slices.Collect(strings.Lines(withFences(text)))
	samples := samplesStart(lines)
	areMarked := slices.ContainsFunc(lines[samples:], func(line string) bool { return fenceOf(line) != "" })
	mayExplain := isOverLines(text)
	start, answer, isProse := 0, len(lines), true
	cut := func(end int) {
		parts = append(parts, part{strings.Join(lines[start:end], ""), isProse})
		start = end
	}
	for i := 0; i < len(lines); i++ {
		switch {
		case fenceOf(lines[i]) != "":
			cut(i)
			block, length := fencedBlock(lines[i:], i < samples)
			parts = append(parts, block)
			start, i = i+length, i+length-1
		case !areMarked && (i == samples || i > samples && isProse && isHeading(lines[i], "examples")):
			cut(i + 1)
			answer, isProse = len(lines), false
		case !isProse && isHeading(lines[i], "notes"):
			cut(i)
			isProse = true
		case isProse || !mayExplain:
		case isHeading(lines[i], "input"):
			answer = len(lines)
		case isHeading(lines[i], "output"):
			answer = i + 1
		default:
			if at := explanationStart(lines, answer, i); at >= start {
				cut(at)
				isProse = true
			}
		}
	}
	cut(len(lines))
	return parts
}

// samplesStart returns the index of the samples' heading, or the number of lines. An example in the legend is not it.
func samplesStart(lines []string) int {
	task := slices.IndexFunc(lines, func(line string) bool { return isHeading(line, "task") })
	var seen []string
	for i, line := range lines {
		if i > task && isHeading(line, "examples") {
			return i
		}
		// Samples without a heading repeat that of the input. The limits have "input" too, without a capital.
		if isHeading(line, "task") && line != strings.ToLower(line) {
			if slices.Contains(seen, line) {
				return i
			}
			seen = append(seen[:min(len(seen), 2)], line)
		}
	}
	return len(lines)
}

func isHeading(line, name string) bool {
	const longest = 100
	return len(line) < longest && pattern.Matches(phrase(name), strings.ToLower(strings.Trim(line, "#*_:.` \n")))
}

// fenceOf returns the backticks with which a line opens a block.
func fenceOf(line string) string {
	line = strings.TrimLeft(line, " ")
	label := strings.TrimLeft(line, "`")
	if !strings.HasPrefix(line, "```") || strings.Contains(label, "`") {
		return ""
	}
	return line[:len(line)-len(label)]
}

// fencedBlock returns the block that some lines begin with, and its number of lines. It may be a figure.
func fencedBlock(lines []string, mayBeFigure bool) (block part, length int) {
	fence := fenceOf(lines[0])
	indent, label, _ := strings.Cut(lines[0], fence)
	var body strings.Builder
	for length = 1; length < len(lines) && strings.TrimSpace(lines[length]) != fence; length++ {
		body.WriteString(strings.TrimPrefix(lines[length], indent))
	}
	label, length = squeeze(label), min(length+1, len(lines))
	const startsWithName = `^\s*(?:\d )?\$+[A-Za-z\\][^$\n]*\$`
	if mayBeFigure && !strings.Contains(label, "put") && pattern.Matches(startsWithName, body.String()) {
		return part{figure(body.String()) + "\n", true}, length
	}
	return part{fenced(label, body.String()) + "\n", false}, length
}

// withFences turns the HTML blocks and the tables of samples in Markdown into fenced blocks.
func withFences(text string) string {
	if strings.Contains(text, "<pre") || strings.Contains(text, "<table") {
		text = rewrite(text, `(?ms)^ *(?:<table\b.*?</table>|<pre\b.*?</pre>)`, func(block []string) string {
			return markdownOf(parsed(block[0]))
		})
	}
	if !strings.Contains(text, "--") || !strings.Contains(text, "|") {
		return text
	}
	count := 0
	return rewrite(text, `(?m)^(\|.*\n)\|[-:| ]*-[-:| ]*(?:\n|\z)((?:\|.*\n?)*)`, func(table []string) string {
		head := strings.Split(table[1], "|")
		input, output := column(head, "input"), column(head, "output")
		if input < 0 || output < 0 {
			return table[1] + table[2]
		}
		var samples strings.Builder
		for line := range strings.Lines(table[2]) {
			if cells := strings.Split(line, "|"); len(cells) > max(input, output) {
				count++
				samples.WriteString(sample(count, cellLines(cells[input]), cellLines(cells[output])) + "\n\n")
			}
		}
		return samples.String()
	})
}

func cellLines(cell string) string {
	lines := replace(strings.TrimSpace(cell), ` *<br ?/?> *`, "\n")
	return html.UnescapeString(replace(lines, "(?m)^`|`$|</?(?:pre|code)>", ""))
}

// column returns the index of the cell that begins with a phrase, or -1.
func column(head []string, name string) int {
	return slices.IndexFunc(head, func(cell string) bool {
		return pattern.Matches(phrase(name), strings.Trim(squeeze(cell), "*`"))
	})
}
