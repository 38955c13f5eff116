package hunt

import (
	"context"
	"time"

	"github.com/pathpad/pathpad/app/internal/culprit"
)

// findCulprit watches the code on a wrong answer's cases, up to the one that failed.
// It has its own time, since the hunt's may be used up.
func findCulprit(ctx context.Context, watch Watch, o *outcome) *culprit.Culprit {
	const mostTime = 10 * time.Second
	if watch == nil || o.verdict != Wrong || ctx.Err() != nil {
		return nil
	}
	cases := o.input[:o.failing()+1]
	if cases.isLarge() {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, mostTime)
	defer cancel()
	got := ""
	if last := len(cases) - 1; last < len(o.got) {
		got = o.got[last]
	}
	return culprit.Find(cases, got, func(text string) string { return watch(withTimeNeeded(ctx, cases), text) })
}
