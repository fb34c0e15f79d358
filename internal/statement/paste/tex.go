package paste

import (
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

func isTeX(text string) bool {
	const layout = `(?m)^\s*\\(?:begin\{(?:problem|document|itemize|enumerate|example|Input)\}|` +
		`problemname|(?:sub)?section\*?\{|InputFile)`
	return strings.Contains(text, `\`) && !strings.Contains(text, "```") && pattern.Matches(layout, text)
}

const paragraphEnd = "\n\n"

// texCommands says what a command or the start of an environment becomes. #1 is its first argument,
// and #-1 the same, left out. Any other command is left out, and its arguments stay as text.
var texCommands = map[string]string{
	"problem":     "\n\n# #1\n\ninput: #2\n\noutput: #3\n\ntime limit: #4\n\nmemory limit: #5\n\n",
	"problemname": "\n\n# #1\n\n", "title": "\n\n# #1\n\n",
	"section": "\n\n## #1\n\n", "subsection": "\n\n## #1\n\n", "subsubsection": "\n\n## #1\n\n",
	"paragraph": "\n\n## #1\n\n",
	"InputFile": "\n\n## Input\n\n", "Input": "\n\n## Input\n\n",
	"OutputFile": "\n\n## Output\n\n", "Output": "\n\n## Output\n\n",
	"Example": "\n\n## Examples\n\n", "Examples": "\n\n## Examples\n\n",
	"Note": "\n\n## Note\n\n", "Notes": "\n\n## Note\n\n", "Explanation": "\n\n## Note\n\n",
	"Explanations": "\n\n## Note\n\n", "Constraints": "\n\n## Constraints\n\n",
	"Scoring": "\n\n## Scoring\n\n", "Interaction": "\n\n## Interaction\n\n",
	"item": "\n\n- ", "par": paragraphEnd, `\`: paragraphEnd, "newline": paragraphEnd,
	"itemize": paragraphEnd, "enumerate": paragraphEnd, "center": paragraphEnd, "footnote": " (#1)",
	"ldots": "…", "dots": "…", ",": " ", " ": " ", "\n": " ", "quad": " ", "textbackslash": `\`, "$": `\$`,
	"%": "%", "&": "&", "#": "#", "_": "_", "{": "{", "}": "}", "le": "≤", "leq": "≤", "ge": "≥", "geq": "≥",
	"illustration": "#-3", "includegraphics": "#-1", "caption": "#-1", "label": "#-1", "ref": "#-1", "href": "#-1",
	"vspace": "#-1", "hspace": "#-1", "documentclass": "#-1", "usepackage": "#-1", "newcommand": "#-2",
	"renewcommand": "#-2", "epigraph": "#-2", "exmpfile": "#-2", "textcolor": "#-1", "multicolumn": "#-2",
	"wrapfigure": "#-2", "minipage": "#-1",
}

// texReader turns a statement in TeX, as Kattis and Polygon have them, into Markdown.
type texReader struct {
	rest    string
	samples int
	depth   int
	blocks  spans // fenced ones and tables, whose lines must stay
}

func fromTeX(text string) string {
	if _, body, hasPreamble := strings.Cut(text, `\begin{document}`); hasPreamble {
		text = body
	}
	r := texReader{}
	var paragraphs []string
	for _, paragraph := range pattern.Compiled(`\n\s*\n`).Split(r.convert(text), -1) {
		if paragraph = squeeze(paragraph); paragraph != "" {
			paragraphs = append(paragraphs, paragraph)
		}
	}
	return r.blocks.show(strings.Join(paragraphs, paragraphEnd)) + "\n"
}

func (r *texReader) convert(text string) string {
	const deepest = 10
	if r.depth > deepest {
		return text
	}
	outer := r.rest
	r.rest, r.depth = text, r.depth+1
	var out strings.Builder
	for r.rest != "" {
		out.WriteString(r.next())
	}
	r.rest, r.depth = outer, r.depth-1
	return out.String()
}

var ligatures = [][2]string{
	{"---", "—"}, {"--", "–"}, {"``", `"`}, {"''", `"`}, {"`", "'"}, {"<<", "«"}, {">>", "»"}, {"~", " "},
	{"{", ""}, {"}", ""},
}

// next takes a formula, a command, a comment or a character.
func (r *texReader) next() string {
	if r.rest[0] != '`' {
		if span, length := spanAt(r.rest, false); length > 0 {
			r.rest = r.rest[length:]
			return span
		}
	}
	for _, ligature := range ligatures {
		if r.skip(ligature[0]) {
			return ligature[1]
		}
	}
	switch {
	case r.skip("%"):
		r.until("\n")
		return " "
	case r.skip(`\`):
		return r.command(r.name())
	}
	return r.character()
}

func (r *texReader) command(name string) string {
	switch name {
	case "begin":
		return r.environment(strings.TrimSuffix(r.argument(), "*"))
	case "end":
		r.argument()
		return paragraphEnd
	case "texttt", "t":
		text := r.convert(r.argument())
		if strings.Contains(strings.ReplaceAll(text, `\$`, ""), "$") {
			return text
		}
		return code(replaceEach(text, `\$`, "$", "–", "--"))
	case "verb":
		return code(r.until(r.character()))
	case "exmp":
		r.samples++
		return r.block(sample(r.samples, sampleText(r.argument()), sampleText(r.argument())))
	}
	return r.expand(texCommands[name])
}

func (r *texReader) environment(name string) string {
	switch name {
	case "verbatim", "lstlisting":
		return r.block(fenced("", strings.TrimPrefix(r.until(`\end{`+name+`}`), "\n")))
	case "equation", "align", "displaymath":
		tex := r.until(`\end{` + name)
		r.until("}")
		return formula(tex)
	case "tabular":
		r.argument()
		return r.block(r.table(r.until(`\end{tabular}`)))
	}
	return r.expand(texCommands[name])
}

// expand fills a value of texCommands with the arguments that follow.
func (r *texReader) expand(template string) string {
	r.skip("*")
	if option := pattern.Find(`^(\[[^\[\]\n]*\])`, r.rest[:min(len(r.rest), 100)]); len(template) > 1 {
		r.skip(option)
	}
	return rewrite(template, `#(-?)(\d)`, func(parameter []string) string {
		if parameter[1] == "" {
			return squeeze(r.convert(r.argument()))
		}
		for range parameter[2][0] - '0' {
			r.argument()
		}
		return ""
	})
}

func (r *texReader) table(body string) string {
	var rows []string
	for line := range strings.SplitSeq(body, `\\`) {
		cells := each(strings.Split(strings.ReplaceAll(line, `\&`, "\x00"), "&"), func(cell string) string {
			return squeeze(r.convert(strings.ReplaceAll(cell, "\x00", `\&`)))
		})
		if strings.Join(cells, "") != "" {
			rows = append(rows, row(cells))
		}
	}
	return strings.Join(rows, "\n")
}

func (r *texReader) block(text string) string {
	r.blocks = append(r.blocks, text)
	return paragraphEnd + string(firstStandIn+rune(len(r.blocks)-1)) + paragraphEnd
}

func sampleText(tex string) string {
	return replace(strings.TrimPrefix(strings.TrimPrefix(tex, "%"), "\n"), `\\([#$%&_{}])|%\n`, "$1")
}

func (r *texReader) skip(prefix string) (isThere bool) {
	r.rest, isThere = strings.CutPrefix(r.rest, prefix)
	return isThere
}

func (r *texReader) until(end string) (text string) {
	text, r.rest, _ = strings.Cut(r.rest, end)
	return text
}

func (r *texReader) character() (text string) {
	_, size := utf8.DecodeRuneInString(r.rest)
	text, r.rest = r.rest[:size], r.rest[size:]
	return text
}

func (r *texReader) name() string {
	name := leadingLetters(r.rest)
	if name == "" {
		return r.character()
	}
	r.skip(name)
	return name
}

// argument takes a group in braces, if one follows.
func (r *texReader) argument() string {
	rest := strings.TrimLeft(r.rest, " \n%")
	if !strings.HasPrefix(rest, "{") {
		return ""
	}
	depth := 0
	for i := 0; i < len(rest); i++ {
		switch rest[i] {
		case '\\':
			i++
		case '{':
			depth++
		case '}':
			depth--
		}
		if depth == 0 {
			r.rest = rest[i+1:]
			return rest[1:i]
		}
	}
	r.rest = ""
	return rest[1:]
}

func leadingLetters(text string) string {
	return text[:len(text)-len(strings.TrimLeftFunc(text, isLatin))]
}

func isLatin(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' }
