package language

import "slices"

// All is the table.
var All = []*Language{
	{
		ID: Cpp, Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
		Tools:        []string{"g++", "clang++"},
		Build:        []string{"-x", "c++"},
		Standards:    []string{"-std=gnu++17", "-std=gnu++20"},
		CheckedFlags: sanitizerFlags,
		ErrorLine:    gccErrorLine,
		Missing:      `fatal error: (?:'(.+)' file not found|(.+): No such file)`, StandardNames: cppHeaders + cHeaders,
		Slowdown:    3,
		LineMention: "solution.cpp:",
	},
	{
		ID: C, Name: "C", Extensions: []string{".c"},
		Tools:        []string{"gcc", "clang"},
		Build:        []string{"-x", "c"},
		Standards:    []string{"-std=gnu11", "-std=gnu17"},
		CheckedFlags: sanitizerFlags,
		ErrorLine:    gccErrorLine,
		// The other headers are C++'s.
		Missing: `fatal error: (?:'(.+\.h)' file not found|(.+\.h): No such file)`, StandardNames: cHeaders,
	},
	{
		ID: Python, Name: "Python", Extensions: []string{".py"},
		Tools:     []string{"python3", "python", "pypy3"},
		Env:       []string{"PYTHONUTF8=1"},
		ErrorLine: Source + `", line (\d+)`,
		// The last of the source's frames in the last traceback, and the first line after it without a margin.
		Crash:     `(?s).*File "[^"\n]*` + Source + `", line (?P<line>\d+).*?\n(?P<name>[\pL_][\pL\d_.]*)`,
		Assertion: "^AssertionError$", StackOverflow: "^RecursionError$", OutOfMemory: "^MemoryError$",
		Frame:   `(?s).*File "(?:[^"\n]*?[/\\])??` + Source + `", line (\d+)`,
		Missing: `^ModuleNotFoundError: No module named '([^']+)'`,
		StandardNames: `array bisect cmath collections copy dataclasses datetime decimal fractions functools heapq
			itertools math operator queue random statistics string sys threading time typing`,
		Slowdown:    4,
		LineMention: `solution.py", line `,
	},
	{
		ID: Java, Name: "Java", Extensions: []string{".java"},
		Tools: []string{"javac"}, Runner: "java",
		Build: []string{
			"-J-Duser.language=en", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8",
			"-sourcepath", Helpers, "-d", ".", Source,
		},
		// One collector thread, since all are counted in the time. The JVM's own warnings would go to the output.
		Run: slices.Concat([]string{Runner, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr"},
			JavaProperties, []string{"-cp", Folder, Main}),
		ErrorLine: `(?m)^` + Source + `:(\d+): error`,
		Frame:     `\(` + Source + `:(\d+)\)`,
		// Outside an import, a misspelt class is taken for a package too, as in system.out.
		Missing: `error: package (?:(\S+) does not exist\s+import |((?:com|org|javafx|sun)\.\S+) does not exist)`,
		StandardNames: `java.io java.lang java.math java.text java.util java.util.function java.util.random
			java.util.stream`,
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
		Missing: `cannot find package "([^"]+)"`,
		StandardNames: `bufio bytes container/heap container/list fmt maps math math/big math/bits slices sort
			strconv strings`,
	},
}

// JavaProperties are a judge's, whatever this machine's language and region.
var JavaProperties = []string{
	"-DONLINE_JUDGE=true", "-Duser.language=en", "-Duser.country=US",
	"-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8",
}

const (
	cHeaders   = " assert.h ctype.h limits.h math.h stdbool.h stdint.h stdio.h stdlib.h string.h"
	cppHeaders = `algorithm array bits/stdc++.h bitset cassert cctype chrono climits cmath cstdint cstdio
		cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map numeric queue random
		set sstream stack string tuple unordered_map unordered_set utility vector`
)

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
