package folder

import (
	"errors"
	"fmt"
	"strings"

	"github.com/BurntSushi/toml"

	"upsolve/internal/ints"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// settingsFile takes a limit as a number too.
type settingsFile struct {
	Title      string `toml:"title,omitempty"`
	Time       any    `toml:"time"`
	Memory     any    `toml:"memory"`
	Tolerance  any    `toml:"tolerance"`
	IgnoreCase *bool  `toml:"ignore_case"`
	Compare    string `toml:"compare,omitempty"`
	System     string `toml:"system,omitempty"`
	Python     string `toml:"python,omitempty"`
	Input      string `toml:"input,omitempty"`
	Output     string `toml:"output,omitempty"`
}

const knownSettings = "title, time, memory, compare, tolerance, ignore_case, system, python, input, output"

// Settings reads problem.toml, if there is one.
func (d Dir) Settings() (problem.Settings, error) {
	stored, err := d.File(SettingsFile)
	if err != nil {
		return problem.Settings{}, err
	}
	var file settingsFile
	path := stored.Path
	found, err := toml.Decode(string(ints.Decode(stored.Content)), &file)
	if err != nil {
		return problem.Settings{}, fmt.Errorf("%s: %s", path, strings.TrimPrefix(err.Error(), "toml: "))
	}
	// A misspelt tolerance would otherwise fail right answers.
	if unknown := found.Undecoded(); len(unknown) > 0 {
		return problem.Settings{}, errors.New(d.Lang.Say("{0}: unknown setting {1}; there are: {2}",
			path, d.Lang.Quote(unknown[0].String()), knownSettings))
	}
	s := problem.Settings{Limits: sheet.Defaults, Title: file.Title, InputFile: file.Input, OutputFile: file.Output}
	if file.IgnoreCase != nil {
		s.IgnoreCase = map[bool]string{true: sheet.Yes, false: sheet.No}[*file.IgnoreCase]
	}
	values := map[string]any{
		sheet.Time: file.Time, sheet.Memory: file.Memory, sheet.Tolerance: file.Tolerance,
		sheet.Compare: file.Compare, sheet.System: file.System, sheet.Python: file.Python,
	}
	for _, name := range sheet.Settings {
		value := values[name]
		isFine := value == nil || value == "" || s.Set(name, fmt.Sprint(value))
		if !isFine {
			return problem.Settings{}, fmt.Errorf("%s: %s: %s", path, name, d.Lang.ExpectedSetting(name))
		}
	}
	return s, nil
}

func settingsText(title string, limits sheet.Limits) ([]byte, error) {
	memory := fmt.Sprint(float64(limits.Memory)/(1<<20), "MB")
	file := settingsFile{Title: title, Time: limits.Time.String(), Memory: memory}
	file.Compare, file.System, file.Python = limits.Compare, limits.System, limits.Python
	if limits.HasTolerance {
		file.Tolerance = limits.Tolerance
	}
	if limits.IgnoreCase != "" {
		file.IgnoreCase = new(limits.IgnoreCase == sheet.Yes)
	}
	return toml.Marshal(file)
}
