package statement

import (
	"strings"
	"testing"

	"upsolve/internal/format"
	"upsolve/internal/format/read"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// inputs has some that a format must take, and some that it must refuse. A slash ends a line.
type inputs struct{ valid, invalid []string }

// check also demands that nothing is unread or guessed.
func (in inputs) check(t *testing.T, s *Statement) {
	t.Helper()
	text := s.Sheet.Get(sheet.Format)
	f, err := format.Compile([]byte(text))
	if err != nil || strings.Contains(text, "# ") {
		t.Fatalf("%v\n%s", err, text)
	}
	for isValid, all := range map[bool][]string{true: in.valid, false: in.invalid} {
		for _, input := range all {
			if _, err := read.Read(f, []byte(strings.ReplaceAll(input, "/", "\n"))); (err == nil) != isValid {
				t.Errorf("%.40s: %v\n%s", input, err, text)
			}
		}
	}
}

func TestEachRussianSourcesStyle(t *testing.T) {
	for file, c := range map[string]struct {
		title string
		inputs
	}{
		"codeforces.txt": {"Фонари в парке", inputs{
			[]string{"2/2/1 1000000000/2 1/3/1 2 3/1 2/1 3"},
			[]string{"1/2/5 5/1 2", "1/3/1 2 3/1 2/2 1", "2/3/1 2 3/1 2/1 3/3/1 2 3/1 2/1 3"},
		}},
		"acmp.txt": {"Морозы", inputs{[]string{"2/-50 50"}, []string{"0/", "1/51", "1/-51"}}},
		"informatics.txt": {"Бусы", inputs{
			[]string{"26/" + strings.Repeat("z", 200)},
			[]string{"27/a", "0/a", "1/A", "1/", "1/" + strings.Repeat("z", 201)},
		}},
		"timus.txt": {"Паромы", inputs{
			[]string{"3 3/1 2/2 3/3 1"},
			[]string{"3 1/1 2", "2 2/1 2/2 1", "2 2/1 2/1 1"},
		}},
	} {
		t.Run(file, func(t *testing.T) {
			s := readSoundly(t, pasteOf(t, "russian/"+file), wording.Russian)
			if title := s.Sheet.Get(sheet.Title); title != c.title {
				t.Errorf("the title is %q", title)
			}
			c.check(t, s)
		})
	}
}

// withInput returns a statement that has no samples, so that only its words can give the format.
func withInput(t *testing.T, section string) *Statement {
	t.Helper()
	text := "Задача\n\nРешите её.\n\nВходные данные\n\n" + section + "\n\nВыходные данные\n\nВыведите ответ.\n"
	return readSoundly(t, []byte(text), wording.Russian)
}

const (
	russianCount = `В первой строке дано число $n$ ($1 \le n \le 9$). `
	russianList  = russianCount + `Во второй строке даны $n$ целых чисел $a_i$ ($0 \le a_i \le 9$)`
)

func TestRussianPromisesAreRead(t *testing.T) {
	for section, c := range map[string][2]string{
		russianList + `. Среди чисел нет одинаковых.`:                               {"2/1 2", "2/1 1"},
		russianList + `. В этой версии задачи все $a_i$ различны.`:                  {"2/2 1", "2/2 2"},
		russianList + `. Гарантируется, что массив отсортирован по неубыванию.`:     {"2/1 1", "2/2 1"},
		russianCount + `Во второй строке задана перестановка чисел от 1 до $n$.`:    {"2/2 1", "2/2 2"},
		russianCount + `Далее идут $n$ строк по $n$ чисел от 0 до 1.`:               {"2/0 1/1 0", "2/0 2/1 0"},
		russianCount + `Вторая строка содержит строку длины $n$ из нулей и единиц.`: {"2/01", "2/02"},
		`Входные данные состоят из нескольких наборов. В первой строке дано число $t$ ($1 \le t \le 9$) — количество ` +
			`наборов. Каждый набор содержит числа $n$ и $m$ ($1 \le n, m \le 9$). Сумма $n$ по всем наборам не ` +
			`превосходит 9. Аналогично, сумма $m$ не превосходит 9.`: {"2/1 4/1 5", "2/1 5/1 5"},
		`Программа получает на вход целое положительное число, не большее двухсот тысяч.`: {"200000", "200001"},
	} {
		t.Run(c[0], func(t *testing.T) { inputs{c[:1], c[1:]}.check(t, withInput(t, section)) })
	}
}

func TestRussianPromisesAreNeverLost(t *testing.T) {
	bare := withInput(t, russianList+".").Sheet.Get(sheet.Format)
	for _, promise := range []string{
		". Каждое число встречается дважды", ". Последовательность монотонна", ". Знаки чисел чередуются",
		". Ответ существует", ". Тесты устроены так, что ничьих не бывает", ". Числа задают корректную дату",
		", взаимно простых с $n$", ", кратных пяти",
		", не равных нулю", " без повторений", ", дающих в сумме 20", " одной чётности",
	} {
		if withInput(t, russianList+promise+".").Sheet.Get(sheet.Format) == bare {
			t.Errorf("%q is neither in the format nor unread", promise)
		}
	}
}
