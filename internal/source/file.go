package source

import (
	"path"
	"strings"
)

// LanguageOfFile tells a language by a file's name: "c", "cpp", "python", "java", "go", or "".
func LanguageOfFile(name string) string {
	extension := path.Ext(name)
	if extension == ".c" {
		return "c"
	}
	switch strings.ToLower(extension) {
	case ".cpp", ".cc", ".cxx", ".c++", ".c": // a capital C means C++
		return "cpp"
	case ".py":
		return "python"
	case ".java":
		return "java"
	case ".go":
		return "go"
	default:
		return ""
	}
}
