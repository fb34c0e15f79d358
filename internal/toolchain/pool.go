package toolchain

import (
	"context"
	"errors"
	"sync"

	"upsolve/internal/process"
)

// pool has a session for each of the runs that go on at once.
type pool struct {
	ctx      context.Context
	mutex    sync.Mutex
	idle     []*process.Session
	taken    sync.WaitGroup
	isClosed bool
}

// take returns a session that is the caller's until it is given back.
func (p *pool) take() (*process.Session, error) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.isClosed {
		return nil, context.Canceled
	}
	if len(p.idle) == 0 {
		session, err := process.Open(p.ctx)
		if err != nil {
			return nil, err
		}
		p.idle = append(p.idle, session)
	}
	last := len(p.idle) - 1
	session := p.idle[last]
	p.idle = p.idle[:last]
	p.taken.Add(1)
	return session, nil
}

func (p *pool) giveBack(session *process.Session) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	p.idle = append(p.idle, session)
	p.taken.Done()
}

// close waits until all have been given back.
func (p *pool) close() (err error) {
	p.mutex.Lock()
	p.isClosed = true
	p.mutex.Unlock()
	p.taken.Wait()
	for _, session := range p.idle {
		err = errors.Join(err, session.Close())
	}
	p.idle = nil
	return err
}
