package main

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/ints"
)

// saveMarks never replaces marks with a worse run's. That run's rows go to a new file beside them.
func (c *gradeCall) saveMarks(marks []*mark, isFinished bool) error {
	if c.csvPath == "" {
		return nil
	}
	table, err := csvOf(marks)
	if err != nil {
		return err
	}
	var old []byte
	if !isStream(c.csvPath) {
		old, _ = os.ReadFile(c.csvPath) // one that is missing has no marks to lose
	}
	if len(old) == 0 || isFinished && !losesPoints(old, marks) {
		return replaceFile(c.csvPath, table)
	}
	kept := lang.Say("{0} is left as it was, since this run couldn't mark every file", c.csvPath)
	if len(marks) > 0 {
		path := partialPath(c.csvPath, 1)
		for number := 2; isPresent(path); number++ {
			path = partialPath(c.csvPath, number)
		}
		if err := replaceFile(path, table); err != nil {
			return err
		}
		kept += "; " + lang.Say("its rows are in {0}", path)
	}
	return errors.New(kept)
}

func partialPath(path string, number int) string {
	extension := filepath.Ext(path)
	return fmt.Sprint(strings.TrimSuffix(path, extension), ".partial-", number, extension)
}

// isTable reports whether a file is the CSV file, or holds the rows of a run that didn't replace that.
func (c *gradeCall) isTable(path string) bool {
	stem := strings.TrimSuffix(filepath.Base(c.csvPath), filepath.Ext(c.csvPath))
	return isSameFile(path, c.csvPath) || strings.HasPrefix(filepath.Base(path), stem+".partial-")
}

// losesPoints reports whether an earlier table has points for a file that this machine can't judge now.
func losesPoints(old []byte, marks []*mark) bool {
	for _, separator := range ",;" {
		table := csv.NewReader(bytes.NewReader(ints.Decode(old)))
		table.Comma, table.FieldsPerRecord, table.LazyQuotes = separator, -1, true
		rows, _ := table.ReadAll() // with these options, any text is a table
		for _, row := range rows {
			_, err := strconv.Atoi(append(row, "", "")[2])
			isLost := func(m *mark) bool { return m.isUnjudged() && asText(m.file) == row[0] }
			if err == nil && slices.ContainsFunc(marks, isLost) {
				return true
			}
		}
	}
	return false
}

// whyUnfinished gives the trouble that isn't any student's: the problem's or the machine's. It may be nil.
func whyUnfinished(marks []*mark) error {
	for _, m := range marks {
		if m.isTrouble {
			return errors.New(printable(m.reason))
		}
	}
	if !slices.ContainsFunc(marks, func(m *mark) bool { return !m.isOther && !m.isUnjudged() }) {
		return errors.New(lang.Say("no file could be judged"))
	}
	return nil
}
