package main

import (
	"context"
	"encoding/json"
	"strings"

	"github.com/chromedp/cdproto/cdp"
	cdpio "github.com/chromedp/cdproto/io"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

const phasePrefix = "phase:"

// task is one turn of the main thread's event loop.
type task struct{ ms, cpuMS float64 }

// traceEvent is an event of Chrome's trace format. Its times are microseconds.
type traceEvent struct {
	Name     string  `json:"name"`
	Process  int     `json:"pid"`
	Thread   int     `json:"tid"`
	Start    float64 `json:"ts"`
	Duration float64 `json:"dur"`
	CPU      float64 `json:"tdur"`
}

// markPhase begins a phase in the trace.
func markPhase(p *browser.Page, phase string) {
	p.Run("performance.mark(" + browser.Quote(phasePrefix+phase) + ")")
}

// traceTasks returns the longest task of each phase that work marks. It takes a
// trace, since a page is told only of tasks that are already too long.
func (b *bench) traceTasks(p *browser.Page, work func()) map[string]task {
	browser.Call(p, tracing.Start, tracing.StartParams{
		TransferMode: tracing.StartTransferModeReturnAsStream,
		TraceConfig: &tracing.TraceConfig{
			IncludedCategories: []string{"disabled-by-default-devtools.timeline", "blink.user_timing"},
			ExcludedCategories: []string{"*"},
		},
	})
	work()
	var trace struct {
		Events []traceEvent `json:"traceEvents"`
	}
	b.check(json.Unmarshal(b.endTrace(p), &trace))
	return longestTasks(trace.Events)
}

func (b *bench) endTrace(p *browser.Page) (data []byte) {
	ctx, cancel := context.WithTimeout(p.Ctx, browser.Patience)
	defer cancel()
	completions := chromedp.Events(ctx, tracing.TracingComplete)
	browser.Call(p, tracing.End, cdp.Empty{})
	for complete, err := range completions {
		b.check(err)
		if complete.DataLossOccurred {
			b.Fatalf("bench: the browser lost part of its trace")
		}
		for eof := false; !eof; {
			chunk := browser.Call(p, cdpio.Read, cdpio.ReadParams{Handle: complete.Stream})
			data, eof = append(data, chunk.Data...), chunk.EOF
		}
		break
	}
	return data
}

// longestTasks puts each task of the thread that made the marks in the phase
// in which it began.
func longestTasks(events []traceEvent) map[string]task {
	var marks []traceEvent
	for _, e := range events {
		if strings.HasPrefix(e.Name, phasePrefix) {
			marks = append(marks, e)
		}
	}
	longest := map[string]task{}
	for _, e := range events {
		if e.Name != "RunTask" {
			continue
		}
		var latest traceEvent
		for _, mark := range marks {
			if mark.Process == e.Process && mark.Thread == e.Thread && latest.Start < mark.Start && mark.Start <= e.Start {
				latest = mark
			}
		}
		if phase, ok := strings.CutPrefix(latest.Name, phasePrefix); ok && e.Duration/1000 > longest[phase].ms {
			longest[phase] = task{e.Duration / 1000, e.CPU / 1000}
		}
	}
	return longest
}
