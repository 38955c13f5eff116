package hunt

import (
	"time"

	"github.com/pathpad/pathpad/solver"
)

const megabyte = 1 << 20

// Limits are what a judge gives one run. A zero means that it states none: for
// Time use TimeNeeded, and for Stack the language's default.
type Limits struct {
	Time time.Duration
	// Memory and Stack are in bytes.
	Memory, Stack int64
}

// allowance is what Baekjoon gave a language: each stated limit so many times, and then some.
type allowance struct {
	timeFactor   int
	extraTime    time.Duration
	memoryFactor int64
	extraMemory  int64
	// stack is 0 where the stack could take all the memory.
	stack int64
}

var (
	plainAllowance = allowance{timeFactor: 1, memoryFactor: 1}
	jvmAllowance   = allowance{timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMemory: 16 * megabyte, stack: 512 * megabyte}

	allowances = map[string]allowance{
		"Python":     {timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2, extraMemory: 32 * megabyte},
		"JavaScript": {timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2, stack: 64 * megabyte},
		"Java":       jvmAllowance,
		"Kotlin":     jvmAllowance,
		"C#":         {timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMemory: 16 * megabyte},
		"Go":         {timeFactor: 1, extraTime: 2 * time.Second, memoryFactor: 1, extraMemory: 512 * megabyte},
		"Swift":      {timeFactor: 1, memoryFactor: 1, extraMemory: 512 * megabyte},
	}
)

// LimitsOf returns the limits of a puzzle's judge for a language, which is named
// as package language names it. Any other name gets those of C++.
func LimitsOf(p *solver.Puzzle, language string) Limits {
	stated := Limits{Time: p.TimeLimit, Memory: p.MemoryLimit}
	// Of the judges that state limits, those that call a function treat all languages alike.
	if p.Function || stated.Time == 0 {
		return stated
	}
	a, isFavoured := allowances[language]
	if !isFavoured {
		a = plainAllowance
	}
	limits := Limits{
		Time:   stated.Time*time.Duration(a.timeFactor) + a.extraTime,
		Memory: stated.Memory*a.memoryFactor + a.extraMemory,
		Stack:  a.stack,
	}
	if limits.Stack == 0 {
		limits.Stack = limits.Memory
	}
	return limits
}
