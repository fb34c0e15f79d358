package worker

import (
	"testing"

	"upsolve/app/internal/protocol"
)

func ask[Request, Reply any](w *Worker, op protocol.Op[Request, Reply], request Request, text string) (Reply, string) {
	head := append([]byte{byte(op)}, protocol.Marshal(request)...)
	body := w.Buffer(head, len(text))
	copy(body, text)
	reply, replyBody := w.Answer(head, body)
	return protocol.Unmarshal[Reply](reply), string(replyBody)
}

func TestOtherTextsLeaveTheCurrentInputAlone(t *testing.T) {
	w := New()
	const input = "5 3 4\n2 1 3 2 1\n"
	if reply, answer := ask(w, protocol.Solve, protocol.SolveRequest{Problem: "sport"}, input); answer != "5 5 4\n" || reply.Numbers != 3 {
		t.Fatalf("got %q, %+v", answer, reply)
	}
	_, text := ask(w, protocol.Decode, protocol.None{}, "\xff\xfe1\x00\r\x00\n\x00")
	if text != "1\n" || string(w.input) != input {
		t.Errorf("decoded %q, and the input became %q", text, w.input)
	}
}
