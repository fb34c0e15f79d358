package paste

import (
	"html"
	"strings"
)

const (
	layoutTags = `p|div|span|font|center|strong|em|ul|ol|li|img|details|summary|section|a`
	italics    = `(?m)(^|[ (])\*([^\s*,.)'](?:(?:\\\*|[^*\n])*[^\s*\\])?)\*($|[ ,.:;)—-])`
)

// markup lists what is taken out of prose, in order. A rule is tried only on a text that has its clue.
var markup = []struct{ clue, expression, with string }{
	{"<!--", `(?s)<!--.*?-->`, ""},
	{"<br", `(?m)<br ?/?>([^\n]*\|$)`, " $1"},
	{"<br", ` *<br ?/?> *\n?`, "\n\n"},
	{"<su", `<sub>([^<]*)</sub>`, "_{$1}"},
	{"<su", `<sup>([^<]*)</sup>`, "^{$1}"},
	{"<h", `<h[1-6][^<>]*>([^<]*)</h[1-6]>`, "\n## $1\n"},
	{"<li", ` *<li>\s*`, "\n- "},
	{"<img", `(\pL +)<img\b[^<>]*>`, "${1}" + lostMark},
	{"<", `</?(?:` + layoutTags + `)(?: [a-z]+=[^<>]*)?/?>`, ""},
	{"</", `<[biu]>([^<]*)</[biu]>`, "$1"},
	{"![", `(\pL +|\()!\[[^\[\]]*\]\([^()]*\)`, "${1}" + lostMark},
	{"![", `!\[[^\[\]]*\]\([^()]*\)`, ""},
	{"](", `\[([^\[\]]*)\]\((?:https?:|[/#.])[^() ]*\)`, "$1"},
	{"**", `(?m)(^|[^\w*])\*{2,3}([^\s*](?:[^*\n]*[^\s*])?)\*{2,3}`, "$1$2"},
	{"*", italics, "$1$2$3"},
	{"*", italics, "$1$2$3"}, // again, since two matches can't share a space
	{"_", `(?m)(^|[ (])__?(\pL(?:[^_\n]*[\pL.:])?)__?($|[ ,.:;)-])`, "$1$2$3"},
	{`\`, `\\([_.!+=<>*#\[\]-])`, "$1"},
	{"~--", `~---?`, " —"},
	{"\n===", `(?m)^(\pL.*)\n={3,}$`, "# $1"},
	{"\n---", `(?m)^(\pL.{0,40})\n-{3,}$`, "## $1"},
	{"---", `(?m)^-{3,}$`, ""},
	{"* ", `(?m)^( *)\* +(\S)`, "$1- $2"},
	{"-   - ", `(?m)^(?:-|\d+\.) {3,}- `, "  - "},
	{"•", `(?m)^( *)•\s+`, "$1- "},
	{"\n>", `(?m)^> *\n`, ""},
}

// lostMark stands for LostFormula while the spans are hidden.
const lostMark = "\ufffc"

// tidy brings prose in Markdown, or in no markup at all, to the one form.
func tidy(prose string, hasTriples bool) string {
	if strings.Contains(prose, "</") {
		prose = rewrite(prose, `<var>([^<]*)</var>|<(?:code|tt)>([^<]*)</(?:code|tt)>`, func(tag []string) string {
			return formula(tag[1]) + code(tag[2])
		})
	}
	var hidden spans
	prose = hidden.hide(prose, hasTriples)
	for i, span := range hidden {
		hidden[i] = entities(span)
	}
	prose = entities(prose)
	for _, rule := range markup {
		if strings.Contains(prose, rule.clue) {
			prose = replace(prose, rule.expression, rule.with)
		}
	}
	prose = replaceEach(plainLetters(prose), "\u00a0", " ", "\u200b", "", "\u00ad", "", lostMark, LostFormula)
	return hidden.show(prose)
}

// entities decodes those of HTML, which converters escape more than once.
func entities(text string) string {
	if !strings.Contains(text, "&") {
		return text
	}
	return rewrite(text, `&(?:amp;)*(\w+;|#\w+;)`, func(entity []string) string {
		return html.UnescapeString("&" + entity[1])
	})
}
