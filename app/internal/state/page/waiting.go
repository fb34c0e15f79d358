package page

import (
	"slices"
	"time"

	"upsolve/app/internal/protocol"
)

// slowWork is how long a worker that has no Stop button may be silent before the user is told.
const slowWork = 30 * time.Second

func (p *Page) newWatched(spawn protocol.Spawn) *protocol.Client {
	client := protocol.NewClient(spawn)
	client.Watch = func(check func()) { p.world.After(slowWork, check) }
	p.watched = append(p.watched, client)
	return client
}

// HasSlowWorker reports whether one has been silent for long.
func (p *Page) HasSlowWorker() bool { return slices.ContainsFunc(p.watched, (*protocol.Client).IsSlow) }

// retryWorkers starts the work over, without the workers that are slow.
func (p *Page) retryWorkers() {
	for _, client := range p.watched {
		client.GiveUpIfSlow()
	}
	p.retry()
}
