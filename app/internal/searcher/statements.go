package searcher

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/text"
	"upsolve/internal/sheet"
	"upsolve/internal/statement"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/paste"
	"upsolve/internal/wording"
)

func readStatement(request searching.StatementRequest, box []byte) (reply searching.StatementReply, _ []byte) {
	read, isAlone, err := readBox(string(box), request.Paste, request.Lang)
	if err != nil {
		return searching.StatementReply{Fault: remarkOn(err)}, nil
	}
	reply.Sheet, reply.Blocks = read.Sheet, blocksOf(read.Document)
	reply.IsEdit = !isAlone && isEdit(request.Earlier, read.Sheet.Get(sheet.Statement))
	reply.Summary = summaryOf(read.Summary)
	earlier, err := statement.Read([]byte(request.Earlier), request.Lang)
	if err == nil {
		reply.Earlier = earlier.Sheet
	}
	return reply, nil
}

// summaryOf shows a sentence once, with all the lines of the format that came from it.
func summaryOf(lines []statement.Line) (summary []searching.SummaryLine) {
	for _, line := range lines {
		i := slices.IndexFunc(summary, func(earlier searching.SummaryLine) bool {
			return earlier.Part == line.Part && earlier.Sentence == line.Sentence
		})
		if i >= 0 {
			summary[i].Text += "\n" + line.Text
		} else {
			summary = append(summary, searching.SummaryLine{Part: line.Part, Text: line.Text, Sentence: line.Sentence})
		}
	}
	return summary
}

// readBox reads a paste alone if it is a whole statement, wherever the caret was. Any other stays in its place.
func readBox(box string, p *searching.Paste, lang wording.Lang) (_ *statement.Statement, isAlone bool, _ error) {
	if p == nil {
		read, err := statement.Read([]byte(box), lang)
		return read, false, err
	}
	before, pasted, after := box[:p.Start], box[p.Start:p.End], box[p.End:]
	source := cmp.Or(p.HTML, pasted)
	read, err := statement.Read([]byte(source), lang)
	if strings.TrimSpace(before+after) == "" || len(source) > statement.MaxBytes || err == nil && isWhole(read) {
		return read, true, err
	}
	if p.HTML != "" { // the text says which spaces and line ends lie around it
		pasted = strings.Replace(pasted, strings.TrimSpace(pasted), strings.TrimSpace(paste.Text(p.HTML)), 1)
	}
	read, err = statement.Read([]byte(before+pasted+after), lang)
	return read, false, err
}

func isWhole(read *statement.Statement) bool {
	has := func(section document.Section) bool {
		return slices.ContainsFunc(read.Document.Blocks, func(b document.Block) bool { return b.Section == section })
	}
	if read.Sheet.Get(sheet.Interactive) == sheet.Yes { // which has no samples of its own
		return has(document.Examples) && (has(document.Input) || has(document.Interaction))
	}
	return len(read.Document.Samples) > 0 && has(document.Input)
}

// isEdit reports whether two texts are mostly the same, counting from both ends.
func isEdit(earlier, now string) bool {
	backwards := func(s string) text.Text {
		reversed := []byte(s)
		slices.Reverse(reversed)
		return text.Of(reversed)
	}
	shared := text.Of(earlier).CommonPrefix(text.Of(now)) + backwards(earlier).CommonPrefix(backwards(now))
	return 2*shared > min(len(earlier), len(now))
}

var blockKinds = []searching.BlockKind{
	document.Paragraph: searching.Paragraph, document.Heading: searching.Heading, document.Item: searching.Item,
	document.Figure: searching.Figure, document.Verbatim: searching.Verbatim, document.Table: searching.Table,
}

// blocksOf leaves out the header and the samples, which the page shows from the problem's own parts.
// An interactive problem's dialogues stay.
func blocksOf(doc *document.Document) (blocks []searching.Block) {
	for _, block := range doc.Blocks {
		isOfSamples := block.Section == document.Examples
		isSample := isOfSamples && (block.Kind != document.Paragraph && block.Kind != document.Item)
		if block.Section == document.Header || isSample && len(doc.Samples) > 0 {
			continue
		}
		isNote := isOfSamples || block.Section == document.Notes
		blocks = append(blocks, searching.Block{Kind: blockKinds[block.Kind], Text: block.Text, IsNote: isNote})
	}
	return blocks
}
