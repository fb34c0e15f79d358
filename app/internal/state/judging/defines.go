package judging

import (
	"strings"
	"unicode"
)

const definesSetting = "defines"

// SetDefines takes the text of their box, for later visits too.
func (m *Machine) SetDefines(typed string) {
	m.Defines = typed
	m.ports.Settings.SetSetting(definesSetting, typed)
	m.noteAge()
}

// BadDefine returns the first word of the box that isn't one, or "".
func (m *Machine) BadDefine() string {
	_, bad := readDefines(m.Defines)
	return bad
}

// readDefines turns words such as LOCAL, -DDEBUG=2 and -UONLINE_JUDGE into a compiler's flags, with spaces between.
func readDefines(typed string) (flags, bad string) {
	isSeparator := func(r rune) bool { return r == ',' || r == ';' || unicode.IsSpace(r) }
	flag := "-D"
	for _, word := range strings.FieldsFunc(typed, isSeparator) {
		define := word
		if strings.HasPrefix(word, "-D") || strings.HasPrefix(word, "-U") {
			flag, define = word[:2], word[2:]
		}
		name, _, hasValue := strings.Cut(define, "=")
		switch {
		case define == "": // as in -D LOCAL
		case !isMacroName(name) || hasValue && flag == "-U":
			return "", word
		default:
			flags, flag = flags+" "+flag+define, "-D"
		}
	}
	return strings.TrimSpace(flags), ""
}

func isMacroName(name string) bool {
	const letters, digits = "_ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz", "0123456789"
	return strings.IndexAny(name, letters) == 0 && strings.Trim(name, letters+digits) == ""
}
