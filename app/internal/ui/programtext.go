package ui

import (
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// How many bytes are shown of an input, and of an output, which may be full of debugging lines.
const (
	shortText = 300
	longText  = 20_000
)

func programText(parts ...app.UI) app.UI {
	return app.Pre().Class("wrapped").TabIndex(0).Body(parts...)
}

func beginning(l wording.Lang, t text.Text, most int) string {
	shown := strings.ToValidUTF8(string(t.Read(0, most)), "\uFFFD")
	if t.Len() > most {
		shown += "… (" + l.Size(t.Len()) + ")"
	}
	return shown
}

func (v findingsView) titled(title string, t text.Text) app.UI {
	shown := beginning(v.Lang, t, longText)
	if shown == "" {
		shown = v.Say("(nothing)")
	}
	return app.Div().Body(app.H3().Text(title), programText(app.Text(shown)))
}

// around shows a number of a text, marked, among its neighbours.
func (v findingsView) around(title string, data []byte, number judge.Span) app.UI {
	const reach = 60
	t := text.Of(data)
	if t.Len() == 0 {
		return v.titled(title, t)
	}
	// The offsets are those of the output as the checker reads it, so they may be a little off.
	start, end := min(number.Start, t.Len()), min(number.End, t.Len())
	before, after := t.Excerpt(0, start), t.Excerpt(end, t.Len())
	if t.Len() > shortText && start > reach {
		_, before, _ = strings.Cut(t.Excerpt(start-reach, start), " ")
		before = "… " + before
	}
	if t.Len() > shortText && t.Len() > end+reach {
		after = t.Excerpt(end, end+reach) + "… (" + v.Size(t.Len()) + ")"
	}
	return app.Div().Body(app.H3().Text(title), programText(app.Span().Text(before), app.Mark().Text(t.Excerpt(start, end)), app.Span().Text(after)))
}

func (v findingsView) errorOutput(result *judge.Result) app.UI {
	return when(len(result.Errors) > 0, func() app.UI {
		return app.Div().Body(app.H3().Text(v.Say("Error output")), v.linked(withoutColours(v.ErrorOutput(result))))
	})
}

// withoutColours drops the escape codes with which many a debug.h colours a terminal.
func withoutColours(said string) string {
	parts := strings.Split(said, "\x1b[")
	for i := 1; i < len(parts); i++ {
		parts[i] = strings.TrimPrefix(strings.TrimLeft(parts[i], "0123456789;"), "m")
	}
	return strings.Join(parts, "")
}

// linked shows a compiler's errors or a traceback, in which each mention of a line leads there.
func (v findingsView) linked(said string) app.UI {
	const mostLinks = 100
	mention := v.m.Language.LineMention
	var parts []app.UI
	for len(parts) < 2*mostLinks {
		before, rest, isFound := strings.Cut(said, mention)
		if !isFound {
			break
		}
		said = strings.TrimLeft(rest, "0123456789")
		digits := rest[:len(rest)-len(said)]
		line, _ := strconv.Atoi(digits)
		parts = append(parts, app.Span().Text(before), v.toLine(line, app.Text(mention+digits)))
	}
	return programText(append(parts, app.Span().Text(said))...)
}

func (v findingsView) toLine(line int, label ...app.UI) app.HTMLButton {
	return app.Button().Type("button").Class("to-line").Title(v.Say("Go to this line")).Body(label...).
		OnClick(func(app.Context, app.Event) { v.m.LineChosen(line) }, app.EventScope(strconv.Itoa(line)))
}

func (v findingsView) lineLink(line int) app.UI {
	return v.toLine(line, app.Text(v.Say("line {0}", line)))
}

// quotedLine shows a line as it was when the code ran.
func (v findingsView) quotedLine(line int) app.UI {
	lines := strings.Split(v.m.Program.Code.String(), "\n")
	return when(line > 0 && line <= len(lines), func() app.UI {
		quoted := beginning(v.Lang, text.Of(strings.TrimSpace(lines[line-1])), shortText)
		return v.toLine(line, span("quiet", strconv.Itoa(line)), app.Code().Text(quoted)).Class("quoted")
	})
}

func (v findingsView) headline(said string, line int) app.UI {
	return app.Div().Body(paragraph("message bad", said), v.quotedLine(line))
}
