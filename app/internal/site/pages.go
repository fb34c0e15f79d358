package site

import (
	"bytes"
	"html/template"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"upsolve/app/internal/ui"
	"upsolve/internal/hosting"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// prerendering is the page as it looks before the wasm arrives.
type prerendering struct {
	Lang    wording.Lang
	Problem string
	HTML    template.HTML
}

// addPages writes index.html without go-app's handler, whose start-up script covers the page with
// a loader, turns away some phones as bots and registers a service worker that isn't ours.
func (s *site) addPages() error {
	var pages []prerendering
	for _, lang := range []wording.Lang{wording.English, wording.Russian} {
		for _, p := range append(catalog.All(), sheet.Problem) {
			pages = append(pages, prerendering{lang, p.ID, template.HTML(tidy(ui.Prerender(lang, p)))})
		}
	}
	templates, err := template.New("").Funcs(template.FuncMap{
		"asset":   func(name string) string { return hosting.HashedFolder + s.published(name) },
		"russian": func(english string) string { return wording.Russian.Pick(solver.Phrase{EN: english}) },
	}).ParseGlob(filepath.Join(s.Web, "*.html"))
	if err != nil {
		return err
	}
	// The policy goes in whole, so that its quotation marks stay readable.
	policy := template.HTMLAttr(`content="` + hosting.PagePolicy + `"`)
	for _, name := range []string{"index.html", "404.html"} {
		var page bytes.Buffer
		if err := templates.ExecuteTemplate(&page, name, map[string]any{"Policy": policy, "Pages": pages}); err != nil {
			return err
		}
		s.files[name] = page.Bytes()
	}
	return nil
}

var (
	openingTag = regexp.MustCompile(`<[a-z0-9]+(?: [\w-]+(?:="[^"]*")?)+>`)
	attribute  = regexp.MustCompile(` [\w-]+(?:="[^"]*")?`)
)

// tidy mends go-app's prerendered attributes: they come in random order, which would make each
// build a new version; "true" is left out; and hidden="false" hides.
func tidy(markup string) string {
	return openingTag.ReplaceAllStringFunc(markup, func(tag string) string {
		var kept []string
		for _, attr := range attribute.FindAllString(tag, -1) {
			isARIA := strings.HasPrefix(attr, " aria-")
			switch {
			case isARIA && !strings.Contains(attr, "="):
				kept = append(kept, attr+`="true"`)
			case isARIA || attr == ` spellcheck="false"` || !strings.HasSuffix(attr, `="false"`):
				kept = append(kept, attr)
			}
		}
		slices.Sort(kept)
		name, _, _ := strings.Cut(tag, " ")
		return name + strings.Join(kept, "") + ">"
	})
}
