package submission

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/language"
	"github.com/pathpad/pathpad/solver"
)

const megabyte = 1 << 20

// JudgeAs holds each run to the limits that a puzzle's judge gives the language.
// A command's language is not known, so its time is fitted and its memory is free.
func (s *Submission) JudgeAs(p *solver.Puzzle) {
	s.lenient = p.TimeLimit == 0 || p.TimeLimit > hunt.LeastTime
	if s.toolchain.language != language.Unknown {
		s.limits = hunt.LimitsOf(p, string(s.toolchain.language))
	}
}

func (s *Submission) bounds(ctx context.Context, input string) bounds {
	var b bounds
	switch {
	case s.Timeout > 0:
		b.time = s.Timeout
	case s.limits.Time > 0:
		b.time = s.limits.Time
	default:
		b.time = s.fittedTime(ctx, input)
	}
	// A command may only be waiting for the process that does its work.
	b.byProcessor = s.Timeout == 0 && s.toolchain.language != language.Unknown
	if s.limits.Memory > 0 {
		b.memory = s.limits.Memory + s.toolchain.overhead
	}
	return b
}

// fittedTime stands in for a limit that is not known. Slow mistakes take exponential time
// and fail on small inputs, so it can be short there and long where an interpreter needs it.
func (s *Submission) fittedTime(ctx context.Context, input string) time.Duration {
	const (
		base           = hunt.LeastTime
		bytesPerSecond = 200_000
		startUps       = 5
	)
	toRead := time.Duration(len(input)) * time.Second / bytesPerSecond
	limit := startUps*s.quickest + max(base+toRead, hunt.TimeNeeded(ctx))
	isFirstRun := s.quickest == 0 // nothing is in the disk cache yet
	if isFirstRun || s.lenient {
		limit += base
	}
	return limit
}

// stackMargin is kept from a runtime that checks its own depth, so that it
// raises its error before the system kills it.
const stackMargin = 4 * megabyte

// limited returns the process of a command, with the judge's stack and heap.
func (s *Submission) limited(argv []string) process {
	p := process{argv: argv, env: s.env, dir: s.workDir}
	var stack int64
	if s.limits.Stack > 0 {
		stack = grantedStack(s.limits.Stack + stackMargin)
	}
	if s.toolchain.settings != nil {
		flags, env := s.toolchain.settings(s.limits, stack)
		p.argv, p.env = slices.Concat(argv[:1], flags, argv[1:]), slices.Concat(p.env, env)
	}
	if stack > 0 {
		p.argv = withStack(stack, p.argv)
	}
	return p
}

// settings tell a runtime its limits, given the stack of its process, which is 0
// if that is left alone. A collector that knows its bound keeps garbage within it.
type settings = func(limits hunt.Limits, processStack int64) (flags, env []string)

func nodeSettings(limits hunt.Limits, processStack int64) (flags, env []string) {
	if processStack > stackMargin {
		flags = append(flags, fmt.Sprintf("--stack-size=%d", (processStack-stackMargin)>>10))
	}
	if limits.Memory > 0 {
		flags = append(flags, fmt.Sprintf("--max-old-space-size=%d", limits.Memory/megabyte))
	}
	return flags, nil
}

func jvmSettings(limits hunt.Limits, _ int64) (flags, env []string) {
	const usualStack = 256 * megabyte
	// Without perf data a killed JVM leaves no file behind.
	flags = append([]string{"-XX:-UsePerfData", "-XX:+UseSerialGC", "-DONLINE_JUDGE=1"}, javaUTF8...)
	flags = append(flags, fmt.Sprintf("-Xss%dm", max(usualStack, limits.Stack)/megabyte))
	if limits.Memory > 0 {
		// A third of the heap is for young objects, and of no use to a large table.
		flags = append(flags, fmt.Sprintf("-Xmx%dm", limits.Memory*3/2/megabyte))
	}
	return flags, nil
}

func dotnetSettings(limits hunt.Limits, _ int64) (flags, env []string) {
	if limits.Memory > 0 {
		env = append(env, fmt.Sprintf("DOTNET_GCHeapHardLimit=%x", limits.Memory))
	}
	return nil, env
}
