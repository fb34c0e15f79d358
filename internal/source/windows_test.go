package source

import "testing"

func TestWindowsFormatsBecomeStandard(t *testing.T) {
	got := WithStandardFormats(`printf("%I64d %5I64u %%I64d %%%I64x", a %I64d); // "%I64d"`)
	if got != `printf("%lld %5llu %%I64d %%%llx", a %I64d); // "%I64d"` {
		t.Error(got)
	}
}

func TestInt64BecomesLongLong(t *testing.T) {
	got := WithWindowsInt64("#define int int64_t\nauto my_int64_t = std::uint64_t(1); puts(\"int64_t\");")
	if got != "#define int decltype(0LL)\nauto my_int64_t = decltype(0ULL)(1); puts(\"int64_t\");" {
		t.Error(got)
	}
}
