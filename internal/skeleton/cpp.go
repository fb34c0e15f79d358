package skeleton

import "upsolve/internal/sheet"

var cpp = dialect{
	unfinished: sheet.UnfinishedCpp, indent: "  ", bodyDepth: 1, helpers: cppHelpers,
	reserved: `alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t
		class co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype
		default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline int
		long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public register
		reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template
		this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile
		wchar_t while xor xor_eq
		argv cin cout endl errno i386 linux llround map set std stderr stdin stdout string unix vector`,
	forms: map[string]string{
		"program": "%s\n#include <bits/stdc++.h>\nusing namespace std;\n\n%s\nint main(int, char** argv) {\n%s%s}\n",
		"comment": "// %s", "file": "input_file", "stdin": "cin", "case prefix": `"%s " << case_number << ": " << `,

		"call": "%s;", "nothing": "continue;", "increment": "%s++;", "assign": "%s = %s;",
		"append": "%s.push_back(%s);", "declare": "%s %s = %s;", "declare list": "%s %s;",
		"if": "if (%s) {", "while": "while (%s) {", "for": "for (long long %[1]s = 0; %[1]s < %[2]s; %[1]s++) {",
		"for cases": "for (case_number = 1; case_number <= %s; case_number++) {", "end": "}",

		"int": "long long", "real": "double", "word": "string", "list": "vector<%s>",
		"empty int": "0", "empty real": "0", "empty word": `""`, "empty list": "{}",
		"array": "read_array(%s, %s)", "and": " && ", "or": " || ",

		"/": "floor_div(%s, %s)", "%": "floor_mod(%s, %s)", "^": "int_pow(%s, %s)", "=": "(%s == %s)",
		"min": "min<long long>(%s, %s)", "max": "max<long long>(%s, %s)", "abs": "abs(%s)", "round": "llround(%s * %d)",
		"letters": "count_letters(%s)", "count": "count_in(%s, %s)",
		"fold +": "sum_of(%s)", "fold min": "min_of(%s)", "fold max": "max_of(%s)",
		"terms":    "terms_of(%[3]s, [&](long long %[2]s) { return %[1]s; }, [](long long) { return true; })",
		"terms if": "terms_of(%[3]s, [&](long long %[2]s) { return %[1]s; }, [&](long long %[2]s) { return %[4]s; })",
	},
}

