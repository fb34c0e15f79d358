package main

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"strings"
	"text/tabwriter"

	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

func oneLine(text string) string {
	return strings.NewReplacer("\n", " / ", "\t", " ").Replace(printable(strings.TrimSpace(text)))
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
		fmt.Fprintln(table, strings.Join([]string{oneLine(m.file), m.verdictName(), m.points, elapsed, memory, oneLine(clipped(m.input, 30)), m.link}, "\t"))
	}
	err := table.Flush()
	for _, m := range marks {
		if m.verdict == "" && !m.isOther || m.verdict == judge.Unchecked || m.verdict == judge.TooBusy {
			note(oneLine(m.file + ": " + m.reason))
		}
	}
	return err
}

func (c *gradeCall) writeCSV(marks []*mark) error {
	if c.csvPath == "" {
		return nil
	}
	file := bytes.NewBufferString("\uFEFF") // without it, Excel reads the system's code page
	table := csv.NewWriter(file)
	table.UseCRLF = true
	if lang == wording.Russian {
		table.Comma = ';' // as Excel expects where a comma is the decimal point
	}
	rows := [][]string{strings.Split(lang.Say("file|verdict|points|time, ms|memory, MB|failing input|link|details"),
		"|")}
	for _, m := range marks {
		row := []string{oneLine(m.file), m.verdictName(), m.points, "", "", clipped(m.input, 2000), m.link, oneLine(m.reason)}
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
	if err := table.WriteAll(rows); err != nil {
		return err
	}
	return os.WriteFile(c.csvPath, file.Bytes(), 0o666)
}

// A spreadsheet takes a cell that starts with one of these for a formula. It may also part cells at any
// separator of its own locale, whichever the file has.
var formulaStart = regexp.MustCompile(`(^|[,;\t])(\s*[=+\-@＝＋－＠])`)

func asText(cell string) string { return formulaStart.ReplaceAllString(printable(cell), "$1'$2") }
