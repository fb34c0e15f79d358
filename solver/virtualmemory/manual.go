//go:build !worker

package virtualmemory

import (
	_ "embed"

	"upsolve/solver"
)

var (
	//go:embed statement.en.html
	statementEN string
	//go:embed statement.ru.html
	statementRU string
)

func init() {
	Problem.Manual = solver.Manual{
		Title:     solver.Phrase{EN: "Virtual Memory", RU: "Виртуальная память"},
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		Origin:    solver.Phrase{EN: "probably Codeforces Gym 105122, problem D", RU: "вероятно, Codeforces Gym 105122, задача D"},
		URL:       "https://codeforces.com/gym/105122/problem/D",
		Facts:     facts,
		Shapes:    shapeNotes,
		Hint:      hint,
		Methods:   methodNotes,

		RussianTitles: russianTitles,
		Solutions:     map[string]string{"cpp": cppSolution, "python": pythonSolution},
	}
}

var facts = map[string]solver.Phrase{
	factSummary: {
		EN: "{0} page {0|fault|faults} and {1} {1|hit|hits}.",
		RU: "{0} {0|промах|промаха|промахов} и {1} {1|попадание|попадания|попаданий}.",
	},
	factMissing: {
		EN: "page {0} is missing",
		RU: "не хватает страницы {0}",
	},
	factNotResident: {
		EN: "page {0} is not in memory at the end",
		RU: "страницы {0} в конце нет в памяти",
	},
	factNoSuchPage: {
		EN: "there is no page {0}: pages are 1..{1}",
		RU: "страницы {0} не существует: номера идут от 1 до {1}",
	},
	factRepeated: {
		EN: "page {0} is printed twice",
		RU: "страница {0} выведена дважды",
	},
	factUnordered: {
		EN: "the pages are right, but must ascend: {0} comes after {1}",
		RU: "страницы верные, но должны идти по возрастанию: {0} стоит после {1}",
	},
	factStart: {
		EN: "At the start memory holds {0} {0|page, number 1, which has not been used yet|pages, numbered from 1; none has been used, so the lowest number counts as the oldest}.",
		RU: "Сначала в памяти {0} {0|страница|страницы|страниц} (нумерация с 1); обращений ещё не было, а из нетронутых страниц старше та, у которой меньше номер.",
	},
	factHit: {
		EN: "Access {0} is a hit: page {1} is in memory, so nothing leaves, and it becomes the most recently used.",
		RU: "Обращение {0} — попадание: страница {1} уже в памяти, поэтому ничего не вытесняется, а она становится самой свежей.",
	},
	factEvictOldest: {
		EN: "Access {0} is a fault: page {1} comes in from disk, and page {2} leaves because it has gone unused the longest, since access {3}.",
		RU: "Обращение {0} — промах: страница {1} загружается с диска, а уходит страница {2}, потому что ею не пользовались дольше всех, с обращения {3}.",
	},
	factEvictUnused: {
		EN: "Access {0} is a fault: page {1} comes in from disk, and page {2} leaves because it alone has never been used.",
		RU: "Обращение {0} — промах: страница {1} загружается с диска, а уходит страница {2} — единственная, к которой ещё не обращались.",
	},
	factEvictTie: {
		EN: "Access {0} is a fault: page {1} comes in from disk; {3} pages have never been used and tie, so the lowest-numbered, page {2}, leaves.",
		RU: "Обращение {0} — промах: страница {1} загружается с диска; нетронутых страниц {3}, они одинаково стары, поэтому уходит страница {2} с наименьшим номером.",
	},
	factEnd: {
		EN: "After {0} {0|access|accesses}, the pages in memory, in ascending order, are the answer.",
		RU: "После {0} {0|обращения|обращений|обращений} страницы в памяти, выписанные по возрастанию, и есть ответ.",
	},
}

var shapeNotes = map[string]solver.Phrase{
	"random":        {EN: "random pages; about half of them fit in memory", RU: "случайные страницы; в память помещается около половины"},
	"all-misses":    {EN: "every access is a miss, with m = n/2", RU: "каждое обращение — промах, m = n/2"},
	"all-hits":      {EN: "every access is a hit, anywhere in memory", RU: "каждое обращение — попадание в случайное место памяти"},
	"all-equal":     {EN: "one page, again and again", RU: "одна и та же страница"},
	"all-distinct":  {EN: "each page once, in random order", RU: "каждая страница по разу, в случайном порядке"},
	"ties":          {EN: "few pages are touched, so never-used ones decide", RU: "затронуто мало страниц, поэтому всё решают нетронутые"},
	"few-pages":     {EN: "many accesses to ten pages at most", RU: "много обращений не более чем к десяти страницам"},
	"full-memory":   {EN: "m = n: nothing is ever evicted", RU: "m = n: ничего не вытесняется"},
	"largest-pages": {EN: "page numbers at the upper limit", RU: "номера страниц у верхней границы"},
}

var russianTitles = map[string]string{
	"linear":                  "линейный",
	"textbook":                "по учебнику",
	"naive":                   "наивный",
	"random":                  "случайный",
	"all-equal":               "все равны",
	"all-distinct":            "все различны",
	"all-misses":              "одни промахи",
	"all-hits":                "одни попадания",
	"ties":                    "нетронутые страницы",
	"few-pages":               "мало страниц",
	"full-memory":             "всё помещается",
	"largest-pages":           "наибольшие номера",
	"tie":                     "одинаково старые",
	"start-pages-stay":        "начальные страницы остаются",
	"hit-only":                "только попадание",
	"one-frame":               "память на одну страницу",
	"evicted-page-returns":    "вытесненная возвращается",
	"recent-beats-frequent":   "свежая важнее частой",
	"touched-beats-untouched": "тронутая важнее нетронутой",
	"numeric-order":           "числовой порядок",
	"largest-page":            "наибольший номер",
	"largest-memory":          "наибольшая память",
	"one-page-short":          "не хватает одного места",
}
