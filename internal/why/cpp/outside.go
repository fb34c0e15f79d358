package cpp

import (
	"slices"
	"strings"

	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
)

// mayDoHarm reports whether the program starts others, deletes files, or writes outside its run's folder.
// Edits run unasked, with the user's rights, and one could change when that is done, or to what.
func (p *program) mayDoHarm() bool {
	const harmful = `^(system|popen|v?fork|exec[lv]\w*|posix_spawnp?|kill|syscall|unlink(at)?|rmdir|` +
		`remove|rename(at)?|truncate)$`
	var words []string
	for _, t := range p.Tokens {
		words = append(words, t.Text)
	}
	tokens := p.Expand(strings.Join(words, " "))
	for i := 1; i+2 < len(tokens); i++ {
		name := tokens[i].Text
		if name == "filesystem" {
			return true
		}
		if !tokens[i+1].Is("(") || tokens[i-1].Is(".", "->") || p.isTaken(name) || !pattern.Matches(harmful, name) {
			continue
		}
		isOfRange := name == "remove" && hasSeveralArguments(tokens[i+1:])
		if !isOfRange && !oneOf(strings.ToLower(tokens[i+2].Text), `"pause" "cls"`) {
			return true
		}
	}
	return writesElsewhere(tokens)
}

// hasSeveralArguments takes the tokens from a call's opening parenthesis on.
func hasSeveralArguments(tokens []syntax.Token) bool {
	depth := 0
	for _, t := range tokens {
		depth += boolToInt(t.Is("(", "[", "{")) - boolToInt(t.Is(")", "]", "}"))
		if depth == 0 || depth == 1 && t.Is(",") {
			return depth == 1
		}
	}
	return false
}

// writesElsewhere reports whether the program opens a file for writing, and has a path that leaves the folder.
func writesElsewhere(tokens []syntax.Token) bool {
	has := func(expression string) bool {
		return slices.ContainsFunc(tokens, func(t syntax.Token) bool {
			return pattern.Matches(expression, t.Text) && !strings.HasPrefix(t.Text, `"/dev/`)
		})
	}
	writes := has(`^(o?fstream|creat|O_WRONLY|O_RDWR)$`) || has(`^f(re)?open$`) && has(`^"([wa][bt+]*|r[bt]?\+[bt]?)"$`)
	return writes && has(`^"(/\w|\.\./|[A-Za-z]:[/\\])`)
}