var cppHelpers = []helper{
	{name: "case_number", code: `long long case_number = 0;`},
	{name: "input_file", code: `ifstream input_file;`, setUp: `input_file.open(argv[1]);`},
	{name: "len", code: `template <class T> long long len(const T& list) { return list.size(); }`},

	{name: "read_word", isOfWords: true, code: `string read_word() { ` +
		`string word; if (!(SOURCE >> word)) exit(3); return word; }`},

	{name: "input_text", isOfLines: true, code: `string input_text;`, setUp: `getline(SOURCE, input_text, '\0');`},
	{name: "input_at", isOfLines: true, code: `int input_at = 0;`},
	{name: "input_past", isOfLines: true, code: `int input_past(int at, const char* letters) { ` +
		`return at + strspn(input_text.c_str() + at, letters); }`},
	{name: "input_up_to", isOfLines: true, code: `string input_up_to(int at, const char* letters) {
  return input_text.substr(at, strcspn(input_text.c_str() + at, letters));
}`},
	{name: "input_take", isOfLines: true, code: `string input_take(int at, const char* ends) {
  string text = input_up_to(at, ends);
  input_at = at + len(text);
  return text;
}`},
	{name: "read_word", isOfLines: true, code: `string read_word() { ` +
		`return input_take(input_past(input_at, " \t\n"), " \t\n"); }`},
	byLines("read_word_if_any",
		`string read_word_if_any() { return input_take(input_past(input_at, " \t"), " \t\n"); }`),
	byLines("read_line", `string read_line() {
  bool is_after_value = input_at > 0 && input_text[input_at - 1] != '\n';
  return input_take(input_at + (is_after_value && input_past(input_at, " \t") > input_at), "\n");
}`),
	byLines("end_line", `void end_line() {
  int end = input_past(input_at, " \t");
  if (input_text[end] == '\n') input_at = end + 1;
}`),
	byLines("skip_empty_lines", `void skip_empty_lines() { input_at = input_past(input_at, "\n"); }`),
	byLines("line_goes_on", `bool line_goes_on() { return input_up_to(input_past(input_at, " \t"), " \t\n") != ""; }`),
	byLines("has_words", `bool has_words() { return input_past(input_at, " \t\n") < len(input_text); }`),
	byLines("has_lines", `bool has_lines() { return input_at < len(input_text); }`),
	byLines("next_word", `string next_word() { return input_up_to(input_past(input_at, " \t\n"), " \t\n"); }`),
	{name: "input_line", isOfLines: true, code: `string input_line(int at) {
  istringstream words(input_up_to(at, "\n"));
  string line, word;
  while (words >> word) line += (line.empty() ? "" : " ") + word;
  return line;
}`},
	byLines("this_line", `string this_line() { return input_line(input_at); }`),
	byLines("next_line", `string next_line() { return input_line(input_past(input_at, " \t\n")); }`),

	{name: "read_int", code: `long long read_int() { return atoll(read_word().c_str()); }`},
	{name: "read_real", code: `double read_real() { return atof(read_word().c_str()); }`},
	{name: "read_array", code: `template <class T> vector<T> read_array(T read(), long long count) {
  vector<T> values;
  while (len(values) < count) values.push_back(read());
  return values;
}`},

	{name: "floor_mod", code: `long long floor_mod(long long a, long long b) { return (a % b + abs(b)) % b; }`},
	{name: "floor_div", code: `long long floor_div(long long a, long long b) { ` +
		`return a / b - (a % b != 0 && (a < 0) != (b < 0)); }`},
	{name: "int_pow", code: `long long int_pow(long long a, long long b) { ` +
		`return llround(max(min(pow(a, b), 1e18), -1e18)); }`},
	{name: "count_letters", code: `long long count_letters(const string& word) {
  return count_if(word.begin(), word.end(), [](char c) { return (c & 0xC0) != 0x80; });  // UTF-8
}`},
	{name: "count_in", code: `long long count_in(const string& word, const string& letter) {
  long long count = 0;
  for (int i = 0; i < len(word); i++) count += word.compare(i, len(letter), letter) == 0;
  return count;
}`},
	{name: "sum_of", code: `long long sum_of(const vector<long long>& a) { ` +
		`return accumulate(a.begin(), a.end(), 0LL); }`},
	{name: "min_of", code: `long long min_of(const vector<long long>& a) { return *min_element(a.begin(), a.end()); }`},
	{name: "max_of", code: `long long max_of(const vector<long long>& a) { return *max_element(a.begin(), a.end()); }`},
	{name: "terms_of", code: `template <class F, class G>
vector<long long> terms_of(long long rows, F term, G has_term) {
  vector<long long> terms;
  for (long long i = 0; i < rows; i++) if (has_term(i)) terms.push_back(term(i));
  return terms;
}`},

	{name: "expect", code: `void expect(bool holds, const string& message) {
  if (holds) return;
  cerr << CASE_PREFIXmessage << endl;
  exit(1);
}`},
	{name: "output_words", role: sheet.Checker, code: `ifstream output_words;`, setUp: `output_words.open(argv[2]);`},
	{name: "output_words", role: sheet.Interactor, code: `istream& output_words = cin;`},
	{name: "output_was_read", code: `bool output_was_read = false;`},
	{name: "out_word", code: `string out_word() {
  string word;
  output_words >> word;
  output_was_read = true;
  if (word.empty()) expect(false, "ENDS_EARLY");
  return word;
}`},
	{name: "out_int", code: `long long out_int(long long low = LLONG_MIN, long long high = LLONG_MAX) {
  string word = out_word();
  char* end;
  errno = 0;
  long long x = strtoll(word.c_str(), &end, 10);
  if (*end || word[0] == '+') expect(false, "NO_INTEGER " + word);
  if (errno || x < low || x > high) expect(false, word + " OUT_OF_RANGE " + to_string(low) + ".." + to_string(high));
  return x;
}`},
	{name: "out_real", code: `double out_real() {
  string word = out_word();
  char* end;
  double x = strtod(word.c_str(), &end);
  if (*end || !isfinite(x)) expect(false, "NO_NUMBER " + word);
  return x;
}`},
	{name: "answer_words", role: sheet.Checker, code: `ifstream answer_words;`, setUp: `answer_words.open(argv[3]);`},
	{name: "answer_word", role: sheet.Checker, code: `string answer_word() {
  string word;
  if (!(answer_words >> word)) exit(3);
  return word;
}`},
	{name: "say", role: sheet.Interactor, code: `template <class T, class... More> void say(T first, More... more) {
  cout << first;
  ((cout << ' ' << more), ...);
  cout << endl;
}`},
	{name: "finish", role: sheet.Checker, code: `void finish() {
  string word;
  if (!(output_words >> word)) return;
  cerr << (output_was_read ? "GOES_ON" : "READS_NOTHING") << endl;
  exit(output_was_read ? 1 : 3);
}`},
	{name: "finish", role: sheet.Interactor, code: `void finish() {
  if (output_was_read) return;
  cerr << "READS_NOTHING" << endl;
  exit(3);
}`},
}
