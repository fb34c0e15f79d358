package skeleton

import "upsolve/internal/sheet"

var python = dialect{
	unfinished: sheet.UnfinishedPython, indent: "    ", helpers: pythonHelpers,
	reserved: `False None True and as assert async await break class continue def del elif else except finally for
		from global if import in is lambda nonlocal not or pass raise return try while with yield
		re sys abs all any dict float input int iter len list map max min next open print range round set sorted str
		sum zip`,
	forms: map[string]string{
		"program": "%s\nimport re\nimport sys\n\n%s%s\n%s", "comment": "# %s",
		"file": `open(sys.argv[1], encoding="utf-8")`, "stdin": "sys.stdin", "case prefix": `f"%s {case_number}: " + `,

		"call": "%s", "nothing": "pass", "increment": "%s += 1", "assign": "%s = %s", "append": "%s.append(%s)",
		"declare": "%[2]s = %[3]s", "declare list": "%[2]s = []",
		"if": "if %s:", "while": "while %s:", "for": "for %s in range(%s):",
		"for cases": "for case_number in range(1, %s + 1):",

		"list": "%s", "empty int": "0", "empty real": "0.0", "empty word": `""`, "empty list": "[]",
		"array": "[%s() for _ in range(%s)]", "and": " and ", "or": " or ",

		"/": "%s // %s", "%": "%s %% abs(%s)", "^": "%s ** %s", "=": "int(%s == %s)",
		"min": "min(%s, %s)", "max": "max(%s, %s)", "abs": "abs(%s)", "round": "round(%s * %d)",
		"letters": "len(%s)", "count": "%s.count(%s)",
		"fold +": "sum(%s)", "fold min": "min(%s)", "fold max": "max(%s)",
		"terms": "[%s for %s in range(%s)]", "terms if": "[%s for %s in range(%s) if %s]",
	},
}

var pythonHelpers = []helper{
	{name: "case_number", code: `case_number = 0`},

	{name: "input_words", isOfWords: true, code: `input_words = iter(SOURCE.read().split())`},
	{name: "read_word", isOfWords: true, code: `def read_word(): return next(input_words)`},

	{name: "input_text", isOfLines: true, code: `input_text = SOURCE.read()`},
	{name: "input_at", isOfLines: true, code: `input_at = 0`},
	{name: "input_ahead", isOfLines: true, code: `def input_ahead(pattern): ` +
		`return re.compile(pattern).match(input_text, input_at)`},
	{name: "input_take", isOfLines: true, code: `def input_take(pattern):
    global input_at
    found = input_ahead(pattern)
    input_at = found.end()
    return found[1]`},
	{name: "read_word", isOfLines: true, code: `def read_word(): return input_take(r"\s*(\S+)")`},
	byLines("read_word_if_any", `def read_word_if_any(): return input_take(r"[ \t]*(\S*)")`),
	byLines("read_line", `def read_line(): return input_take(r"(?m)(?:^|[ \t]?)(.*)")`),
	byLines("end_line", `def end_line(): input_take(r"([ \t]*\n)?")`),
	byLines("skip_empty_lines", `def skip_empty_lines(): input_take(r"(\n*)")`),
	byLines("line_goes_on", `def line_goes_on(): return input_ahead(r"[ \t]*\S")`),
	byLines("has_words", `def has_words(): return input_ahead(r"\s*\S")`),
	byLines("has_lines", `def has_lines(): return input_at < len(input_text)`),
	byLines("next_word", `def next_word(): return input_ahead(r"\s*(\S+)")[1]`),
	byLines("this_line", `def this_line(): return " ".join(input_ahead(r".*")[0].split())`),
	byLines("next_line", `def next_line(): return " ".join(input_ahead(r"\s*.*")[0].split())`),

	{name: "read_int", code: `def read_int(): return int(read_word())`},
	{name: "read_real", code: `def read_real(): return float(read_word())`},

	{name: "expect", code: `def expect(holds, message):
    if not holds:
        sys.exit(CASE_PREFIXstr(message))`},
	{name: "output_words", role: sheet.Checker, code: `output_words = ` +
		`iter(open(sys.argv[2], encoding="utf-8", errors="replace").read().split())`},
	{name: "output_words", role: sheet.Interactor, code: `output_words = ` +
		`(word for line in iter(sys.stdin.readline, "") for word in line.split())`},
	{name: "output_was_read", code: `output_was_read = False`},
	{name: "out_word", code: `def out_word():
    global output_was_read
    output_was_read, word = True, next(output_words, "")
    expect(word, "ENDS_EARLY")
    return word`},
	{name: "out_int", code: `def out_int(low=float("-inf"), high=float("inf")):
    word = out_word()
    expect(re.fullmatch("-?[0-9]{1,4000}", word), f"NO_INTEGER {word}")
    expect(low <= int(word) <= high, f"{word} OUT_OF_RANGE {low}..{high}")
    return int(word)`},
	{name: "out_real", code: `def out_real():
    word = out_word()
    is_number = re.fullmatch(r"-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?", word)
    expect(is_number and abs(float(word)) < float("inf"), f"NO_NUMBER {word}")
    return float(word)`},
	{name: "answer_words", role: sheet.Checker, code: `answer_words = ` +
		`iter(open(sys.argv[3], encoding="utf-8").read().split())`},
	{name: "answer_word", role: sheet.Checker, code: `def answer_word(): return next(answer_words)`},
	{name: "say", role: sheet.Interactor, code: `def say(*values): print(*values, flush=True)`},
	{name: "finish", role: sheet.Checker, code: `def finish():
    if next(output_words, ""):
        if output_was_read:
            sys.exit("GOES_ON")
        print("READS_NOTHING", file=sys.stderr)
        sys.exit(3)`},
	{name: "finish", role: sheet.Interactor, code: `def finish():
    if not output_was_read:
        print("READS_NOTHING", file=sys.stderr)
        sys.exit(3)`},
}

func byLines(name, code string) helper {
	return helper{name: name, code: code, isOfLines: true, isExtra: true}
}
