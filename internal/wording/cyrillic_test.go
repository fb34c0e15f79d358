//go:build !js

package wording_test

import (
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// readWords are the Russian words that the source reads in what users write, by file.
var readWords = map[string][]string{
	"internal/format/model/name.go": {"а", "в", "с", "е", "н", "к", "м", "о", "р", "т", "х", "у"},
	"internal/guess/pattern.go":     {"А", "Я", "а", "я"},
	"internal/folder/testnames.go":  strings.Fields("вход ввод выход вывод ответы тест пример"),
	"internal/folder/tests.go":      {"выход", "вывод"},
	"internal/sheet/spelling.go": strings.Fields(`мс мсек миллисекунд с сек секунд мин минут б байт а ы у ов натест
		кб киб кбайт килобайт кибибайт м мб миб мбайт мегабайт мебибайт гб гиб гбайт гигабайт гибибайт да нет е
		стандартн консол клавиатур экран`),
	"internal/sheet/guess.go": {"Угадано"},
}

func TestNoRussianPhraseIsInTheSource(t *testing.T) {
	source := regexp.MustCompile(`\.(go|js|ts|py|c|cpp|h|css|html)$`)
	exempt := regexp.MustCompile(`_test\.go$|\.test\.js$|/testdata/|^web/dist/|/statement\.ru\.html$`)
	russianWord := regexp.MustCompile(`\p{Cyrillic}+`)
	for _, folder := range []string{"app", "cmd", "internal", "solver", "translations", "web"} {
		err := fs.WalkDir(project, folder, func(file string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() || !source.MatchString(file) || exempt.MatchString(file) {
				return err
			}
			words := russianWord.FindAllString(readFile(t, file), -1)
			words = slices.DeleteFunc(words, func(word string) bool { return slices.Contains(readWords[file], word) })
			if len(words) > 0 {
				t.Errorf("%s has Russian, which belongs in translations/ru: %v", file, words)
			}
			return nil
		})
		if err != nil {
			t.Error(err)
		}
	}
}
