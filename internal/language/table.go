package language

// All is the table.
var All = []*Language{
	{
		ID: Cpp, Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
		Tools:        []string{"g++", "clang++"},
		Build:        []string{"-x", "c++"},
		Standards:    []string{"-std=gnu++17", "-std=gnu++20"},
		CheckedFlags: sanitizerFlags,
		ErrorLine:    gccErrorLine,
		Slowdown:     3,
		LineMention:  "solution.cpp:",
	},
	{
		ID: C, Name: "C", Extensions: []string{".c"},
		Tools:        []string{"gcc", "clang"},
		Build:        []string{"-x", "c"},
		Standards:    []string{"-std=gnu11", "-std=gnu17"},
		CheckedFlags: sanitizerFlags,
		ErrorLine:    gccErrorLine,
	},
	{
		ID: Python, Name: "Python", Extensions: []string{".py"},
		Tools: []string{"python3", "python", "pypy3"},
		// A judge buffers the output, whatever our own setting.
		Env:       []string{"PYTHONUTF8=1", "PYTHON_COLORS=0", "PYTHONUNBUFFERED="},
		ErrorLine: Source + `", line (\d+)`,
		// The last of the source's frames in the last traceback, and the first line after it without a margin.
		Crash:     `(?s).*File "[^"\n]*` + Source + `", line (?P<line>\d+).*?\n(?P<name>[\pL_][\pL\d_.]*)`,
		Assertion: "^AssertionError$", StackOverflow: "^RecursionError$", OutOfMemory: "^MemoryError$",
		// Any other name is a misspelling.
		MissingLibrary: `^ModuleNotFoundError: No module named '(numpy|scipy|sortedcontainers|__pypy__|resource)\b`,
		Slowdown:       4,
		LineMention:    `solution.py", line `,
	},
	{
		ID: Java, Name: "Java", Extensions: []string{".java"},
		Tools: []string{"javac"}, Runner: "java",
		Build: []string{"-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-d", ".", Source},
		// One collector thread, since all are counted in the time. The JVM's own warnings would go to the output.
		Run: []string{
			Runner, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr",
			"-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true", "-cp", Folder, Main,
		},
		ErrorLine: Source + `:(\d+): error`,
		Crash: `(?s)Exception in thread "[^"]*" (?:\w+\.)*(?P<name>[\pL\w$]+)` +
			`(?:.*?\(` + Source + `:(?P<line>\d+)\))?`,
		Assertion: "^AssertionError$", StackOverflow: "^StackOverflowError$", OutOfMemory: "^OutOfMemoryError$",
	},
	{
		ID: "go", Name: "Go", Extensions: []string{".go"},
		Tools:     []string{"go"},
		Env:       []string{"GO111MODULE=off", "GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"},
		Files:     map[string]string{"limits.go": goLimits},
		Build:     []string{"build", "-o", Executable, "limits.go", Source},
		Run:       []string{Executable},
		ErrorLine: Source + `:(\d+)|function main is undeclared`,
		Crash: `(?m)^(?:panic|fatal error): (?:runtime error: )?(?P<name>.{0,200})` +
			`(?s:.*?` + Source + `:(?P<line>\d+))?`,
		Assertion: "(?i)^assert", StackOverflow: "^stack overflow$",
	},
}

// An error in a template is blamed on the line that used it.
const gccErrorLine = Source + `:(\d+):\d+: +(?:(?:fatal )?error|required from here)`

var sanitizerFlags = []string{
	"-O1", "-g1", "-w", "-fno-omit-frame-pointer", "-fno-optimize-sibling-calls",
	"-fsanitize=address,signed-integer-overflow,integer-divide-by-zero,shift-exponent,bounds,null,return",
	"-fno-sanitize-recover=all", "-fno-sanitize-address-use-after-scope", "-D_GLIBCXX_ASSERTIONS",
}

// Go ignores the system's limit on the stack, and collects garbage lazily unless it knows of a limit.
const goLimits = `package main

import upsolveDebug "runtime/debug"

var _, _ = upsolveDebug.SetMaxStack(` + Memory + `), upsolveDebug.SetMemoryLimit(` + MostMemory + `)
`
