package sheet

import (
	"cmp"
	"math"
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
	Compare, IgnoreCase, System, Python, Streams, SeveralAnswers, Interactive string

	InputFile, OutputFile string // empty for the standard streams
}

// The values of the settings that are a choice.
const (
	Words    = "words"
	Lines    = "lines"
	AnyOrder = "any-order"

	Yes = "yes"
	No  = "no"

	Linux   = "linux"
	Windows = "windows"

	CPython = "cpython"
	PyPy    = "pypy"
)

// Choices lists those values by their setting.
var Choices = map[string][]string{
	Compare: {Words, Lines, AnyOrder}, IgnoreCase: {Yes, No}, System: {Linux, Windows}, Python: {CPython, PyPy},
	Streams: {Yes, No}, SeveralAnswers: {Yes, No}, Interactive: {Yes, No},
}

func (l *Limits) choice(name string) *string {
	return map[string]*string{
		Compare: &l.Compare, IgnoreCase: &l.IgnoreCase, System: &l.System, Python: &l.Python, Streams: &l.Streams,
		SeveralAnswers: &l.SeveralAnswers, Interactive: &l.Interactive,
	}[name]
}

func (l *Limits) file(name string) *string {
	return map[string]*string{InputFile: &l.InputFile, OutputFile: &l.OutputFile}[name]
}

// Defaults hold where a setting isn't given.
var Defaults = Limits{Time: 2 * time.Second, Memory: 256 * megabyte}

const megabyte = 1 << 20

// Settings lists the parts that make up the limits.
var Settings = []string{
	Time, Memory, Tolerance, IgnoreCase, Compare, System, Python, InputFile, OutputFile, Streams,
	SeveralAnswers, Interactive,
}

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

// Set reads a setting as people spell it, and reports whether it could. A bare number is of seconds, or of megabytes.
func (l *Limits) Set(name, text string) bool {
	if file := l.file(name); file != nil {
		var namesStream bool
		*file, namesStream = fileNamed(text)
		if namesStream && *file != "" {
			l.Streams = cmp.Or(l.Streams, Yes)
		}
		return !strings.ContainsAny(*file, `/\`) && *file != "." && *file != ".."
	}
	meanings := l.meanings(name, text)
	if len(meanings) == 1 {
		*l = meanings[0]
	}
	return len(meanings) == 1
}

// IsAmbiguous reports whether a setting has two meanings: 1,024 MB is a thousand megabytes to some, and one to others.
func IsAmbiguous(name, text string) bool {
	return Defaults.file(name) == nil && len(Defaults.meanings(name, text)) > 1
}

func (l Limits) meanings(name, text string) (meanings []Limits) {
	for _, reading := range readings(tidy(text)) {
		meant := l
		isValid := meant.setPlain(name, reading)
		if isValid {
			meanings = append(meanings, meant)
		}
	}
	return meanings
}

func (l *Limits) setPlain(name, text string) bool {
	switch name {
	case Time:
		exact, _ := time.ParseDuration(text) // which also reads 1m30s
		l.Time = cmp.Or(exact, time.Duration(math.Round(amount(text, timeUnits, float64(time.Second)))))
		return l.Time >= time.Millisecond && l.Time <= 10*time.Minute
	case Memory:
		size := amount(text, memoryUnits, megabyte)
		l.Memory = int64(size)
		return size >= megabyte && size <= 1<<20*megabyte
	case Tolerance:
		number, err := fraction(text)
		l.Tolerance, l.HasTolerance = number, true
		return err == nil && number >= 0 && number < 1
	default:
		*l.choice(name) = cmp.Or(otherChoices[text], text)
		return slices.Contains(Choices[name], *l.choice(name))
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
	case l.file(name) != nil:
		return *l.file(name)
	default:
		return ""
	}
}

// plainSetting leaves a text as it is if it can't be read, or if it also sets Streams.
func plainSetting(name, text string) string {
	limits := Defaults
	isRead := limits.Set(name, text)
	if isRead && (name == Streams || limits.Streams == "") {
		return limits.Text(name)
	}
	return text
}
