//go:build !js

package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"sync"
	"time"

	"upsolve/internal/chrome"
)

const (
	bytesPerSecond = 10_000_000 / 8
	roundTrip      = 40 * time.Millisecond
)

// line is a slow network in front of the server. Unlike the browser's own throttling it also holds
// for workers and the service worker. It is not TCP: there is no slow start.
type line struct {
	lock        sync.Mutex
	freeAt      time.Time
	bytes       int
	connections map[string]bool
}

func (l *line) proxy(site string) http.Handler {
	server := httputil.NewSingleHostReverseProxy(must(url.Parse(site)))
	server.FlushInterval = -1
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		l.lock.Lock()
		isNew := !l.connections[r.RemoteAddr]
		l.connections[r.RemoteAddr] = true
		l.lock.Unlock()
		if time.Sleep(roundTrip); isNew {
			time.Sleep(roundTrip) // the handshake
		}
		server.ServeHTTP(slowWriter{w, l}, r)
	})
}

// carry waits until the line has had the time to carry so many more bytes.
func (l *line) carry(bytes int) {
	l.lock.Lock()
	if idle := time.Now().Add(-5 * time.Millisecond); l.freeAt.Before(idle) { // a sleep that overran is not idleness
		l.freeAt = time.Now()
	}
	l.bytes, l.freeAt = l.bytes+bytes, l.freeAt.Add(time.Duration(bytes)*time.Second/bytesPerSecond)
	until := l.freeAt
	l.lock.Unlock()
	time.Sleep(time.Until(until))
}

type slowWriter struct {
	http.ResponseWriter
	line *line
}

func (w slowWriter) WriteHeader(status int) {
	for name, values := range w.Header() {
		w.line.carry(len(name) + len(values[0]) + 4)
	}
	w.ResponseWriter.WriteHeader(status)
}

func (w slowWriter) Write(data []byte) (int, error) {
	for packet := range slices.Chunk(data, 8<<10) {
		w.line.carry(len(packet))
		if _, err := w.ResponseWriter.Write(packet); err != nil {
			return 0, err
		}
	}
	return len(data), nil
}

func (w slowWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }

func (b *browser) benchFirstVisit() {
	table("First visit at 10 Mbit/s and 40 ms (target: 2.5 MB, 0.5 s, 3 s)", "Address", "Transferred", "Readable", "Answering")
	size, readable, answering := b.firstVisit(func(address string) string { return address })
	row("secure: brotli, and the offline copy", against(2.5, "%.2f MB", size), against(0.5, "%.2f s", readable), against(3, "%.2f s", answering))
	size, readable, answering = b.firstVisit(chrome.OnPlainHost)
	row("plain http: gzip", fmt.Sprintf("%.2f MB", size), fmt.Sprintf("%.2f s", readable), fmt.Sprintf("%.2f s", answering))
}

// firstVisit gives medians, in megabytes and seconds.
func (b *browser) firstVisit(rename func(address string) string) (size, readable, answering float64) {
	var visits [][]float64
	for range 5 {
		// A new port is a new origin, of which the browser has nothing.
		slow := &line{connections: map[string]bool{}}
		front := httptest.NewServer(slow.proxy(b.site))
		page := b.open(rename(front.URL))
		times := page.ask("firstVisit")
		page.close()
		front.Close()
		visits = append(visits, append(times, float64(slow.bytes)))
	}
	return median(column(visits, 2)) / 1e6, median(column(visits, 0)) / 1000, median(column(visits, 1)) / 1000
}
