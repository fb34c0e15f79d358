package paste

import (
	"strings"
	"sync"
)

var symbols = sync.OnceValue(func() *strings.Replacer {
	return strings.NewReplacer(
		"≤", ` \le `, "⩽", ` \le `, "≦", ` \le `, "<=", ` \le `, "≥", ` \ge `, "⩾", ` \ge `, "≧", ` \ge `, ">=", ` \ge `,
		"≠", ` \ne `, "·", ` \cdot `, "⋅", ` \cdot `, "∙", ` \cdot `, "•", ` \cdot `, "×", ` \times `,
		"…", ` \ldots `, "...", ` \ldots `, "⋯", ` \cdots `, "⋮", ` \vdots `, "−", "-", "–", "-", "∗", "*", "∣", "|",
		"∈", ` \in `, "∑", ` \sum `, "Σ", ` \sum `, "⌊", ` \lfloor `, "⌋", ` \rfloor `, "⌈", ` \lceil `, "⌉", ` \rceil `,
		"⊕", ` \oplus `, "′", "'", "%", `\%`, "#", `\#`, "&", `\&`, "$", `\$`,
		"\u200b", "", "\u2061", "", "\u2062", "", "\u2063", "",
	)
})

// symbolsAsTeX writes the signs of a formula as TeX's commands.
func symbolsAsTeX(text string) string { return symbols().Replace(text) }
