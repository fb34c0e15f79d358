package main

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/judge"
)

// bothOutputs shows a program's two outputs for one input.
func bothOutputs(f *judge.Failure) {
	var difference judge.Difference
	if f.Difference != nil {
		difference = *f.Difference
	}
	d := f.Disagreement
	sideBySide(lang.Say("Your output:"), excerpt(f.Output, difference.Output.Start),
		lang.OtherOutput(d.Kind)+":", excerpt(d.Output, d.Span.Start))
	say("%s", lang.WhereToLook(d.Kind))
}

// sideBySide puts one text under the other if they are too wide for that.
func sideBySide(leftTitle, left, rightTitle, right string) {
	const column = 38
	linesOf := func(text string) []string {
		return strings.Split(printable(strings.TrimRight(strings.ReplaceAll(text, "\r\n", "\n"), "\n")), "\n")
	}
	lefts, rights := linesOf(left), linesOf(right)
	isWide := func(line string) bool { return utf8.RuneCountInString(line) > column-4 || strings.Contains(line, "\t") }
	if slices.ContainsFunc(slices.Concat(lefts, rights), isWide) || lefts[0] == "" || rights[0] == "" {
		block(leftTitle, left)
		block(rightTitle, right)
		return
	}
	say("%-*s%s", column, leftTitle, rightTitle)
	rows := max(len(lefts), len(rights))
	lefts, rights = append(lefts, make([]string, rows)...), append(rights, make([]string, rows)...)
	for i := range rows {
		say("%s", strings.TrimRight("  "+padded(lefts[i], column)+rights[i], " "))
	}
}

func padded(text string, width int) string {
	return text + strings.Repeat(" ", width-utf8.RuneCountInString(text))
}

type jsonDisagreement struct {
	Kind     judge.DisagreementKind `json:"kind"`
	Output   string                 `json:"output"`
	IsRight  bool                   `json:"is_right"`
	Case     int                    `json:"case,omitempty"`
	LastCase int                    `json:"last_case,omitempty"`
	Value    string                 `json:"value,omitempty"`
}

func newJSONDisagreement(d *judge.Disagreement) *jsonDisagreement {
	if d == nil {
		return nil
	}
	return &jsonDisagreement{d.Kind, string(d.Output), d.IsRight, d.Case, d.LastCase, d.Value}
}

type jsonAgreed struct {
	CasesAlone    int `json:"cases_alone"`
	WiderIntegers int `json:"wider_integers"`
	OtherBuild    int `json:"other_build"`
}
