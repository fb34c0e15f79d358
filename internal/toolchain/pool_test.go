package toolchain

import (
	"os"
	"runtime"
	"testing"
)

func TestClosingAPoolWaitsForItsSessions(t *testing.T) {
	scratch := t.TempDir()
	t.Setenv("TMPDIR", scratch)
	p := pool{ctx: t.Context()}
	session, err := p.take()
	if err != nil {
		t.Fatal(err)
	}
	go func() {
		for isClosed := false; !isClosed; runtime.Gosched() {
			p.mutex.Lock()
			isClosed = p.isClosed
			p.mutex.Unlock()
		}
		p.giveBack(session)
	}()
	err = p.close()
	if err != nil {
		t.Fatal(err)
	}
	left, err := os.ReadDir(scratch)
	if err != nil || len(left) > 0 {
		t.Error(left, err)
	}
	_, err = p.take()
	if err == nil {
		t.Error("a closed pool has given a session")
	}
}
