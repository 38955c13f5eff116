// Command traced does what makes the runtime read its function table: it grows
// the stack, collects garbage, recovers, and at last dies with a trace.
package main

import "runtime"

func inlinedHelper(p *int) int { return *p + 1 }

// sum keeps a pointer alive in every frame while the stack moves and is scanned.
func sum(depth int) int {
	if depth == 0 {
		runtime.GC()
		return 0
	}
	held := make([]int, depth%100+50)
	held[0] = depth
	return sum(depth-1) + inlinedHelper(&held[0])
}

type guard struct{ recovered bool }

func (g *guard) catch(label string) { g.recovered = recover() == label }

func (g *guard) try() {
	defer g.catch("thrown")
	panic("thrown")
}

//go:noinline
func fail(p *int) int { return inlinedHelper(p) }

func main() {
	var g guard
	g.try()
	println(sum(1000), g.recovered)
	println(fail(nil))
}
