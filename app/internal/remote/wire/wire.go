// Package wire is the binary form of the messages between the page and its
// workers. Cells and reached marks are copied in bulk, and a route takes four
// bytes a cell, so that the page's share of a large solve stays small.
package wire

import (
	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/solver"
)

// version starts each message, since a page that stayed open over a release
// may load a newer worker. Raise it with any change of layout.
const version = 6

// Job is what the page asks for.
type Job int

// The jobs. Each but Stop is answered by one reply of kind Done, in order.
const (
	Solve    Job = iota // Board
	Diagnose            // Board, and what was printed as Text
	Try                 // Earlier, Board, and the code as Text
	Hunt                // Puzzle, Tests, Small, and the code as Text
	Stop                // ends a Try or a Hunt early
	Compare             // Board, and a printed table as Text; the reply has any culprit in its Report
	Errand              // Errand; the reply has its Finding
	Read                // Text, for the chosen Puzzle; the reply has what was Understood
	Write               // State, in the form that Text names; it posts a Blob, and the reply has the start of what was Written

	// Each of these makes a file of State, in the Looks given, and posts it as a Blob ahead of its reply.
	SVG
	PNG
	GIF // tells of its Progress
	TableText
)

// Request is a message to a worker.
type Request struct {
	Job     Job
	Board   *solver.Board
	Earlier []*solver.Board
	Puzzle  *solver.Puzzle
	Text    string
	Tests   []string
	Small   bool
	// Python is true where the code is that, and not JavaScript.
	Python bool
	// Korean picks the language of a report's Detail, which has only one.
	Korean bool

	Errand *editor.Errand
	State  *link.State
	Looks  paint.Options
}

// Kind is what a reply says.
type Kind int

// The kinds of reply.
const (
	Started         Kind = iota // the worker now takes requests
	Done                        // Err, or else the job's result
	Progressed                  // Progress
	NeedSandbox                 // comes with the port that a new sandbox is to use
	NeedKeptSandbox             // the same, but Python's sandbox from an earlier run will do
	Waiting                     // the worker is alive, and waits for a sandbox
)

// Reply is a message from a worker.
type Reply struct {
	Kind     Kind
	Err      *solver.Error
	Solution solver.Solution
	Mistakes []string
	Progress hunt.Progress
	Report   hunt.Report
	Finding  editor.Finding

	Understood *intake.Result
	Written    *editor.Written
}

// StoppedEarly is the report of a Try or a Hunt that was stopped before it could make one.
func StoppedEarly(tried int) hunt.Report {
	return hunt.Report{Verdict: hunt.Passed, Tried: tried, Summary: solver.Text{
		En: "Stopped before there was a result. This says nothing about the code.",
		Ko: "결과가 나오기 전에 중단했습니다. 코드가 맞는지는 알 수 없습니다.",
	}}
}

// Append adds the request's bytes to buf.
func (r *Request) Append(buf []byte) []byte { return write(buf, r, (*coder).request) }

// Append adds the reply's bytes to buf.
func (r *Reply) Append(buf []byte) []byte { return write(buf, r, (*coder).reply) }

// ReadRequest returns a request that shares no memory with data. Its board is
// as it was sent, and so has yet to be checked.
func ReadRequest(data []byte) (*Request, *solver.Error) { return read(data, (*coder).request) }

// ReadReply returns a reply that shares no memory with data.
func ReadReply(data []byte) (*Reply, *solver.Error) { return read(data, (*coder).reply) }

func write[T any](buf []byte, message *T, layout func(*coder, *T)) []byte {
	c := coder{data: append(buf, version)}
	layout(&c, message)
	return c.data
}

func read[T any](data []byte, layout func(*coder, *T)) (*T, *solver.Error) {
	if len(data) > 0 && data[0] == version {
		c, message := coder{data: data[1:], reading: true}, new(T)
		layout(&c, message)
		if !c.broken && len(c.data) == 0 {
			return message, nil
		}
	}
	return nil, &solver.Error{Cause: solver.Text{
		En: "the page and its background worker come from different releases; reload the page",
		Ko: "페이지와 백그라운드 작업의 버전이 서로 다릅니다. 페이지를 새로 고쳐 주세요",
	}}
}
