package protocol

import (
	"slices"

	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
)

// Message is a request or a reply, as it travels.
type Message struct {
	Head []byte
	Body text.Text
}

// Thread is a running worker.
type Thread interface {
	Send(Message)
	End()
}

// Spawn starts a worker, which calls receive with each reply, and fail if it can't load or dies.
type Spawn func(receive func(Message), fail func()) Thread

// Client is the page's side. It starts a worker when first needed, and gives it one job at a time.
// A stale job is never started, so a fast typist or a dragged slider builds no backlog.
type Client struct {
	// Failed is called when the worker fails. The jobs still wanted go to a new one, at the next request.
	Failed func()
	// Later, if set, calls a function after the time that a job may wait behind a stale one. The worker is then
	// replaced, and Replaced is told before the new one gets a job.
	Later    func(func())
	Replaced func()
	// Watch, if set, calls a function after the time from which a job counts as slow.
	Watch func(func())

	spawn   Spawn
	thread  Thread
	threads ticket.Issuer
	jobs    []job
	isBusy  bool // with the first job

	turn       ticket.Ticket // of that job
	turns      ticket.Issuer
	hasReplied bool // until then the worker may be downloading, and a new one would be no quicker

	isWatching bool
	slowTurn   ticket.Ticket
}

type job struct {
	ticket  ticket.Ticket
	request Message
	done    func(Message)
}

// NewClient returns a client without a worker yet.
func NewClient(spawn Spawn) *Client { return &Client{spawn: spawn} }

// Start has the worker load ahead of its first job, unless there is one already.
func (c *Client) Start() {
	if c.thread == nil {
		life := c.threads.Take()
		c.thread = c.spawn(ticket.Guard(life, c.receive), life.Guard(c.fail))
	}
}

// Ask queues a request, and calls done with the reply unless the ticket is stale by then.
func (op Op[Request, Reply]) Ask(c *Client, t ticket.Ticket, request Request, body text.Text, done func(Reply, text.Text)) {
	c.jobs = append(c.jobs, job{
		ticket:  t,
		request: Message{Head: append([]byte{byte(op)}, Marshal(request)...), Body: body},
		done:    ticket.Guard(t, func(reply Message) { done(Unmarshal[Reply](reply.Head), reply.Body) }),
	})
	if c.isBusy && c.hasReplied && c.Later != nil {
		c.Later(c.turn.Guard(c.replaceIfStale))
	}
	c.next()
}

func (c *Client) replaceIfStale() {
	if c.isBusy && c.jobs[0].ticket.IsStale() {
		c.endThread()
		c.Replaced()
		c.next()
	}
}

// Interrupt ends the worker if its job is stale. The next one has no current input.
func (c *Client) Interrupt() {
	if c.isBusy && c.jobs[0].ticket.IsStale() {
		c.endThread()
		c.next()
	}
}

// Stop ends the worker at once, with all its jobs.
func (c *Client) Stop() {
	c.endThread()
	c.jobs = nil
}

func (c *Client) endThread() {
	if c.thread != nil {
		c.thread.End()
	}
	c.threads.Void()
	c.thread, c.isBusy = nil, false
}

func (c *Client) next() {
	if c.isBusy {
		return
	}
	c.jobs = slices.DeleteFunc(c.jobs, func(j job) bool { return j.ticket.IsStale() })
	if len(c.jobs) == 0 {
		return
	}
	c.Start()
	c.isBusy, c.turn = true, c.turns.Take()
	c.thread.Send(c.jobs[0].request)
	c.watch()
}

// watch keeps one timer going, since a timer for each job would render the page as often again.
func (c *Client) watch() {
	if c.Watch == nil || c.isWatching || !c.isBusy {
		return
	}
	turn := c.turn
	c.isWatching = true
	c.Watch(func() {
		c.isWatching, c.slowTurn = false, turn
		if turn.IsStale() {
			c.watch()
		}
	})
}

// HasWork reports whether some job is still wanted.
func (c *Client) HasWork() bool {
	return slices.ContainsFunc(c.jobs, func(j job) bool { return !j.ticket.IsStale() })
}

// IsSlow reports whether a job has taken long. The device may be slow, or the system may have killed the worker,
// which then says nothing. Only the user can choose between waiting and GiveUpIfSlow.
func (c *Client) IsSlow() bool { return c.isBusy && c.slowTurn == c.turn }

// GiveUpIfSlow takes a slow worker for one that has failed.
func (c *Client) GiveUpIfSlow() {
	if c.IsSlow() {
		c.fail()
	}
}

func (c *Client) receive(reply Message) {
	finished := c.jobs[0]
	c.jobs, c.isBusy, c.hasReplied = slices.Delete(c.jobs, 0, 1), false, true
	finished.done(reply)
	c.next()
}

func (c *Client) fail() {
	c.endThread()
	c.Failed()
}
