package remote

import (
	"syscall/js"

	"github.com/pathpad/pathpad/app/internal/remote/wire"
)

// A queue keeps one worker, which answers its requests in order.
type queue struct {
	worker  *worker
	waiting []func(*wire.Reply)
}

func (q *queue) ask(request *wire.Request, done func(*wire.Reply)) {
	if q.worker == nil {
		q.worker = startWorker(q.receive)
	}
	q.waiting = append(q.waiting, done)
	q.worker.send(request)
}

func (q *queue) receive(reply *wire.Reply, _ js.Value) {
	// The queue is put in order first, since a callback may ask again.
	answered := q.waiting
	if q.worker.closed {
		*q = queue{}
	} else {
		answered, q.waiting = q.waiting[:1], q.waiting[1:]
	}
	for _, done := range answered {
		done(reply)
	}
}
