package folder

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"upsolve/internal/ints"
	"upsolve/internal/pattern"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// settingsFile is problem.toml as it is written.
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
	Streams    *bool  `toml:"streams"`

	SeveralAnswers *bool `toml:"several_answers"`
	Interactive    *bool `toml:"interactive"`
}

const knownSettings = "title, time, memory, compare, tolerance, ignore_case, system, python, input, output, " +
	"streams, several_answers, interactive"

// Settings reads problem.toml, if there is one.
func (d Dir) Settings() (problem.Settings, error) {
	stored, err := d.File(SettingsFile)
	if err != nil {
		return problem.Settings{}, err
	}
	values, err := valuesIn(string(ints.Decode(stored.Content)))
	if err != nil {
		return problem.Settings{}, fmt.Errorf("%s: %s", stored.Path, strings.TrimPrefix(err.Error(), "toml: "))
	}
	if line := ints.UnreadableLine(stored.Content); line > 0 {
		d.warn(d.Lang.NotUTF8(stored.Path, line))
	}
	s, isSet := problem.Settings{Limits: sheet.Defaults}, map[string]bool{}
	for _, key := range slices.Sorted(maps.Keys(values)) {
		name := strings.TrimSuffix(strings.Join(wordsOf(strings.ToLower(key)), "_"), "_limit")
		switch {
		case !slices.Contains(strings.Split(knownSettings, ", "), name): // a misspelt one would change verdicts
			return s, errors.New(d.Lang.Say("{0}: unknown setting {1}; there are: {2}",
				stored.Path, d.Lang.Quote(key), knownSettings))
		case isSet[name]:
			return s, errors.New(d.Lang.Say("{0} sets {1} twice", stored.Path, name))
		}
		isSet[name] = true
		text := fmt.Sprint(values[key])
		isFine := text == "" || set(&s, name, text)
		if !isFine {
			return s, fmt.Errorf("%s: %s: %s", stored.Path, key, d.Lang.WrongSetting(partOf(name), text))
		}
	}
	return s, nil
}

// partOf gives a sheet's name for a setting.
func partOf(name string) string {
	files := map[string]string{"input": sheet.InputFile, "output": sheet.OutputFile}
	return cmp.Or(files[name], strings.ReplaceAll(name, "_", "-"))
}

// set reports whether it could read the text.
func set(s *problem.Settings, name, text string) bool {
	if name == "title" {
		s.Title = text
		return true
	}
	return s.Set(partOf(name), text)
}

// valuesIn reads TOML. A line that isn't, such as time: 2 seconds, is taken for a name and a text.
func valuesIn(text string) (values map[string]any, err error) {
	lines := strings.Split(text, "\n")
	for {
		values = nil
		_, err = toml.Decode(strings.Join(lines, "\n"), &values)
		mistake, isMistake := errors.AsType[toml.ParseError](err)
		i := mistake.Position.Line - 1
		if !isMistake || i < 0 || i >= len(lines) || asTOML(lines[i]) == lines[i] {
			return values, err
		}
		lines[i] = asTOML(lines[i])
	}
}

// asTOML quotes the name and the value of a line. It changes nothing a second time.
func asTOML(line string) string {
	const q = sheet.Quotes
	line = strings.Join(strings.FieldsFunc(line, sheet.IsBlank), " ")
	parts := pattern.Groups(`^([\pL_ -]+?) ?[=:] ?(?:[`+q+`](.*?)[`+q+`]|([^#]+?)) ?[,;]? ?(?:#.*)?$`, line)
	if parts == nil {
		return line
	}
	return fmt.Sprintf("%q = %q", parts[0], parts[1]+strings.Trim(parts[2], q))
}

func settingsText(title string, limits sheet.Limits) ([]byte, error) {
	memory := fmt.Sprint(float64(limits.Memory)/(1<<20), "MB")
	file := settingsFile{Title: title, Time: limits.Time.String(), Memory: memory}
	file.Compare, file.System, file.Python = limits.Compare, limits.System, limits.Python
	file.Input, file.Output = limits.InputFile, limits.OutputFile
	file.IgnoreCase, file.Streams = truthOf(limits.IgnoreCase), truthOf(limits.Streams)
	file.SeveralAnswers, file.Interactive = truthOf(limits.SeveralAnswers), truthOf(limits.Interactive)
	if limits.HasTolerance {
		file.Tolerance = limits.Tolerance
	}
	return toml.Marshal(file)
}

// truthOf returns nil for a setting that isn't known.
func truthOf(choice string) *bool {
	if choice == "" {
		return nil
	}
	return new(choice == sheet.Yes)
}
