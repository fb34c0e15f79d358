package files

import (
	"errors"
	"io/fs"

	"upsolve/internal/ints"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// Sheet reads the folder for the page, and refuses what the page would judge otherwise than the command line does.
func (d Dir) Sheet() (sheet.Sheet, error) {
	settings, err := d.Settings()
	if err != nil {
		return nil, err
	}
	if settings.InputFile+settings.OutputFile != "" {
		return nil, errors.New(d.Lang.Say("{0} sets input or output, and the page has only the standard streams",
			"в {0} задан input или output, а на странице есть только стандартные потоки", d.PathOf(SettingsFile)))
	}
	parts := map[string]string{sheet.Title: settings.Title}
	for _, name := range []string{sheet.Time, sheet.Memory, sheet.Tolerance, sheet.IgnoreCase} {
		parts[name] = settings.Text(name)
	}
	format, err := d.readOptional(FormatFile)
	if parts[sheet.Format] = string(ints.Decode(format)); err != nil {
		return nil, err
	}
	for _, role := range sheet.Programs {
		if parts[string(role)], parts[role.Language()], err = d.Program(string(role)); err != nil {
			return nil, err
		}
	}
	tests, err := d.Tests("")
	if err != nil {
		return nil, err
	}
	if len(tests) > sheet.MaxSamples {
		return nil, errors.New(d.Lang.Say("there are {0} tests, and the page takes at most {1}", "тестов здесь {0}, а страница принимает не больше {1}", len(tests), sheet.MaxSamples))
	}
	for i, test := range tests {
		input, answer := sheet.SampleNames(i + 1)
		parts[input], parts[answer] = string(ints.Decode(test.Input)), string(test.Answer)
	}
	whole := sheet.Of(func(name string) string { return parts[name] }, len(tests))
	if whole.HasLongCode() {
		return nil, errors.New(d.Lang.Say("the format or a program is longer than {0} MiB", "формат или программа длиннее {0} МиБ", sheet.MaxCodeBytes>>20))
	}
	return whole, nil
}

// Program reads a program that the page can run. It has no code if the folder has no such file.
func (d Dir) Program(name string) (code, language string, err error) {
	file, err := d.Source(name)
	if err != nil || file == "" {
		return "", "", err
	}
	content, err := fs.ReadFile(d.FS, file)
	language = source.LanguageOfFile(file)
	switch line := source.UnreadableLine(content); {
	case err != nil:
	case sheet.Extensions[language] == "":
		err = errors.New(d.Lang.Say("the page runs only C++ and Python, and not {0}", "страница запускает только C++ и Python, но не {0}", d.PathOf(file)))
	case line > 0:
		err = errors.New(d.Lang.NotUTF8(d.PathOf(file), line))
	}
	return string(ints.Decode(content)), language, err
}

// filesOf gives the folder of a sheet whose settings can be read.
func filesOf(s sheet.Sheet) ([]sheet.Part, error) {
	limits, _ := s.Limits()
	settings, err := settingsText(s.Get(sheet.Title), limits)
	files := []sheet.Part{{Name: SettingsFile, Text: string(settings)}}
	add := func(file, part string) {
		if text := s.Get(part); text != "" {
			files = append(files, sheet.Part{Name: file, Text: text})
		}
	}
	add(FormatFile, sheet.Format)
	for _, role := range sheet.Programs {
		add(string(role)+sheet.Extensions[s.Get(role.Language())], string(role))
	}
	for number := range sheet.MaxSamples {
		input, answer := sheet.SampleNames(number + 1)
		add(input+".in", input)
		add(input+".out", answer)
	}
	return files, err
}
