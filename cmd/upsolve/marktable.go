package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"

	"golang.org/x/text/unicode/norm"

	"upsolve/internal/filename"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

func oneLine(text string) string {
	return strings.NewReplacer("\n", " / ", "\t", " ").Replace(printable(strings.TrimSpace(text)))
}

// shownNames gives each file a name of its own. Where two would look alike, an odd one is spelled in codes.
func shownNames(files []string) (names []string) {
	looks := func(name string) string { return asText(norm.NFC.String(name)) }
	count := map[string]int{}
	for i, file := range files {
		names = append(names, oneLine(filename.Shown(filepath.ToSlash(file))))
		count[looks(names[i])]++
	}
	for i, name := range names {
		if file := filepath.ToSlash(files[i]); count[looks(name)] > 1 && looks(name) != file {
			names[i] = strconv.QuoteToASCII(file)
		}
	}
	return names
}

func clipped(input []byte, longest int) string {
	if len(input) <= longest {
		return strings.TrimSpace(string(input))
	}
	return strings.ToValidUTF8(string(input[:longest]), "") + "… (" + lang.Size(len(input)) + ")"
}

func printMarks(marks []*mark) error {
	table := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, lang.Say("file\tverdict\tpoints\ttime\tmemory\tfailing input\tlink"))
	for _, m := range marks {
		elapsed, memory := "", ""
		if m.time > 0 {
			elapsed, memory = lang.Duration(m.time), peakMemory(m.memory)
		}
		row := []string{m.file, m.verdictName(), m.points, elapsed, memory, oneLine(clipped(m.input, 30)), m.link}
		fmt.Fprintln(table, strings.Join(row, "\t"))
	}
	err := table.Flush()
	for _, m := range marks {
		if m.points == "?" && m.verdict != judge.BrokenProblem {
			note(oneLine(m.file + ": " + m.reason))
		}
	}
	return err
}

func csvOf(marks []*mark) ([]byte, error) {
	file := bytes.NewBufferString("\uFEFF") // without it, Excel reads the system's code page
	table := csv.NewWriter(file)
	table.UseCRLF = true
	if lang == wording.Russian {
		table.Comma = ';' // as Excel expects where a comma is the decimal point
	}
	rows := [][]string{strings.Split(lang.Say("file|verdict|points|time, ms|memory, MB|failing input|link|details"),
		"|")}
	for _, m := range marks {
		row := []string{m.file, m.verdictName(), m.points, "", "", clipped(m.input, 2000), m.link, oneLine(m.reason)}
		if m.time > 0 {
			row[3] = strconv.FormatInt(max(m.time.Milliseconds(), 1), 10)
		}
		if m.memory > 0 {
			row[4] = strconv.Itoa(wording.Megabytes(m.memory))
		}
		if row[5] != "" && !strings.Contains(row[5], "\n") { // or it would be taken for a number, and rounded
			row[5] = "'" + row[5]
		}
		for i, cell := range row {
			row[i] = asText(cell)
		}
		rows = append(rows, row)
	}
	err := table.WriteAll(rows)
	return file.Bytes(), err
}

// A spreadsheet takes a cell that starts with one of these for a formula. It may also part cells at any
// separator of its own locale, whichever the file has.
var formulaStart = regexp.MustCompile(`(^|[,;\t])(\s*[=+\-@＝＋－＠])`)

func asText(cell string) string { return formulaStart.ReplaceAllString(printable(cell), "$1'$2") }
