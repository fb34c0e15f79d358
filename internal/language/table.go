package language

import (
	"slices"

	"upsolve/internal/judge"
)

// All is the table.
var All = []*Language{
	{
		ID: Cpp, Name: "C++", Extensions: []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
		Tools:        []string{"g++", "clang++"},
		Build:        []string{"-x", "c++"},
		Standards:    []string{"-std=gnu++17", "-std=gnu++20", "-std=gnu++2b", "-std=gnu++2c"},
		ToolVariable: "CXX", FlagsVariable: "CXXFLAGS",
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
		ToolVariable: "CC", FlagsVariable: "CFLAGS",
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
		Run:       slices.Concat(jvm, []string{"-cp", Folder, Main}),
		ErrorLine: `(?m)^` + Source + `:(\d+): error`,
		Frame:     `\(` + Source + `:(\d+)\)`,
		// Outside an import, a misspelt class is taken for a package too, as in system.out.
		Missing: `error: package (?:(\S+) does not exist\s+import |((?:com|org|javafx|sun)\.\S+) does not exist)`,
		StandardNames: `java.io java.lang java.math java.text java.util java.util.function java.util.random
			java.util.stream`,
		Crash:     jvmCrash,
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
	{
		ID: Pascal, Name: "Pascal", Extensions: []string{".pas", ".pp", ".dpr", ".lpr"}, GivesWay: true,
		Tools: []string{"fpc"},
		Files: map[string]string{"crt.pas": pascalCrt},
		Build: []string{
			"-l-", "-v0eb", "-B", "-O2", "-gl", "-dONLINE_JUDGE",
			"-Cs67107839", // the largest stack that it can be told of
			"-Fu" + Helpers, "-Fi" + Home, "-o" + Executable, Source,
		},
		// First those in which integer has 32 bits and a string any length. -Sgic allows goto, inline and +=.
		Dialects: []Dialect{
			{Flags: []string{"-Mdelphi", "-Sgic"}}, {Flags: []string{"-Mobjfpc", "-Sgich"}},
			{Flags: DefaultPascalMode}, {Flags: []string{"-Mtp", "-Sgic"}},
		},
		AssertFlags:  []string{"-Sa"},
		CheckedFlags: []string{"-O-", "-Cr", "-Co", "-Ct"},
		Run:          []string{Executable},
		ErrorLine:    Source + `\((\d+)[,\d]*\) (?:Error|Fatal)`,
		// With the unit SysUtils, which Math brings in too, an exception takes the place of an error's number.
		Crash: `(?m)(?:^|occurred at \S+\n)(?P<name>Runtime error \d+|Assertion failed|E[A-Z]\w+|Exception)` +
			`(?s:.*?line (?P<line>\d+)(?: of \S*` + Source + `|\)))?`,
		Assertion: "^E?Assertion ?[fF]ailed$", StackOverflow: "error 202$|^EStackOverflow$",
		OutOfMemory: "error 203$|^EOutOfMemory$",
		Faults: map[judge.FaultKind]string{
			judge.DivisionByZero: "error 20[08]$|^EDivByZero$|^EZeroDivide$",
			judge.Range:          "error 201$|^ERangeError$",
			judge.Overflow:       "error 215$|^EIntOverflow$",
			judge.BadAccess:      "error 21[46]$|^EAccessViolation$|^EBusError$",
		},
		OpensFile:     `(?i)\bassign(file)?\s*\(\s*\w+\s*,\s*([^'\s]|'[^'])`,
		Missing:       `Fatal: (?:Can't find unit (\S+) used by|Cannot open include file "(.+)")`,
		StandardNames: "classes math strutils sysutils",
	},
	{
		ID: Rust, Name: "Rust", Extensions: []string{".rs"}, GivesWay: true,
		Tools: []string{"rustc"},
		Build: []string{
			"--color=never", "-Awarnings", "--cap-lints=allow", "-Copt-level=2", "--cfg=ONLINE_JUDGE",
			"-o", Executable, Source,
		},
		Dialects: []Dialect{
			{Flags: []string{"--edition=2021"}}, {Flags: []string{"--edition=2024"}},
			{Flags: []string{"--edition=2018"}},
		},
		CheckedFlags: []string{"-Copt-level=1", "-Cdebuginfo=1", "-Coverflow-checks"},
		CheckedEnv:   []string{"RUST_BACKTRACE=1"}, // for the line of a panic inside the library
		Run:          []string{Executable},
		ErrorLine:    `--> ` + Source + `:(\d+)`,
		// Before Rust 1.73, a panic's message came before its place.
		Crash: `(?m)^thread '.*?'[ (\d)]*(?:panicked at (?:'|(?:` + Source + `:(?P<line>\d+):\d+|\S+):\n)|has )` +
			`(?P<name>[^'\n]{0,200})(?s:.*?` + Source + `:(?P<line>\d+))?`,
		Assertion: "^assertion ", StackOverflow: "^overflowed its stack$",
		Faults: map[judge.FaultKind]string{
			judge.DivisionByZero: "^attempt to (divide by zero|calculate the remainder with a divisor of zero)",
			judge.Overflow:       "^attempt to (add|subtract|multiply|negate) with overflow",
			judge.Shift:          "^attempt to shift",
		},
		OpensFile: `\b(File::(open|create)|fs::(read|read_to_string|write))\s*\(`,
		// Elsewhere than in a use, an unknown crate is more often a module of std whose use was forgotten.
		Missing: `\| +(?:use|extern crate) (?:::)?(\w+).*\n.*\^ .*\bcrate\b|file not found for module .(\w+)` +
			"|crate(?: or module)? `(proconio|itertools|ac_library|num|num_\\w+|rand|petgraph|superslice|regex)`",
		StandardNames: "std",
	},
	{
		ID: Kotlin, Name: "Kotlin", Extensions: []string{".kt"}, GivesWay: true,
		Tools: []string{"kotlinc"}, Runner: "java",
		Files: map[string]string{"newer.kt": kotlinNewer},
		Build: []string{
			"-J-XX:TieredStopAtLevel=1", "-J-XX:-PrintWarnings", "-nowarn", "-jvm-target", "1.8", "-include-runtime",
			"-d", "solution.jar", Source,
		},
		Dialects:  []Dialect{{}, {Flags: []string{"-Xallow-kotlin-package", "newer.kt"}, After: lacksKotlinNewer}},
		Run:       slices.Concat(jvm, []string{"-jar", Folder + "/solution.jar"}),
		ErrorLine: Source + `:(\d+):\d+: error`,
		Crash:     jvmCrash,
		Assertion: "^AssertionError$", StackOverflow: "^StackOverflowError$", OutOfMemory: "^OutOfMemoryError$",
		Missing:       `error: unresolved reference.*\nimport ([\w.]*\w)`,
		StandardNames: "java.io java.math java.util kotlin.math",
	},
	{
		ID: CSharp, Name: "C#", Extensions: []string{".cs"}, GivesWay: true,
		Tools: []string{"mcs"}, Runner: "mono",
		Files: map[string]string{"asserts.cs": csharpAsserts},
		Build: []string{
			"-optimize+", "-debug", "-unsafe", "-warn:0", "-langversion:latest", "-codepage:utf8", "-d:ONLINE_JUDGE",
			"-r:System.Numerics", "-out:" + Executable, Source,
		},
		AssertFlags: []string{"asserts.cs"},
		Run:         []string{Runner, "--debug", Executable},
		ErrorLine:   Source + `\((\d+),\d+\): error|error CS5001`,
		Crash:       `(?s)Unhandled Exception:\s+(?:\w+\.)*(?P<name>[\pL\w]+)(?:.*?` + Source + `:(?P<line>\d+))?`,
		Assertion:   "^AssertionFailed$", StackOverflow: "^StackOverflowException$",
		OutOfMemory: "^OutOfMemoryException$",
		OpensFile: `\bFile\.(Read|Write|Open|Create|Append)\w*\s*\(` +
			`|\b(StreamReader|StreamWriter|FileStream)\s*\(\s*@?"`,
		Missing:       `(?s)error CS02(?:34|46).*\n\s*using (?:static )?([\w.]+);.*$`,
		StandardNames: "System System.Collections.Generic System.IO System.Linq System.Numerics System.Text",
	},
}

// DefaultPascalMode is Free Pascal's own, in which integer has 16 bits and a string at most 255 characters.
var DefaultPascalMode = []string{"-Mfpc", "-Sgic"}

// One collector thread, since all are counted in the time. The JVM's own warnings would go to the output.
var jvm = slices.Concat([]string{Runner, "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:+DisplayVMOutputToStderr"},
	JavaProperties)

const jvmCrash = `(?s)Exception in thread "[^"]*" (?:\w+\.)*(?P<name>[\pL\w$]+)(?:.*?\(` + Source + `:(?P<line>\d+)\))?`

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
