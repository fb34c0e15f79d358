package diagnose

import (
	"cmp"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/source"
)

// Refusal finds the line of a compile error, and withholds the blame where a judge's compiler may take the code.
func (s *Source) Refusal(r *judge.Result) {
	said, l := string(r.Errors), s.Language
	r.Line = s.ErrorLine(said)
	Missing(r, l, said+"\n"+s.Line(r.Line)) // not every compiler quotes the line
	guarded := *r
	l.ExplainGuarded(&guarded, source.WithoutComments(s.Code, l.ID))
	if guarded.Verdict != r.Verdict && (s.HasHeader == nil || !s.HasHeader(guarded.Detail)) {
		*r = guarded
	}
	if r.LacksLibrary() {
		return
	}
	code := source.WithoutTexts(s.Code, l.ID)
	for _, sign := range signs[l.ID] {
		if !sign.isIn(said, code, s.Line(r.Line)) {
			continue
		}
		r.Verdict, r.Limit, r.Detail, r.Meant = judge.RuntimeLimit, judge.OldCompiler, l.Name, ""
		if sign.dialect != "" {
			r.Limit, r.Detail = judge.Dialect, sign.dialect
		}
		return
	}
}

// sign tells that refused code is written for another compiler. All of its patterns must hold.
type sign struct {
	said        string // in the refusal
	code, lacks string // in the code without its comments and strings, and not in it
	line        string // in the line that is blamed
	dialect     string // if it isn't just a newer version of the language
}

func (s sign) isIn(said, code, line string) bool {
	return pattern.Matches(cmp.Or(s.said, "^"), said) && pattern.Matches(cmp.Or(s.code, "^"), code) &&
		pattern.Matches(cmp.Or(s.line, "^"), line) && !pattern.Matches(s.lacks, code)
}

// anyOf makes a pattern of a list of words.
func anyOf(words string) string { return `\b(?:` + strings.Join(strings.Fields(words), "|") + `)\b` }
