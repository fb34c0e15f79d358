package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"maps"
	"os"
	"path/filepath"
	"sync"

	"github.com/andybalholm/brotli"
)

// Brotli takes half a minute over the page, so results are kept between builds.
const compressionCache = "build/compressed"

func (s *site) addCompressedCopies() error {
	var (
		group sync.WaitGroup
		lock  sync.Mutex
		errs  []error
	)
	for name, content := range maps.Clone(s.files) {
		if filepath.Ext(name) == packSuffix {
			continue
		}
		for _, suffix := range []string{".br", ".gz"} {
			group.Go(func() {
				compressed, err := compress(content, suffix)
				lock.Lock()
				defer lock.Unlock()
				s.files[name+suffix], errs = compressed, append(errs, err)
			})
		}
	}
	group.Wait()
	return errors.Join(errs...)
}

func compress(content []byte, suffix string) ([]byte, error) {
	cached := filepath.Join(compressionCache, hash(content)+suffix)
	if compressed, err := os.ReadFile(cached); err == nil {
		return compressed, nil
	}
	var compressed bytes.Buffer
	var writer io.WriteCloser
	if suffix == ".br" {
		writer = brotli.NewWriterOptions(&compressed, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	} else {
		writer, _ = gzip.NewWriterLevel(&compressed, gzip.BestCompression) // the level is valid
	}
	_, err := writer.Write(content)
	if err = errors.Join(err, writer.Close()); err != nil {
		return nil, err
	}
	// An interrupted build must not leave half a file under the final name.
	if err := writeFile(cached+".part", compressed.Bytes()); err != nil {
		return nil, err
	}
	return compressed.Bytes(), os.Rename(cached+".part", cached)
}
