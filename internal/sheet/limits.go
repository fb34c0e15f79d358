package sheet

import (
	"slices"
	"strconv"
	"strings"
	"time"
)

// Limits are what a problem's settings say.
type Limits struct {
	Time         time.Duration
	Memory       int64
	Tolerance    float64
	HasTolerance bool // it is set, if only to 0

	// Each is one of its Choices, or "" if it isn't known.
	Compare, IgnoreCase, System, Python string
}

// The values of the settings that are a choice.
const (
	Words, Lines, AnyOrder = "words", "lines", "any-order"
	Yes, No                = "yes", "no"
	Linux, Windows         = "linux", "windows"
	CPython, PyPy          = "cpython", "pypy"
)

// Choices lists those values by their setting.
var Choices = map[string][]string{
	Compare: {Words, Lines, AnyOrder}, IgnoreCase: {Yes, No}, System: {Linux, Windows}, Python: {CPython, PyPy},
}

func (l *Limits) choice(name string) *string {
	return map[string]*string{Compare: &l.Compare, IgnoreCase: &l.IgnoreCase, System: &l.System, Python: &l.Python}[name]
}

// Defaults hold where a setting isn't given.
var Defaults = Limits{Time: 2 * time.Second, Memory: 256 * megabyte}

const megabyte = 1 << 20

// Settings lists the parts that make up the limits.
var Settings = []string{Time, Memory, Tolerance, IgnoreCase, Compare, System, Python}

// Limits also returns the name of the first setting that can't be read, or "".
func (s Sheet) Limits() (limits Limits, unreadable string) {
	limits = Defaults
	for _, name := range Settings {
		if text := s.Get(name); text != "" && !limits.Set(name, text) {
			return Defaults, name
		}
	}
	return limits, ""
}

var (
	// Numbers and units as a Russian statement has them.
	plainNumber = strings.NewReplacer(" ", "", "\u00a0", "", ",", ".", "10^", "1e", "−", "-", "мс", "ms", "с", "s", "мб", "mb", "гб", "gb")
	// Powers of two, as judges count them.
	megabytesIn = map[string]float64{"": 1, "m": 1, "mb": 1, "mib": 1, "g": 1024, "gb": 1024, "gib": 1024}
)

// Set reads a setting, and reports whether it could. A bare number is of seconds, or of megabytes.
func (l *Limits) Set(name, text string) bool {
	// 1,024 MB is a thousand megabytes to some, and one to others.
	if _, after, _ := strings.Cut(text, ","); name != Tolerance && len(after)-len(strings.TrimLeft(after, "0123456789")) == 3 {
		return false
	}
	text = plainNumber.Replace(strings.ToLower(text))
	unit := strings.TrimLeft(text, "0123456789.")
	switch name {
	case Time:
		if unit == "" {
			text += "s"
		}
		l.Time, _ = time.ParseDuration(text) // 0 if it is no time
		return l.Time >= time.Millisecond && l.Time <= 10*time.Minute
	case Memory:
		number, _ := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
		megabytes := number * megabytesIn[unit]
		l.Memory = int64(megabytes * megabyte)
		return megabytes >= 1 && megabytes <= 1<<20
	case Tolerance:
		number, err := strconv.ParseFloat(text, 64)
		l.Tolerance, l.HasTolerance = number, true
		return err == nil && number >= 0 && number < 1
	default:
		*l.choice(name) = text
		return slices.Contains(Choices[name], text)
	}
}

// Text gives a setting as a sheet has it, which is "" for its default.
func (l Limits) Text(name string) string {
	switch {
	case name == Time && l.Time != Defaults.Time:
		return strconv.FormatFloat(l.Time.Seconds(), 'f', -1, 64) + "s"
	case name == Memory && l.Memory != Defaults.Memory:
		return strconv.FormatFloat(float64(l.Memory)/megabyte, 'f', -1, 64) + "MB"
	case name == Tolerance && l.HasTolerance:
		return strconv.FormatFloat(l.Tolerance, 'g', -1, 64)
	case Choices[name] != nil:
		return *l.choice(name)
	default:
		return ""
	}
}

// plainSetting leaves a text that can't be read as it is.
func plainSetting(name, text string) string {
	if limits := Defaults; limits.Set(name, text) {
		return limits.Text(name)
	}
	return text
}
