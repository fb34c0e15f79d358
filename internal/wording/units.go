package wording

import (
	"strconv"
	"strings"
	"time"

	"upsolve/solver"
)

// Duration gives a time to three significant digits, in a unit that keeps it from showing as zero.
func (l Lang) Duration(d time.Duration) string {
	return l.scaled(float64(d), strings.Fields(l.Say("ns µs ms s")))
}

// Size gives a number of bytes to three significant digits.
func (l Lang) Size(bytes int) string {
	return l.scaled(float64(bytes), strings.Fields(l.Say("B kB MB")))
}

func (l Lang) scaled(value float64, units []string) string {
	for value >= 999.5 && len(units) > 1 {
		value, units = value/1000, units[1:]
	}
	digits := strconv.FormatFloat(value, 'g', 3, 64)
	if value >= 100 {
		digits = strconv.FormatFloat(value, 'f', 0, 64)
	}
	return strings.Replace(digits, ".", l.Say("."), 1) + " " + units[0]
}

// Phases names read, solve and write, in that order.
func (l Lang) Phases() [3]string {
	return [3]string{l.Say("read"), l.Say("solve"), l.Say("write")}
}

// Repeats says how many runs stand behind a timing.
func (l Lang) Repeats(timing solver.Timing) string {
	return l.Say("{0} {0|repeat|repeats}", timing.Repeats)
}

// Megabytes gives bytes in whole megabytes of 2²⁰, as judges count them. It rounds up, so that an
// amount over a limit never reads as the limit.
func Megabytes(bytes int64) int { return int((bytes + 1<<20 - 1) >> 20) }

// Memory is Megabytes with the unit.
func (l Lang) Memory(bytes int64) string {
	return l.Say("{0} MB", Megabytes(bytes))
}
