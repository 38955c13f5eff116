package submission

import (
	"context"
	"io"
	"os"
	"sync"
	"time"
)

// maxOutput is thousands of times the longest right output.
const maxOutput = 64 << 10

// pipes carries a process's output. Those of os/exec would have Wait wait for
// any child that the process left behind, before it could be killed.
type pipes struct {
	writeEnds []*os.File
	// drained has a channel for each pipe, which is closed at the pipe's end.
	drained []chan struct{}
}

func (p *pipes) into(w io.Writer) (*os.File, error) {
	readEnd, writeEnd, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	drained := make(chan struct{})
	p.writeEnds, p.drained = append(p.writeEnds, writeEnd), append(p.drained, drained)
	go func() {
		_, _ = io.Copy(w, readEnd)
		_ = readEnd.Close()
		close(drained)
	}()
	return writeEnd, nil
}

// close waits for the rest of the output, but not for ever: a child that could not be
// killed may hold a pipe open. Windows has no deadline for a read, so that is left waiting.
func (p *pipes) close() {
	const patience = 2 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for _, writeEnd := range p.writeEnds {
		_ = writeEnd.Close()
	}
	for _, drained := range p.drained {
		select {
		case <-drained:
		case <-ctx.Done():
		}
	}
	p.writeEnds, p.drained = nil, nil
}

// capture keeps the first maxOutput bytes of a stream, and the last few after those.
type capture struct {
	mutex      sync.Mutex
	head, tail []byte
	overflow   func()
}

func (c *capture) Write(data []byte) (int, error) {
	const tailSize = 4 << 10
	c.mutex.Lock()
	defer c.mutex.Unlock()
	fits := min(len(data), maxOutput-len(c.head))
	c.head = append(c.head, data[:fits]...)
	if fits < len(data) {
		c.tail = append(c.tail[max(0, len(c.tail)-tailSize):], data[fits:]...)
		if c.overflow != nil {
			c.overflow()
		}
	}
	return len(data), nil
}

func (c *capture) text() string {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if len(c.tail) == 0 {
		return string(c.head)
	}
	return string(c.head) + "\n...\n" + string(c.tail)
}
