package source

import "testing"

func TestCodeWithoutAPlainLongStaysAsItIs(t *testing.T) {
	for _, code := range []string{
		"", "long long a; long double b; double long c; long int long d; long unsigned long e; long const long f;",
		"long\nlong a; long /* and */ long b;\n#define ll long \\\n long\n",
		"#define int long long\nint a; unsigned int b;",
		"#define long long long\nlong a;",
		"#define L long\nL L a; L long b;", "#define D double\nlong D a;",
		"// long\n/* long */ puts(\"a \\\" long way\"); char c = '\"'; auto s = R\"(\nlong)\"; int along, long_;",
		"auto s = R\"x(\nlong )\" \n1L)x\";",
		"auto a = 1LL + 1ull + 1.0L + 1e9L + 1e-9L + .5L + 1.L + x1L;",
		`printf("%lld %lf %%ld %Lf", a, b, c); int labs = LLONG_MAX;`,
		"void print(long x) { cerr << x; }\nvoid print(long long x) { cerr << x; }\n",
		"__builtin_popcountll(a) + __builtin_smulll_overflow(a, b, &c) + __builtin_smul_overflow(a, b, &c)",
		`"unclosed\`, "/* unclosed", "#", "#define", "std::",
	} {
		if WithNarrowLong(code) != code || WithWideLong(code) != code {
			t.Errorf("%q: %q and %q", code, WithNarrowLong(code), WithWideLong(code))
		}
	}
}

func TestAPlainLongTakesEitherSize(t *testing.T) {
	for _, c := range [][3]string{
		{"long a = sizeof(long);", "signed a = sizeof(signed);", "long long a = sizeof(long long);"},
		{"unsigned long a; long int b;", "unsigned      a;      int b;", "unsigned long long a; long long int b;"},
		{"const long a;", "const signed a;", "const long long a;"},
		{"#define int long\nint a;", "#define int signed\nint a;", "#define int long long\nint a;"},
		{"#define L long\nlong a;", "#define L signed\nsigned a;", "#define L long long\nlong long a;"},
		{"1L + 1ul + 0xEL + 1'000L", "1 + 1U + 0xE + 1'000", "1LL + 1ULL + 0xELL + 1'000LL"},
		{`scanf("%ld%%%5lu")`, `scanf("%d%%%5u")`, `scanf("%lld%%%5llu")`},
		{"std::stol(s) + std::lround(x)", "std::stoi(s) + (signed)std::lround(x)", "std::stoll(s) + std::llround(x)"},
		{"__builtin_clzl(LONG_MAX)", "__builtin_clz(INT_MAX)", "__builtin_clzll(LLONG_MAX)"},
		{"#define f __builtin_ctzl\n", "#define f __builtin_ctz\n", "#define f __builtin_ctzll\n"},
		{"#define f lround\n", "#define f (signed)lround\n", "#define f llround\n"},
		{"__builtin_smull_overflow(", "__builtin_smul_overflow(", "__builtin_smulll_overflow("},
		{"__builtin_labs(a)", "__builtin_abs(a)", "__builtin_llabs(a)"},
		{"__builtin_lrint(a)", "(signed)__builtin_lrint(a)", "__builtin_llrint(a)"},
		{"using std::stol, std::lrint;", "using std::stoi, std::lrint;", "using std::stoll, std::llrint;"},
		{"ldiv_t d = ldiv(a, b);", "ldiv_t d = ldiv(a, b);", "lldiv_t d = lldiv(a, b);"},
		{"std::int_fast32_t a = __LONG_MAX__", "std::int32_t a = __INT_MAX__", "std::int64_t a = __LONG_LONG_MAX__"},
		{"long(a) * long{b}", "signed(a) * signed{b}", "__typeof__(0LL)(a) * __typeof__(0LL){b}"},
		{`printf("%1$'ld%ln")`, `printf("%1$'d%n")`, `printf("%1$'lld%lln")`},
	} {
		if got := [3]string{c[0], WithNarrowLong(c[0]), WithWideLong(c[0])}; got != c {
			t.Errorf("%q", got)
		}
	}
}
