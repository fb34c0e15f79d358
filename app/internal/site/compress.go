package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
	"golang.org/x/sync/errgroup"
)

// The best brotli takes half a minute over the page, so results are kept between builds.
const compressionCache = "build/compressed"

// compression is a kind of compressed file, and how hard to try.
type compression struct {
	suffix string
	level  int
}

var (
	bestGzip    = compression{".gz", gzip.BestCompression}
	bestCopies  = []compression{{".br", brotli.BestCompression}, bestGzip}
	quickCopies = []compression{{".br", brotli.BestSpeed}, {".gz", gzip.BestSpeed}}
)

func (s *site) addCompressedCopies() error {
	copies := bestCopies
	if s.Quick {
		copies = quickCopies
	}
	var group errgroup.Group
	var lock sync.Mutex
	for name, content := range maps.Clone(s.files) {
		if filepath.Ext(name) == packSuffix {
			continue
		}
		for _, c := range copies {
			group.Go(func() error {
				compressed, err := c.compress(content)
				lock.Lock()
				defer lock.Unlock()
				s.files[name+c.suffix] = compressed
				return err
			})
		}
	}
	return group.Wait()
}

func (c compression) compress(content []byte) ([]byte, error) {
	cached := filepath.Join(compressionCache, fmt.Sprintf("%s-%d%s", hash(content), c.level, c.suffix))
	if compressed, err := os.ReadFile(cached); err == nil {
		return compressed, nil
	}
	var compressed bytes.Buffer
	var writer io.WriteCloser
	if c.suffix == ".br" {
		writer = brotli.NewWriterOptions(&compressed, brotli.WriterOptions{Quality: c.level, LGWin: 24})
	} else {
		writer, _ = gzip.NewWriterLevel(&compressed, c.level) // the level is valid
	}
	_, err := writer.Write(content)
	if err := errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	// An interrupted build must not leave half a file under the final name.
	if err := writeFile(cached+".part", compressed.Bytes()); err != nil {
		return nil, err
	}
	return compressed.Bytes(), os.Rename(cached+".part", cached)
}
