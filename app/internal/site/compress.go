package site

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"sync"
)

// compressPrograms gzips every .wasm of parts. The loader inflates them
// itself, so they arrive small from a host that does not compress.
func compressPrograms(parts Site) (Site, error) {
	return eachAtOnce(parts.programs(), func(name string) ([]byte, error) {
		// Tests change a program after shrink has packed it.
		packed := parts[name+".gz"]
		content, err := inflated(name+".gz", packed)
		if err == nil && bytes.Equal(content, parts[name]) {
			return packed, nil
		}
		return compress(parts[name])
	})
}

func (s Site) programs() (names []string) {
	for _, name := range s.Names() {
		if isProgram(name) {
			names = append(names, name)
		}
	}
	return names
}

// eachAtOnce makes the named files side by side.
func eachAtOnce(names []string, file func(name string) ([]byte, error)) (Site, error) {
	var group sync.WaitGroup
	contents, errs := make([][]byte, len(names)), make([]error, len(names))
	for i, name := range names {
		group.Go(func() { contents[i], errs[i] = file(name) })
	}
	group.Wait()
	made := Site{}
	for i, name := range names {
		made[name] = contents[i]
	}
	return made, errors.Join(errs...)
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err != nil {
		return nil, err
	}
	_, err = w.Write(data)
	if err := errors.Join(err, w.Close()); err != nil {
		return nil, fmt.Errorf("compressing: %w", err)
	}
	return out.Bytes(), nil
}
