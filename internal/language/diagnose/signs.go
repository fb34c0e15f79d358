package diagnose

import "upsolve/internal/language"

const abc = "PascalABC.NET"

// signs are of the features that contest code uses, and that a compiler on the user's machine may lack.
var signs = map[language.ID][]sign{
	language.Cpp: {
		{said: `error: (no member named )?'` + anyOf(`format print println expected flat_map flat_set mdspan generator
			byteswap to_underlying unreachable zip zip_transform enumerate adjacent pairwise chunk chunk_by slide stride
			cartesian_product repeat join_with to contains fold_left fold_right iota starts_with ends_with`) +
			`' (is not a member of|in namespace) 'std`},
		{said: `'(format|println)' was not declared`, code: `using namespace std`},
		// C++20 has dropped `cin >> s + 1`.
		{dialect: "C++17", said: `(no match for 'operator>>'|invalid operands).*istream.* and 'char ?\*'`},
		{said: `no member named '(append|insert|assign|push)_range'`},
		{said: `before 'this'|expected parameter declarator`, code: `\(\s*this\s+(const\s+)?auto\b`},
	},
	language.Pascal: {
		{dialect: abc, code: `(?im)^\s*##|\bfor\s+var\b|\bforeach\b|\bvar\s+[\w\s,()]+:=|\bvar\s+\w+\s*:[^;=]+:=` +
			`|\b(begin|do|then|else|repeat)\s+var\b|\bloop\s+[^;:]+\sdo\b|->|\*\*|\?|:=\s*new\s+\w|\barray\s*\[\s*,` +
			`|\)\s*:=|\bfunction\s+\w+\s*(\([^)]*\))?\s*:\s*\w+\s*:=|\bsequence\s+of\b|\[[^\]\n]*:[^\]\n]*\]`},
		// A declaration among the statements; a name in Russian.
		{dialect: abc, said: `Illegal expression`, line: `(?i)(^|;)\s*var\s`},
		{dialect: abc, said: `illegal character`, code: `[^\x00-\x7f]{2}|[^\x00-\x7f]\s*[:,]`},
		{dialect: abc, said: `(?i)Identifier not found "` + anyOf(`print\w* read(ln)?(int|real|string|char|big)\w*
			read(lexem|arr|seq|matr|lines|all)\w* biginteger decimal list dictionary hashset
			sortedset sorteddictionary stack queue stringbuilder (arr|seq|matr)(gen|fill|random\w*)? range lst dict
			min max power sign floor ceil log log2 log10 tan arcsin arccos sort reverse inttostr strtoint strtoint64
			strtofloat floattostr trystrtoint uppercase trim isdigit openread openwrite console system`) + `"`},
		{dialect: abc, said: `Illegal qualifier|idents no member`,
			code: `(?i)\.\s*` + anyOf(`length count to\w+ print\w* max\w* min\w* sum sort\w* split contains indexof add
				reverse\w* replace substring trim is\w+ divs inrange between select where first last high low`)},
		{dialect: abc, said: `(?i)parameters specified for call to "swap"|type declaration of set elements`},
		{dialect: abc, said: `Operator is not overloaded: "\w*(String|Char)" [*+] "\w*Int` +
			`|Can't read or write variables`},
		{dialect: "Delphi", code: `(?i)\b(reset|rewrite)\s*\(\s*\w+\s*,\s*[+)]`}, // where a file's name was
	},
	language.Rust: {
		{said: `error\[E0658\]|requires? edition 2024|only allowed in Rust 2024`},
		{said: "(?m)^error\\[E0(599|425|432|433|412)\\].*`[\\w:]*" + anyOf(`isqrt checked_isqrt (checked_)?ilog\d*
			div_ceil abs_diff midpoint is_multiple_of next_multiple_of is_some_and is_none_or is_ok_and is_sorted\w*
			chunk_by\w* repeat_n pop_first pop_last first_key_value last_key_value pop_if take_if extract_if
			(first|last)_chunk as_chunks array_windows as_flattened get_disjoint_mut split_at_checked trim_ascii\w*
			cast_signed cast_unsigned checked_(add|sub)_signed unbounded_sh[lr] inspect_err then_some from_fn
			Once(Cell|Lock) Lazy(Cell|Lock) Saturating NonZero black_box`) + "`"},
	},
	language.Kotlin: {
		{said: `(?i)unresolved reference\W+` + anyOf(`readln\w* sumOf (min|max)(Of|By|With)?OrNull (min|max)Of\w*
			ArrayDeque remove(First|Last)\w* add(First|Last) (low|upp)ercase\w* code digitTo\w+ build(List|Map|Set)
			running(Fold|Reduce)\w* scan\w* count(One|LeadingZero|TrailingZero)Bits take(Highest|Lowest)OneBit
			DeepRecursiveFunction floorDiv mod appendLine onEachIndexed flatMapIndexed firstNotNullOf\w* shuffle
			concatToString randomOrNull reduce\w*OrNull rangeUntil entries replaceFirstChar`)},
		// These are the words of the inference that Kotlin 1.4 replaced.
		{said: `error: type inference failed`},
		{said: `error: expecting`, code: `,\s*[)\]]|\.\.<|\b(fun interface|value class|data object)\b`},
		{said: `'break' and 'continue' are not allowed in 'when'`},
		// Before Kotlin 1.7 these gave null for an empty list.
		{said: `nullable|\w\?`, code: `\.(min|max)(By|With)?\s*[({]`},
	},
	// Mono's compiler stopped part of the way through C# 7.
	language.CSharp: {
		{lacks: `\bMain\s*\(`, code: `\bConsole\b`},
		{said: `CS0103|CS0246`, lacks: `\busing\s+System\b`},
		{said: `CS1644|CS1525|CS8124|CS1519|CS1514|CS1031|CS1002|CS0116|CS1041|CS1547`,
			code: `\bnew\s*\(|\bswitch\s*\{|\?\?=|[\[(]\s*\^\w|\.\.|\busing\s+var\b|\bglobal\s+using\b|\brecord\s+\w` +
				`|\bnamespace\s+[\w.]+\s*;|\bis\s+(not\b|[<>{\[(])|\binit\s*;|=\s*\[` +
				`|[\w)\]]!\s*[.;,)\[]|\b(class|struct)\s+\w+\s*\(`},
		// A local function has no modifier, or only static, and Mono's compiler stumbles on its bracket.
		{said: "Unexpected symbol `(\\(|static)'|CS1547",
			code: `(?m)^\s*(static\s+)?[\w<>\[\],()]+\s+\w+\s*\([^;{}]*\)\s*(\{|=>)`},
		{said: "CS(0246|0103|0117|1061|0234).*`" + anyOf(`PriorityQueue BitOperations U?Int128 (ReadOnly)?Span Half
			CollectionsMarshal M(in|ax)By DistinctBy Chunk Order(Descending)? Log2 Shared NextInt64 TrimEntries`)},
		{said: `CS0122|CS1061`, code: `\b(ReadOnly)?Span<|\bstackalloc\b`},
		{said: `InternalErrorException|Internal compiler error`},
	},
}
