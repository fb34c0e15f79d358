//go:build !worker

package sport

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
		Title:     solver.Phrase{EN: "Sport Is Sport", RU: "Спорт — это спорт"},
		Statement: solver.Phrase{EN: statementEN, RU: statementRU},
		Origin:    solver.Phrase{EN: "Codeforces Gym 104099, problem 5", RU: "Codeforces Gym 104099, задача 5"},
		URL:       "https://codeforces.com/gym/104099/problem/5",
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
		EN: "{0} {0|leg|legs}, {1} {1|lap|laps} of the track.",
		RU: "{0} {0|этап|этапа|этапов}, {1} {1|круг|круга|кругов} по дорожке.",
	},
	factWrongCount: {
		EN: "type {0}: expected {1}, found {2}",
		RU: "вид {0}: ожидается {1}, найдено {2}",
	},
	factStart: {
		EN: "The runner stands at tree 1 of {0}, and each leg will take him clockwise past {1} {1|tree|trees}.",
		RU: "Бегун стоит у дерева 1 из {0}; за каждый этап он пробежит по часовой стрелке мимо {1} {1|дерева|деревьев|деревьев}.",
	},
	factLeg: {
		EN: "Leg {0} runs from tree {1} to tree {2} and passes {3} {3|type|different types}, so he sends {3} {3|photo|photos}.",
		RU: "Этап {0}: первое дерево — {1}, последнее — {2}; на нём {3} {3|вид|разных вида|разных видов}, поэтому бегун отправляет {3} {3|фотографию|фотографии|фотографий}.",
	},
	factEnd: {
		EN: "After {0} {0|leg|legs} the next would start at tree 1 again, so he stops, and the totals are the answer.",
		RU: "После {0} {0|этапа|этапов|этапов} следующий снова начался бы с дерева 1, поэтому бег окончен, а суммы и есть ответ.",
	},
}

var shapeNotes = map[string]solver.Phrase{
	"random":           {EN: "random types and a random k", RU: "случайные виды и случайное k"},
	"k-coprime":        {EN: "k is near n/2 and coprime to it: n legs", RU: "k около n/2 и взаимно просто с n: n этапов"},
	"k-equals-n":       {EN: "a single leg of one lap", RU: "один этап длиной в круг"},
	"longest-run":      {EN: "k = n − 1, so n·k passes 32 bits at full size", RU: "k = n − 1: на полном размере n·k не помещается в 32 бита"},
	"common-divisor":   {EN: "n and k share a divisor near √n, if n has one", RU: "у n и k общий делитель около √n, если такой есть"},
	"all-equal":        {EN: "one type, the highest; all others are absent", RU: "один вид, последний; остальных нет"},
	"all-distinct":     {EN: "every tree has its own type", RU: "у каждого дерева свой вид"},
	"subtask-1":        {EN: "n ≤ 400, with n legs", RU: "n ≤ 400, n этапов"},
	"subtask-2":        {EN: "n ≤ 2000, with n legs", RU: "n ≤ 2000, n этапов"},
	"subtask-3":        {EN: "m ≤ 10 with one rare type, and long legs", RU: "m ≤ 10, один вид редкий, этапы длинные"},
	"subtask-4":        {EN: "k ≤ 10, with many types", RU: "k ≤ 10, видов много"},
	"few-types-blocks": {EN: "m ≤ 10, most of them rare, and n and k share a divisor", RU: "m ≤ 10, почти все виды редкие, у n и k общий делитель"},
	"short-blocks":     {EN: "k = 6: short legs that share a divisor with an even n", RU: "k = 6: короткие этапы, с чётным n у них общий делитель"},
	"subtask-5":        {EN: "many types and n long legs", RU: "много видов и n длинных этапов"},
}

var russianTitles = map[string]string{
	"linear":            "линейный",
	"textbook":          "по учебнику",
	"naive":             "наивный",
	"random":            "случайный",
	"all-equal":         "все равны",
	"all-distinct":      "все различны",
	"k-coprime":         "k и n взаимно просты",
	"k-equals-n":        "k равно n",
	"longest-run":       "самый долгий бег",
	"common-divisor":    "общий делитель",
	"subtask-1":         "подзадача 1",
	"subtask-2":         "подзадача 2",
	"subtask-3":         "подзадача 3",
	"subtask-4":         "подзадача 4",
	"subtask-5":         "подзадача 5",
	"few-types-blocks":  "блоки, мало видов",
	"short-blocks":      "короткие блоки",
	"repeat-in-one-leg": "повтор в одном этапе",
	"two-laps":          "два круга",
	"wrap-around":       "переход через начало",
	"last-type-absent":  "нет последнего вида",
	"first-type-absent": "нет первого вида",
	"k-divides-n":       "k делит n",
	"gap-equals-k":      "промежуток равен k",
	"blocks-of-two":     "блоки по два",
}
