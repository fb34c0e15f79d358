package cpp

import (
	"embed"
	"fmt"
	"strings"

	"upsolve/internal/source"
	"upsolve/internal/trace/wire"
)

//go:embed runtime
var runtime embed.FS

func runtimeFile(name string) string {
	text, _ := runtime.ReadFile("runtime/" + name) // the tests compile them all
	return string(text)
}

// header returns what stands before the user's code. It has no #line, as the page mends code by Clang's line numbers.
func (r *rewriter) header() string {
	var h strings.Builder
	lines := r.lineTable()
	fmt.Fprintf(&h, `namespace __trace {
constexpr int maxSteps = %d, maxPerLine = %d, maxBytes = %d, maxMilliseconds = %d;
constexpr int maxCells = %d, maxItems = %d, maxText = %d, lineCount = %d;
const char* const lines[] = {%s};
const char* const literals[] = {%s};
const char* const outputFile = %q;
}
`, wire.MaxSteps, wire.MaxPerLine, wire.MaxBytes, r.time.Milliseconds(),
		wire.MaxCells, wire.MaxItems, wire.MaxText, len(lines), strings.Join(lines, ","), r.literals(), r.outputFile)
	h.WriteString(r.redirection())
	for name := range strings.FieldsSeq("json.h arrays.h changes.h values.h records.h variables.h steps.h") {
		h.WriteString(runtimeFile(name))
	}
	if r.followsHeap() {
		h.WriteString(runtimeFile("heap.h"))
	}
	if r.isC {
		h.WriteString(r.preludeOfC())
	}
	return h.String()
}

// redirection returns the code that joins the program's output file and the records.
func (r *rewriter) redirection() string {
	if r.outputFile == "" || len(source.FileLines(r.code)) == 0 {
		return ""
	}
	names, streams := []string{"fopen", "freopen", "fclose"}, ""
	if strings.Contains(r.code, "fstream") {
		names, streams = append(names, "ofstream", "fstream"), "#define __TRACE_STREAMS\n"
	}
	code := streams + runtimeFile("files.h")
	for _, name := range names {
		code += fmt.Sprintf("#define %s __trace_%[1]s\n", name)
	}
	return code
}
