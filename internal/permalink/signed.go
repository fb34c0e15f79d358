package permalink

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"strings"

	"upsolve/internal/sheet"
)

// signedVersion is that of a link with a problem, with code or of homework, which has a checksum of all its keys.
const signedVersion = 2

const sumKey = "&sum="

func signed(fragment string) string {
	return fmt.Sprintf("%s%s%08x&v=", fragment, sumKey, crc32.ChecksumIEEE([]byte(fragment)))
}

// unsigned returns what comes before the checksum, and whether that holds.
func unsigned(fragment string) (body string, isWhole bool) {
	body, _, _ = strings.Cut(fragment, sumKey)
	return body, strings.HasPrefix(fragment, signed(body))
}

// IsHomework tells that of a fragment at once, where reading all of it takes time.
func IsHomework(fragment string) bool {
	return strings.Contains(fragment, "&hw=1&") && strings.Contains(fragment, sumKey)
}

func (c Codec) encodeSigned(link Link) (keys string) {
	if link.IsHomework {
		keys = "&hw=1"
	}
	if link.Sheet != nil {
		parts := map[string]string{}
		for _, part := range link.Sheet {
			parts[part.Name] = part.Text
		}
		text, _ := json.Marshal(parts) // strings can't fail
		keys += "&own=" + c.pack(text)
	}
	if link.Code != nil {
		keys += "&code=" + c.pack(link.Code) + "&lang=" + link.Language
	}
	return keys
}

func (c Codec) decodeSigned(link *Link, fields map[string]string) (fault *Fault) {
	link.IsHomework = fields["hw"] == "1"
	if link.Code, fault = c.unpackField(fields, "code"); fault != nil {
		return fault
	}
	if link.Language = fields["lang"]; link.Code != nil && sheet.Extensions[link.Language] == "" {
		return &Fault{UnknownLanguage, link.Language}
	}
	text, fault := c.unpackField(fields, "own")
	if fault != nil || link.Problem != sheet.Problem {
		return fault
	}
	var parts map[string]string
	if json.Unmarshal(text, &parts) != nil {
		return &Fault{Damaged, "own"}
	}
	lineEnds := strings.NewReplacer("\r\n", "\n", "\r", "\n")
	link.Sheet = append(sheet.Sheet{}, sheet.Of(func(name string) string { return lineEnds.Replace(parts[name]) }, sheet.MaxSamples)...)
	if link.Sheet.HasLongCode() {
		return &Fault{Kind: LongCode}
	}
	for _, role := range sheet.Programs {
		if language := link.Sheet.Get(role.Language()); link.Sheet.Has(role) && sheet.Extensions[language] == "" {
			return &Fault{UnknownLanguage, language}
		}
	}
	return nil
}
