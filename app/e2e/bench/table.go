package main

import (
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/pathpad/pathpad/app/e2e/browser"
)

const megabyte = 1e6

type row struct {
	what, ours, baseline, target string
	met                          bool
}

// table prints each row as soon as it is measured.
type table struct {
	out       io.Writer
	rows, met int
}

func (t *table) printf(format string, args ...any) { _, _ = fmt.Fprintf(t.out, format, args...) }

func (t *table) begin(machine string) {
	t.printf("%s\n\n| what | Pathpad | baseline | target | result |\n| --- | --- | --- | --- | --- |\n", machine)
}

func (t *table) add(r row) {
	result := "**missed**"
	if t.rows++; r.met {
		result = "met"
		t.met++
	}
	t.printf("| %s | %s | %s | %s | %s |\n", r.what, r.ours, r.baseline, r.target, result)
}

func (t *table) end(took time.Duration) {
	t.printf("\nTargets met: %d of %d, measured in %v.\n", t.met, t.rows, took.Round(time.Second))
}

// speedRow compares two times with the factor by which ours should be the shorter.
func speedRow(what string, ours, baseline, factor float64) row {
	return row{
		what:     what,
		ours:     fmt.Sprintf("%s, %sx faster", ms(ours), figure(baseline/ours)),
		baseline: ms(baseline),
		target:   fmt.Sprintf("%gx faster", factor),
		met:      baseline/ours >= factor,
	}
}

// figure writes three significant digits, or more for a large whole number.
func figure(x float64) string {
	if x <= 0 {
		return "0"
	}
	return fmt.Sprintf("%.*f", max(2-int(math.Floor(math.Log10(x))), 0), x)
}

func ms(x float64) string { return figure(x) + " ms" }

func mb(bytes float64) string { return figure(bytes/megabyte) + " MB" }

// percentile is the least sample that at least p percent of them do not exceed.
func percentile(samples []float64, p int) float64 {
	return slices.Sorted(slices.Values(samples))[(len(samples)*p+99)/100-1]
}

func median(samples []float64) float64 { return percentile(samples, 50) }

func (b *bench) machine() string {
	p := b.chrome.Open(b, "about:blank", browser.Options{})
	defer p.Close()
	product := browser.Call(p, cdpbrowser.GetVersion, cdp.Empty{}).Product
	return fmt.Sprintf("%s, headless with no GPU; %s, %d cores; %s on %s/%s.",
		strings.ReplaceAll(product, "/", " "), cpuName(), runtime.NumCPU(), runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

func cpuName() string {
	info, _ := os.ReadFile("/proc/cpuinfo") // only Linux has it
	if name := regexp.MustCompile(`model name\s*: (.+)`).FindSubmatch(info); name != nil {
		return string(name[1])
	}
	if name, err := exec.Command("sysctl", "-n", "machdep.cpu.brand_string").Output(); err == nil {
		return strings.TrimSpace(string(name))
	}
	return "an unnamed CPU"
}
