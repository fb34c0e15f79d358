package toolchain

import (
	"cmp"
	"regexp"
	"strings"

	"upsolve/internal/judge"
)

func buildJava(w *workshop) error {
	javac, err := findTool("Java", "javac")
	if err != nil {
		return err
	}
	java, err := findTool("Java", "java")
	if err != nil {
		return err
	}
	public, main := javaClasses(w.code)
	if err := w.copyUTF8Source(public + ".java"); err != nil {
		return err
	}
	result, err := w.runTool(w.session, nil, javac, "-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", w.name)
	if err != nil {
		return err
	}
	if result.Verdict != "" {
		return w.refuseAtLine(javac, result, `:(\d+): error`)
	}
	// One collector thread, since all are counted in the time. The JVM's own warnings would go to standard output.
	args := []string{java, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"}
	if w.options.WithAssertions {
		args = append(args, "-ea")
	}
	w.plain = w.newBuild(w.explainJava, nil, append(args, "-cp", w.session.Dir, main)...)
	return nil
}

// javaClasses returns the class after which the file must be named, and the full name of the one to run.
func javaClasses(code string) (public, main string) {
	tokens := regexp.MustCompile(`//.*|(?s:/\*.*?\*/|""".*?""")|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[{}]|\bvoid\s+main\s*\(` +
		`|\bpackage\s+([\pL\w.]+)|\b(public\s+(?:\w+\s+)*?)?(?:class|interface|enum|record)\s+([\pL\w$]+)`)
	var prefix, declared string
	var open []string // for each brace, the class that it belongs to
	for _, token := range tokens.FindAllStringSubmatch(code, -1) {
		switch {
		case token[1] != "":
			prefix = token[1] + "."
		case token[3] != "":
			declared = token[3]
			if token[2] != "" && len(open) == 0 {
				public = declared
			}
		case token[0] == "{":
			open, declared = append(open, declared), ""
		case token[0] == "}" && len(open) > 0:
			open = open[:len(open)-1]
		case strings.HasPrefix(token[0], "void") && (main == "" || len(open) == 1 && open[0] == public):
			main = strings.Join(open, "$")
		}
	}
	public = cmp.Or(public, "Main")
	return public, prefix + cmp.Or(main, public)
}

func (w *workshop) explainJava(r *judge.Result) {
	found := groups(`(?s)Exception in thread "[^"]*" (?:\w+\.)*([\pL\w$]+)(.*)`, string(r.Errors))
	if found == nil {
		return
	}
	r.Detail, r.Line = found[0], number(find(`\(`+w.namePattern()+`:(\d+)\)`, found[1]))
	r.HasTrace, r.FailedAssertion = true, r.Detail == "AssertionError"
	switch r.Detail {
	case "StackOverflowError":
		r.Fault = &judge.Fault{Kind: judge.StackOverflow}
	case "OutOfMemoryError":
		r.Verdict = judge.MemoryLimit
	}
}
