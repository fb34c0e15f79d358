package translations

import (
	_ "embed"
	"strings"

	"upsolve/solver"
)

// The built-in problems' files. They are read at start-up, so they are strings, which need no copying.
var (
	//go:embed problems/cutting-out.po
	CuttingOut string
	//go:embed problems/sport.po
	Sport string
	//go:embed problems/virtual-memory.po
	VirtualMemory string
)

// FillManual adds the phrases of a problem's file to its manual. The file has both languages, and the
// context of each says where it goes.
func FillManual(m *solver.Manual, file string) {
	m.Facts, m.Shapes, m.RussianTitles = map[string]solver.Phrase{}, map[string]solver.Phrase{}, map[string]string{}
	_ = scan(file, func(key Key, translation string) {
		phrase := solver.Phrase{EN: key.English, RU: translation}
		kind, name, _ := strings.Cut(key.Context, " ")
		method := m.Methods[name]
		switch kind {
		case "name":
			m.Title = phrase
		case "origin":
			m.Origin = phrase
		case "hint":
			m.Hint = phrase
		case "fact":
			m.Facts[name] = phrase
		case "shape":
			m.Shapes[name] = phrase
		case "idea":
			method.Idea = phrase
			m.Methods[name] = method
		case "cost":
			method.Cost = phrase
			m.Methods[name] = method
		case "title":
			m.RussianTitles[key.English] = translation
		}
	})
}
