package toolchain

import (
	"context"
	"errors"
	"sync"

	"upsolve/internal/process"
)

// pool has a session for each of the runs that go on at once.
type pool struct {
	ctx   context.Context
	mutex sync.Mutex
	idle  []*process.Session
}

// take returns a session that is the caller's until it is given back.
func (p *pool) take() (*process.Session, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	last := len(p.idle) - 1
	if last >= 0 {
		session := p.idle[last]
		p.idle = p.idle[:last]
		return session, nil
	}
	return process.Open(p.ctx)
}

func (p *pool) giveBack(session *process.Session) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, session)
}

// close comes when all have been given back.
func (p *pool) close() (err error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	for _, session := range p.idle {
		err = errors.Join(err, session.Close())
	}
	p.idle = nil
	return err
}
