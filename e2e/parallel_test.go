//go:build e2e

package e2e

import (
	"context"
	"flag"
	"log"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"

	"upsolve/internal/chrome"
)

// A test that calls neither parallel nor parallelAndLong has the machine to itself. That is for those that
// race a timer.

var (
	slots     chan struct{}  // a parallel test holds one
	longTests sync.WaitGroup // those that have no slot yet
)

// takeOverScheduling lifts go test's own limit, under which parallel tests start in no set order. A long one that
// started last would leave the other cores idle.
func takeOverScheduling() {
	limit := flag.Lookup("test.parallel").Value
	cores := limit.(flag.Getter).Get().(int)
	slots = make(chan struct{}, cores*3/2) // a test spends part of its time waiting
	if err := limit.Set("1000"); err != nil {
		log.Fatal(err)
	}
}

// parallel lets a top-level test run beside others. The time that go test prints includes its wait for a slot.
func parallel(t *testing.T) {
	t.Parallel()
	longTests.Wait()
	takeSlot(t)
}

// parallelAndLong is for a test of a minute or so. These start first.
func parallelAndLong(t *testing.T) {
	longTests.Add(1)
	t.Parallel()
	takeSlot(t)
	longTests.Done()
}

func takeSlot(t *testing.T) {
	slots <- struct{}{}
	t.Cleanup(func() { <-slots })
}

// browserPool lends each browser to one test at a time, since all profiles of a browser share its clipboard.
type browserPool struct {
	lock  sync.Mutex
	idle  []context.Context
	stops []func()
}

var browsers browserPool

// V8 optimises a WebAssembly function once it has run 13 million bytes of code. Each test starts Clang or Python
// anew and ends soon, so most of that work would never pay back.
var optimiseLater = chromedp.Flag("js-flags", "--wasm-tiering-budget=300000000")

// borrow gives a browser until the test ends.
func (p *browserPool) borrow(t *testing.T) context.Context {
	p.lock.Lock()
	defer p.lock.Unlock()
	if len(p.idle) == 0 {
		browser, stop, err := chrome.Launch(optimiseLater)
		if err != nil {
			t.Fatal(err)
		}
		p.idle, p.stops = append(p.idle, browser), append(p.stops, stop)
	}
	browser := p.idle[0]
	p.idle = p.idle[1:]
	t.Cleanup(func() {
		p.lock.Lock()
		defer p.lock.Unlock()
		p.idle = append(p.idle, browser)
	})
	return browser
}

func (p *browserPool) stop() {
	for _, stop := range p.stops {
		stop()
	}
}
