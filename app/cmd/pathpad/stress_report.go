package main

import (
	"cmp"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/hunt"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/share"
	"github.com/pathpad/pathpad/solver"
)

// finding is a hunt's report, with what it takes to print it.
type finding struct {
	hunt.Report
	puzzle *solver.Puzzle
	seed   uint64
	base   string
	// watched is whether the code's own tables could be seen.
	watched bool
	// code is the text of the blamed line.
	code string
}

// blamedLine is the line of a crash or of the first wrong cell, or 0.
func (f finding) blamedLine() int {
	if f.Culprit != nil {
		return f.Culprit.Line
	}
	return f.Line
}

// findingJSON is the output of `stress --json`. Its names are permanent.
type findingJSON struct {
	Verdict  hunt.Verdict `json:"verdict"`
	Input    string       `json:"input"`
	Expected string       `json:"expected"`
	Got      string       `json:"got"`
	Link     string       `json:"link"`
	Detail   string       `json:"detail"`
	Mistakes []string     `json:"mistakes"`
	Tried    int          `json:"tried"`
	Seed     uint64       `json:"seed"`
	Summary  string       `json:"summary"`
	Printed  string       `json:"printed"`
	Line     int          `json:"line"`
	Code     string       `json:"code"`
	Culprit  *culpritJSON `json:"culprit"`
	Growth   []timingJSON `json:"growth"`
}

type timingJSON struct {
	Rows       int     `json:"rows"`
	Cols       int     `json:"cols"`
	Seconds    float64 `json:"seconds"`
	Unfinished bool    `json:"unfinished"`
}

func (f finding) link() string {
	if f.Verdict == hunt.Passed {
		return ""
	}
	return link.URL(f.base, link.Encode(f.State()))
}

func (f finding) printJSON(w io.Writer) error {
	growth := []timingJSON{}
	for _, timing := range f.Growth {
		growth = append(growth, timingJSON{timing.Rows, timing.Cols, timing.Took.Seconds(), timing.Unfinished})
	}
	out := json.NewEncoder(w)
	out.SetEscapeHTML(false)
	return out.Encode(findingJSON{
		Verdict: f.Verdict, Input: f.Input, Expected: f.Expected, Got: f.Got, Link: f.link(), Detail: f.Detail,
		Mistakes: append([]string{}, f.Mistakes...), Tried: f.Tried, Seed: f.seed, Summary: f.Summary.En,
		Printed: f.Printed, Line: f.blamedLine(), Code: f.code, Culprit: culpritAsJSON(f.Culprit), Growth: growth,
	})
}

func (f finding) print(w io.Writer) error {
	var out report
	out.line(say(f.Summary))
	if f.Verdict != hunt.Passed {
		f.describeRun(&out)
		f.describeCause(&out)
		f.describeNextSteps(&out)
	} else {
		f.describeGrowth(&out)
	}
	if f.Verdict != hunt.Passed || len(f.Growth) > 0 {
		out.line("")
	}
	out.line(fmt.Sprintf(t("To repeat this hunt, add --seed %d", "같은 검사를 다시 하려면 --seed %d 옵션을 붙이세요"), f.seed))
	_, err := io.WriteString(w, out.String())
	return err
}

// shownInput is all of an input that can be copied from a terminal, and only the start of any other.
func (f finding) shownInput() string {
	const mostCopied = 12_000
	if len(f.Input) > mostCopied {
		return clipped(f.Input, 8, 100)
	}
	return clipped(f.Input, 250, 2000)
}

func (f finding) describeRun(out *report) {
	out.section(t("Board:", "보드:"), drawBoard(f.Boards[f.Failing], f.Culprit))
	out.section(t("Input:", "입력:"), f.shownInput())
	out.section(t("Expected:", "정답:"), f.Expected)
	out.section(t("Got:", "내 코드의 답:"), cmp.Or(clipped(f.Got, 15, 200), t("(nothing)", "(없음)")))
	out.section(t("Printed:", "그 밖의 출력:"), clipped(f.Printed, 30, 200))
	out.section(t("Detail:", "자세한 내용:"), clipped(f.Detail, 30, 200))
}

func (f finding) describeCause(out *report) {
	var code string
	if line := f.blamedLine(); line > 0 {
		code = fmt.Sprintf("%d | %s", line, clipped(strings.TrimSpace(f.code), 1, 200))
	}
	if f.Culprit != nil {
		out.section(culpritTitle(f.Boards[f.Failing], f.Culprit), say(f.Culprit.Says)+"\n"+code)
	} else {
		out.section(t("Raised at:", "오류가 난 줄:"), code)
	}
	f.describeGrowth(out)
	for _, m := range solver.Mistakes(f.puzzle) {
		if slices.Contains(f.Mistakes, m.ID) {
			out.section(t("Likely mistake: ", "의심되는 실수: ")+say(m.Name), say(m.Why)+"\n"+say(m.Cure))
		}
	}
}

func (f finding) describeNextSteps(out *report) {
	address := f.link()
	isShort := len(address) <= share.LongLink
	if isShort {
		out.section(t("Link:", "링크:"), address)
	}
	if isShort && f.Verdict == hunt.Wrong && !f.watched {
		out.section(t("To find the first wrong cell, have your code print its table for this input, and give that to:",
			"처음 틀린 칸을 찾으려면, 이 입력에서 코드가 만든 표를 출력해 다음 명령에 넣으세요:"),
			"pathpad compare '"+link.URL("", link.Encode(f.State()))+"'")
	}
	if f.shownInput() != f.Input {
		out.line(t("\nThe input is too long to show; --json gives all of it, and a link.",
			"\n입력이 너무 길어 일부만 보였습니다. 전체 입력과 링크는 --json으로 받을 수 있습니다."))
	}
}

func (f finding) describeGrowth(out *report) {
	var table strings.Builder
	for _, timing := range f.Growth {
		format := t("%.3f s", "%.3f초")
		if timing.Unfinished {
			format = t("over %.3f s", "%.3f초 초과")
		}
		size := fmt.Sprintf("%d×%d", timing.Rows, timing.Cols)
		fmt.Fprintf(&table, "%-10s %s\n", size, fmt.Sprintf(format, timing.Took.Seconds()))
	}
	out.section(t("How its time grows:", "보드 크기에 따른 실행 시간:"), table.String())
}
