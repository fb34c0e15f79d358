package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/language"
	"upsolve/internal/wording"
	"upsolve/solver/catalog"
)

// lessons is the hint, the methods and the solutions, folded so that they spoil nothing.
type lessons struct {
	app.Compo
	Lang    wording.Lang
	Problem string
}

// CompoID makes go-app mount it afresh for another problem, which folds everything again.
func (l *lessons) CompoID() string { return l.Problem }

func (l *lessons) Render() app.UI {
	p, lang := catalog.Find(l.Problem), l.Lang
	folds := []app.UI{fold("hint", lang.Say("A hint"), paragraph("", lang.Pick(p.Manual.Hint)))}
	for _, method := range p.Methods {
		note := p.Manual.Methods[method.Name]
		folds = append(folds, fold("method-"+method.Name, lang.Say("The {0} method", lang.Title(p, method.Name)),
			paragraph("", lang.Pick(note.Idea)),
			paragraph("quiet", lang.Pick(note.Cost)),
			fold("source-"+method.Name, lang.Say("The Go code that runs"), app.Pre().TabIndex(0).Text(note.Source)),
		))
	}
	for _, each := range language.InPage() {
		folds = append(folds, fold("solution-"+string(each.ID), lang.Say("A solution in {0}", each.Name),
			app.Pre().TabIndex(0).Text(p.Manual.Solutions[string(each.ID)])))
	}
	return div("lessons", folds...)
}

func fold(id, title string, content ...app.UI) app.UI {
	return app.Details().ID(id).Body(append([]app.UI{app.Summary().Text(title)}, content...)...)
}
