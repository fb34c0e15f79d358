// Package python traces Python. The scripts beside this file rewrite the program's tree, and run it.
package python

import (
	"cmp"
	"embed"
	"fmt"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/trace/wire"
)

//go:embed *.py
var scripts embed.FS

// modules each import only those before them.
var modules = []string{"values", "subscripts", "rewriting", "calls", "streams", "tracer"}

// maxOutput leaves room for a last step within what a run keeps.
const maxOutput = judge.MaxOutputBytes * 3 / 4

// Build is a wire.Tracer.
func Build(p wire.Program) (judge.Runner, error) {
	built, err := p.Build(judge.Variant{Code: traced(p)})
	if err != nil {
		return nil, err
	}
	if built.Refusal != nil {
		return nil, fmt.Errorf("%w: %s", wire.ErrUntraceable, built.Refusal.Errors)
	}
	return built.Run, nil
}

func traced(p wire.Program) string {
	var code strings.Builder
	code.WriteString(script("boot") + "\n\nstart({\n")
	for _, name := range modules {
		fmt.Fprintf(&code, "%q: %s,\n", name, literal(script(name)))
	}
	fmt.Fprintf(&code, "}, %s, dict(output_file=%s.decode(), max_seconds=%g, max_output=%d,\n",
		literal(p.Code), literal(p.OutputFile), cmp.Or(p.Time, wire.MaxTime).Seconds(), maxOutput)
	fmt.Fprintf(&code, "max_steps=%d, max_per_line=%d, max_bytes=%d, max_cells=%d, max_items=%d, max_text=%d))\n",
		wire.MaxSteps, wire.MaxPerLine, wire.MaxBytes, wire.MaxCells, wire.MaxItems, wire.MaxText)
	return code.String()
}

func script(name string) string {
	text, _ := scripts.ReadFile(name + ".py") // it is embedded
	return string(text)
}

// literal returns Python's bytes. Lines stay lines, since a runtime looks in them for imports and for files' names.
func literal(text string) string {
	var quoted strings.Builder
	quoted.WriteString("b\"\"\"\\\n")
	for _, c := range []byte(text) {
		if c == '\n' || c == '\t' || c >= ' ' && c <= '~' && c != '"' && c != '\\' {
			quoted.WriteByte(c)
		} else {
			fmt.Fprintf(&quoted, `\x%02x`, c)
		}
	}
	return quoted.String() + `"""`
}
