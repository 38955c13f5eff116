// Bench measures Pathpad against its speed targets, and prints a Markdown
// table. It fails on a wrong answer, not on a missed target.
// app/docs/performance.md has the method.
package main

import (
	"context"
	"embed"
	"flag"
	"fmt"
	"os"
	"regexp"
	"slices"
	"time"

	"github.com/pathpad/pathpad/app/e2e/browser"
	"github.com/pathpad/pathpad/app/internal/site"
)

//go:embed baselines probes
var sources embed.FS

// measurement gives one or more rows of the table.
type measurement struct {
	name string
	run  func(*bench)
}

func measurements() []measurement {
	return slices.Concat(solverRows(), answerRows(), paintRows(), taskRows(), errandRows(), commandRows(), jsonRows(), familyRows(),
		pythonRows(), scaleRows(), memoryRows(), byteRows())
}

func main() {
	rows := flag.String("rows", "", "measure only the rows whose names match this `regexp`")
	list := flag.Bool("list", false, "print the rows' names, and measure nothing")
	flag.Parse()
	pattern, err := regexp.Compile(*rows)
	if err != nil {
		refuse("-rows: %v", err)
	}
	chosen := slices.DeleteFunc(measurements(), func(m measurement) bool { return !pattern.MatchString(m.name) })
	switch {
	case flag.NArg() > 0:
		refuse("unexpected argument %q; choose rows with -rows", flag.Arg(0))
	case len(chosen) == 0:
		refuse("no row matches %q; -list prints their names", *rows)
	case *list:
		for _, m := range chosen {
			fmt.Println(m.name)
		}
	default:
		os.Exit(browser.Program(func(t browser.T) { run(t, chosen) }))
	}
}

func refuse(format string, args ...any) {
	fmt.Fprintf(os.Stderr, "bench: "+format+"\n", args...)
	os.Exit(2)
}

// bench is what the measurements share.
type bench struct {
	browser.T
	*table
	chrome *browser.Browser
	// root is the source tree, and work a scratch directory.
	root, work       string
	siteDir, siteURL string
	labURL           string
}

func run(t browser.T, chosen []measurement) {
	b := &bench{T: t, table: &table{out: os.Stdout}}
	var err error
	b.root, err = site.Root()
	b.check(err)
	b.work, err = os.MkdirTemp("", "pathpad-bench-")
	b.check(err)
	t.Cleanup(func() { _ = os.RemoveAll(b.work) })
	b.siteDir, err = browser.Export(context.Background())
	b.check(err)
	b.siteURL = b.serve(b.siteDir)
	b.buildLab()
	b.chrome, err = browser.Start()
	b.check(err)
	t.Cleanup(b.chrome.Close)

	start := time.Now()
	b.begin(b.machine())
	for _, m := range chosen {
		m.run(b)
	}
	b.end(time.Since(start))
}

func (b *bench) check(err error) {
	if err != nil {
		b.Fatalf("bench: %v", err)
	}
}

// agree ends the run where an answer is not that of package solver, run natively.
func (b *bench) agree(who, got, want string) {
	if got != want {
		b.Fatalf("bench: %s answered %q, but the native solver %q", who, got, want)
	}
}

func (b *bench) serve(dir string) string {
	address, stop := browser.Serve(dir)
	b.Cleanup(stop)
	return address
}

func (b *bench) source(name string) string {
	data, err := sources.ReadFile(name)
	b.check(err)
	return string(data)
}

func (b *bench) goTool(env []string, args ...string) string {
	out, err := site.Go(context.Background(), b.root, env, args...)
	b.check(err)
	return out
}
