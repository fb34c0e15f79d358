package main

import (
	"strings"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// breakage shows what a problem's own part broke on. Nothing goes to standard output: the input isn't one that the solution fails.
func (v *judgeView) breakage(b *judge.Breakage) {
	v.sayVerdict(lang.Breakage(b))
	program := v.problem.Program(wording.BrokenRole(b))
	if b.Run.Line > 0 && program.Content != nil {
		say("%s:", program.Path)
		showLine(string(ints.Decode(program.Content)), b.Run.Line)
	}
	if b.Input != nil {
		block(lang.Say("The input:"), excerpt(b.Input, 0))
	}
	if b.Run.Dialogue != nil {
		showDialogue(b.Run.Dialogue)
	}
	switch {
	case b.Kind == judge.CheckerBroke || b.Kind == judge.CheckerAcceptsRubbish:
		block(lang.Say("The output that it was given:"), excerpt(b.Answer, 0))
	case b.Kind == judge.ReferenceFailsTest || b.Kind == judge.ReferenceUnsteady:
		block(lang.Say("The reference's output:"), excerpt(b.Run.Output, 0))
		fallthrough
	case b.Answer != nil:
		block(lang.Say("The answer:"), excerpt(b.Answer, 0))
	}
	if len(b.Run.Errors) > 0 {
		block(lang.Say("Its error output:"), errorExcerpt(&b.Run))
	}
	if b.Kind == judge.ReferenceBroke {
		v.unread()
	}
}

// showLine prints a line of source code, from 1, if it has such a one.
func showLine(code string, number int) {
	lines := strings.Split(code, "\n")
	if number >= 1 && number <= len(lines) && strings.TrimSpace(lines[number-1]) != "" {
		say("%5d | %s", number, printable(excerpt([]byte(strings.TrimSpace(lines[number-1])), 0)))
	}
}
