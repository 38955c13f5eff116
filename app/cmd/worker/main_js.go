// Command worker is the WebAssembly that the page runs in Web Workers, for
// large solves, long texts, errands, files and runs of a user's code. web/worker.js starts it,
// and package remote is the other end.
package main

import (
	"context"
	"errors"
	"math/rand/v2"
	"syscall/js"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/remote/sandbox"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
	"github.com/pathpad/pathpad/solver"
)

// progressEvery keeps a fast hunt from flooding the page.
const progressEvery = 80 * time.Millisecond

func main() {
	// A worker serves one Try or Hunt at most, so a stop is final.
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	js.Global().Set("onmessage", js.FuncOf(func(_ js.Value, args []js.Value) any {
		request, err := wire.ReadRequest(wire.Bytes(args[0].Get("data")))
		switch {
		case err != nil:
			post(&wire.Reply{Kind: wire.Done, Err: err})
		case request.Job == wire.Stop:
			stop()
		case request.Job == wire.Try || request.Job == wire.Hunt || request.Job == wire.PNG:
			go serve(ctx, request) // it waits for events, which a handler must not
		default:
			serve(ctx, request)
		}
		return nil
	}))
	post(&wire.Reply{Kind: wire.Started})
	select {}
}

func post(reply *wire.Reply, ports ...any) { wire.Post(js.Global(), reply, ports...) }

func serve(ctx context.Context, request *wire.Request) {
	reply := &wire.Reply{Kind: wire.Done}
	if err := work(ctx, request, reply); err != nil && !errors.As(err, &reply.Err) {
		reply.Err = &solver.Error{Cause: solver.Text{
			En: "the background worker could not finish (%v)",
			Ko: "백그라운드 작업을 마치지 못했습니다(%v)",
		}.With(err)}
	}
	post(reply)
}

func work(ctx context.Context, request *wire.Request, reply *wire.Reply) (err error) {
	b := request.Board
	switch request.Job {
	case wire.Solve:
		reply.Solution, err = solver.Solve(b)
	case wire.Diagnose:
		err = b.Check()
		if err == nil {
			for _, mistake := range solver.Diagnose(b, request.Text) {
				reply.Mistakes = append(reply.Mistakes, mistake.ID)
			}
		}
	case wire.Compare:
		err = b.Check()
		if err == nil {
			reply.Report.Culprit, err = culprit.Compare(b, request.Text)
		}
	case wire.Try, wire.Hunt:
		reply.Report, err = testCode(ctx, request)
	case wire.Read:
		reply.Understood = new(intake.Understand(request.Text, request.Puzzle))
	case wire.Write:
		reply.Written = postText(solver.Form(request.Text), *request.State)
	case wire.Errand:
		reply.Finding, err = request.Errand.Run()
	case wire.SVG, wire.PNG, wire.GIF, wire.TableText:
		err = postFile(request)
	}
	return err
}

// runner is a sandbox's other end.
type runner interface {
	Run(ctx context.Context, input string) (hunt.Run, error)
	Watch(ctx context.Context, input string) (trace string)
}

func testCode(ctx context.Context, request *wire.Request) (hunt.Report, error) {
	p := request.Puzzle
	if request.Job == wire.Try {
		if err := request.Board.Check(); err != nil {
			return hunt.Report{}, err
		}
		p = request.Board.Puzzle
	}
	go showLife()
	progress := progressReporter()
	r, err := startRunner(ctx, request, p, progress)
	switch {
	case ctx.Err() != nil:
		return wire.StoppedEarly(0), nil //nolint:nilerr // a stop is no failure
	case err != nil:
		return hunt.Report{}, err
	case request.Job == wire.Try:
		return hunt.Try(ctx, request.Board, r.Run, r.Watch, request.Earlier...)
	}
	return hunt.Hunt(ctx, p, r.Run, hunt.Options{
		Seed: rand.Uint64(), Tests: request.Tests, Small: request.Small, Watch: r.Watch, Progress: progress,
	})
}

func startRunner(ctx context.Context, request *wire.Request, p *solver.Puzzle, progress func(hunt.Progress)) (runner, error) {
	submission := sandbox.Submission{Code: request.Text, Call: hunt.CallOf(p), Korean: request.Korean}
	newFrame := func(port js.Value) { post(&wire.Reply{Kind: wire.NeedSandbox}, port) }
	if !request.Python {
		return &sandbox.Runner{Submission: submission, NewFrame: newFrame}, nil
	}
	r := &sandbox.PythonRunner{
		Submission: submission, NewFrame: newFrame, Progress: progress, Memory: hunt.LimitsOf(p, "Python").Memory,
		KeptFrame: func(port js.Value) { post(&wire.Reply{Kind: wire.NeedKeptSandbox}, port) },
	}
	return r, r.Start(ctx)
}

// showLife keeps the page from giving up on a worker that only waits, for Python's start or a long run.
func showLife() {
	for range time.Tick(10 * time.Second) {
		post(&wire.Reply{Kind: wire.Waiting})
	}
}

// progressReporter passes on each new stage, and some of the progress within one.
func progressReporter() func(hunt.Progress) {
	var last time.Time
	var stage solver.Text
	return func(p hunt.Progress) {
		if p.Stage != stage || time.Since(last) >= progressEvery {
			last, stage = time.Now(), p.Stage
			post(&wire.Reply{Kind: wire.Progressed, Progress: p})
		}
	}
}
