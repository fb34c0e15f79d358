package folder

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/BurntSushi/toml"

	"upsolve/internal/ints"
)

// settings is problem.toml.
type settings struct {
	Title      string
	Time       timeLimit
	Memory     Memory
	Tolerance  tolerance
	IgnoreCase bool `toml:"ignore_case"`
	Input      string
	Output     string
}

func (f *Folder) readSettings() error {
	path := filepath.Join(f.Dir, "problem.toml")
	text, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	s := settings{Time: timeLimit(2 * time.Second), Memory: 256 << 20}
	found, err := toml.Decode(string(ints.Decode(text)), &s)
	if err != nil {
		return fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), "toml: "))
	}
	// A misspelt tolerance would otherwise fail right answers.
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return errors.New(f.lang.Say("{0}: unknown setting {1}; there are: {2}", "{0}: неизвестная настройка {1}; есть такие: {2}",
			path, f.lang.Quote(unknown[0].String()), "title, time, memory, tolerance, ignore_case, input, output"))
	}
	f.Title, f.TimeLimit, f.MemoryLimit, f.InputFile, f.OutputFile = s.Title, time.Duration(s.Time), int64(s.Memory), s.Input, s.Output
	f.Comparison.Tolerance, f.Comparison.IgnoreCase = float64(s.Tolerance), s.IgnoreCase
	return nil
}

// timeLimit is a duration, or a number of seconds.
type timeLimit time.Duration

func (t *timeLimit) UnmarshalTOML(value any) error {
	text := strings.ReplaceAll(fmt.Sprint(value), " ", "")
	if strings.TrimLeft(text, "0123456789.") == "" {
		text += "s"
	}
	limit, err := time.ParseDuration(text)
	if err != nil || limit < time.Millisecond || limit > 10*time.Minute {
		return errors.New(`expected a time from 1ms to 10m, such as "2s" or "500ms"`)
	}
	*t = timeLimit(limit)
	return nil
}

type tolerance float64

func (t *tolerance) UnmarshalTOML(value any) error {
	number, err := strconv.ParseFloat(fmt.Sprint(value), 64)
	if isSane := number >= 0 && number < 1; err != nil || !isSane {
		return errors.New("expected a tolerance from 0 to below 1, such as 1e-6")
	}
	*t = tolerance(number)
	return nil
}

// Memory is an amount of memory in bytes, as a flag or a setting. Its units are powers of two, as judges count them.
type Memory int64

func (m *Memory) String() string { return strconv.FormatInt(int64(*m), 10) }

// Type names the value in a command's help.
func (m *Memory) Type() string { return "SIZE" }

// Set takes a number without a unit as megabytes.
func (m *Memory) Set(text string) error {
	const megabyte, gigabyte, most = 1 << 20, 1 << 30, 1 << 40
	units := map[string]float64{"": megabyte, "M": megabyte, "MB": megabyte, "MIB": megabyte, "G": gigabyte, "GB": gigabyte, "GIB": gigabyte}
	unit := strings.TrimLeft(text, "0123456789.")
	number, err := strconv.ParseFloat(strings.TrimSuffix(text, unit), 64)
	size := number * units[strings.ToUpper(strings.TrimSpace(unit))]
	if err != nil || size < megabyte || size > most {
		return errors.New("expected a size from 1MB to 1024GB, such as 256MB or 1.5GB")
	}
	*m = Memory(size)
	return nil
}

// UnmarshalTOML is Set.
func (m *Memory) UnmarshalTOML(value any) error { return m.Set(fmt.Sprint(value)) }
