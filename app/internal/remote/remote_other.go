//go:build !js

package remote

import (
	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/remote/wire"
)

// The page's packages are also built natively, for vet and tests. There every call fails.

type queue struct{}

func (*queue) ask(_ *wire.Request, done func(*wire.Reply)) {
	go done(failure("workers need a browser", "백그라운드 작업은 브라우저에서만 실행됩니다"))
}

func startTrial(request *wire.Request, _ func(hunt.Progress), done func(*wire.Reply)) (stop func()) {
	new(queue).ask(request, done)
	return func() {}
}
