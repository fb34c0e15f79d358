// Package settings reads what a statement implies about its judge: the limits, the files, and which outputs are right.
package settings

import (
	_ "embed"
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/document/cues"
)

// Setting is a part of a sheet, with the sentence that it came from.
type Setting struct {
	Part, Text string
	Sentence   document.Sentence
}

//go:embed cues.txt
var cueFile string

var cue = cues.Of(cueFile)

// sentence has the text that cues are sought in: in lower case, with plain spaces, and each formula as one word.
type sentence struct {
	document.Sentence
	lower string
}

func (s sentence) has(name string) bool { return cue.In(name, s.lower) }

func isOfAnswer(s sentence) bool { return s.Section == document.Output || s.has("of-answer") }

func sentenceOf(s document.Sentence) sentence {
	lower := strings.Join(strings.Fields(strings.ToLower(s.Text)), " ")
	withoutSpaces := func(formula string) string { return strings.ReplaceAll(formula, " ", "") }
	return sentence{s, pattern.Compiled(`\$[^$]+\$`).ReplaceAllStringFunc(lower, withoutSpaces)}
}

// reader gathers settings.
type reader struct {
	doc       *document.Document
	sentences map[document.Section][]sentence
	found     map[string]Setting
}

// Read returns the settings that the statement gives, in the order of sheet.Settings.
func Read(doc *document.Document) (all []Setting) {
	r := reader{doc: doc, sentences: map[document.Section][]sentence{}, found: map[string]Setting{}}
	r.readHeader()
	r.readSystem()
	r.readFiles()
	r.readTolerance()
	r.readLetterCase()
	r.readInteraction()
	r.readAnswers()
	r.readConstruction()
	for _, part := range sheet.Settings {
		if setting, isFound := r.found[part]; isFound {
			all = append(all, setting)
		}
	}
	return all
}

// in returns the sentences of some sections, section by section, without repeats.
func (r *reader) in(sections ...document.Section) (all []sentence) {
	for _, section := range sections {
		if r.sentences[section] == nil {
			r.sentences[section] = []sentence{}
			seen := map[string]bool{}
			for _, s := range r.doc.Sentences(section) {
				if !seen[s.Text] && (s.Kind == document.Paragraph || s.Kind == document.Item) {
					seen[s.Text] = true
					r.sentences[section] = append(r.sentences[section], sentenceOf(s))
				}
			}
		}
		all = append(all, r.sentences[section]...)
	}
	return all
}

// set keeps the first value of a part that a sheet can read.
func (r *reader) set(part, text string, from sentence) {
	limits := sheet.Defaults
	isReadable := limits.Set(part, text)
	if isReadable && !r.has(part) {
		r.found[part] = Setting{part, text, from.Sentence}
	}
}

func (r *reader) has(part string) bool { return r.found[part].Part != "" }

// setIf takes the first sentence that implies the value.
func (r *reader) setIf(part, text string, among []sentence, implies func(sentence) bool) {
	if r.has(part) {
		return
	}
	if i := slices.IndexFunc(among, implies); i >= 0 {
		r.set(part, text, among[i])
	}
}

func having(name string) func(sentence) bool { return func(s sentence) bool { return s.has(name) } }
