package toolchain

import (
	"debug/dwarf"
	"debug/elf"
	"path/filepath"
	"slices"

	"upsolve/internal/language/diagnose"
	"upsolve/internal/pattern"
)

// placeOf returns where in the source an executable's address lies, or from where the library code
// at that address was inlined. The sanitizers could tell too, but slowly, and without the column.
func placeOf(executable, sourceName string, address uint64) diagnose.Place {
	file, err := elf.Open(executable)
	if err != nil {
		return diagnose.Place{}
	}
	defer file.Close()
	data, err := file.DWARF()
	if err != nil {
		return diagnose.Place{}
	}
	entries := data.Reader()
	unit, err := entries.SeekPC(address)
	if err != nil {
		return diagnose.Place{}
	}
	lines, err := data.LineReader(unit)
	if err != nil || lines == nil {
		return diagnose.Place{}
	}
	isSource := func(file *dwarf.LineFile) bool { return file != nil && filepath.Base(file.Name) == sourceName }
	row := rowAt(lines, address)
	if isSource(row.File) {
		return diagnose.Place{Line: row.Line, Column: row.Column}
	}
	innermost := diagnose.Place{Depth: depthOf(row.File)}
	callers := diagnose.InSource // the deepest of those below the source
	for _, call := range inlinedCalls(data, entries, address) {
		field := func(name dwarf.Attr) int {
			value, _ := call.Val(name).(int64)
			return int(value)
		}
		files, index := lines.Files(), field(dwarf.AttrCallFile)
		switch {
		case index >= len(files):
		case isSource(files[index]):
			innermost.Line, innermost.Column = field(dwarf.AttrCallLine), field(dwarf.AttrCallColumn)
			callers = diagnose.InSource
		default:
			callers = max(callers, depthOf(files[index]))
		}
	}
	innermost.Depth = max(innermost.Depth, callers)
	return innermost
}

// depthOf is for a file other than the source.
func depthOf(file *dwarf.LineFile) diagnose.Depth {
	if file == nil || pattern.Matches(`/c\+\+/|^/usr/include/|support/checks\.`, file.Name) {
		return diagnose.InLibrary
	}
	return diagnose.InHeader
}

// rowAt reads the whole table, since LineReader.SeekPC takes its sequences to be in order.
func rowAt(lines *dwarf.LineReader, address uint64) dwarf.LineEntry {
	var row, next dwarf.LineEntry
	for lines.Next(&next) == nil {
		if row.Address != 0 && !row.EndSequence && row.Address <= address && address < next.Address {
			return row
		}
		row = next
	}
	return dwarf.LineEntry{}
}

// inlinedCalls returns those of a unit that hold the address, the outermost first.
func inlinedCalls(data *dwarf.Data, entries *dwarf.Reader, address uint64) (calls []*dwarf.Entry) {
	for {
		entry, err := entries.Next()
		if err != nil || entry == nil || entry.Tag == dwarf.TagCompileUnit {
			return calls
		}
		if entry.Tag != dwarf.TagInlinedSubroutine {
			continue
		}
		ranges, _ := data.Ranges(entry)
		if slices.ContainsFunc(ranges, func(r [2]uint64) bool { return r[0] <= address && address < r[1] }) {
			calls = append(calls, entry)
		} else {
			entries.SkipChildren()
		}
	}
}
