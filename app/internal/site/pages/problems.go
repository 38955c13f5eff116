package pages

import (
	"fmt"
	"html/template"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/paint"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const (
	problemFolder = "problems/"
	problemList   = problemFolder + "index.html"
	// legendCellSize is about how large a page shows a cell.
	legendCellSize = 48
)

// problem is what the pages say of a problem, in both languages.
type problem struct {
	*solver.Puzzle
	// ShortSource is the source, less the name where that would be said twice.
	ShortSource solver.Text
	Statement   statement
	Limits      []solver.Text
	Mistakes    []solver.Mistake

	// Input and Output are the example as the judge gives and expects it.
	Input, Output string
	// Fragment opens the example in Pathpad.
	Fragment string
	Legend   []legendKey
	// Width and Height are those of the example's picture.
	Width, Height float64

	scene paint.Scene
}

type legendKey struct {
	Name        solver.Text
	Light, Dark template.HTML
}

// Page is the path of the problem's page in a language.
func (p problem) Page(korean bool) string { return inLanguage(p.file("index.html"), korean) }

// Board is the path of the example's picture in a language and a theme.
func (p problem) Board(korean, dark bool) string {
	if dark {
		return inLanguage(p.file("board-dark.svg"), korean)
	}
	return inLanguage(p.file("board.svg"), korean)
}

// BoardAlt says what the example's picture shows.
func (p problem) BoardAlt() solver.Text {
	b := p.scene.Board
	return text.T("A board of %d rows and %d columns, with its best route drawn in", "최적 경로가 그려진 %d행 %d열 보드").With(b.Rows, b.Cols)
}

func (p problem) file(name string) string { return problemFolder + p.ID + "/" + name }

func describe(p *solver.Puzzle) (problem, error) {
	state := link.State{Board: p.Examples[0].Board()}
	input, _, err := solver.Write(solver.Judge, "", state.Board)
	if err != nil {
		return problem{}, err
	}
	output, err := solver.Answer(state.Board)
	if err != nil {
		return problem{}, err
	}
	scene, err := editor.SceneOf(state)
	if err != nil {
		return problem{}, err
	}
	sheet := paint.NewSheet(scene, paint.Options{Bare: true})
	return problem{
		Puzzle: p, ShortSource: sourceOf(p), Statement: statementOf(p), Limits: limitsOf(p), Mistakes: solver.Mistakes(p),
		Input: strings.TrimSpace(input), Output: output, Fragment: link.Encode(state),
		Legend: legendOf(&scene), Width: sheet.Width, Height: sheet.Height, scene: scene,
	}, nil
}

func legendOf(scene *paint.Scene) (legend []legendKey) {
	for _, key := range paint.Legend(scene, legendCellSize) {
		sample := func(dark bool) template.HTML {
			return template.HTML(key.SVG(paint.Options{Dark: dark})) //nolint:gosec // our own drawing
		}
		legend = append(legend, legendKey{key.Name, sample(false), sample(true)})
	}
	return legend
}

func (b builder) addProblems() error {
	var problems []problem
	for _, puzzle := range solver.Problems() {
		p, err := describe(puzzle)
		if err == nil {
			err = b.addProblem(p)
		}
		if err != nil {
			return fmt.Errorf("the page of %s: %w", puzzle.ID, err)
		}
		problems = append(problems, p)
	}
	if err := b.addList(problems, false); err != nil {
		return err
	}
	return b.addList(problems, true)
}

func (b builder) addProblem(p problem) error {
	preview, err := b.previews.draw(p.scene)
	if err != nil {
		return err
	}
	b.files[p.file(previewFile)] = preview
	for _, korean := range []bool{false, true} {
		for _, dark := range []bool{false, true} {
			b.files[p.Board(korean, dark)] = []byte(paint.SVG(p.scene, paint.Options{Korean: korean, Dark: dark, Bare: true}))
		}
		say := func(message solver.Text) string { return text.In(message, korean) }
		var rules []string
		for _, rule := range p.Statement.Rules {
			rules = append(rules, say(rule))
		}
		err := b.add("problem.html", page{
			Path: p.Page(korean), Korean: korean, Translated: true, Content: p,
			Title: say(p.Name) + " · " + say(p.ShortSource), Description: strings.Join(rules, " "),
			Picture: p.file(previewFile), PictureAlt: say(p.BoardAlt()),
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func (b builder) addList(problems []problem, korean bool) error {
	description := text.T(
		"%d grid route problems from coding tests and contests, each with a solved example and its common mistakes.",
		"코딩 테스트와 대회에 나온 격자 경로 문제 %d개를 예제의 풀이 그림, 흔한 실수와 함께 정리했습니다.").With(len(problems))
	return b.add("problems.html", page{
		Path: inLanguage(problemList, korean), Korean: korean, Translated: true, Content: problems,
		Title: text.In(text.T("Grid route problems", "격자 경로 문제"), korean), Description: text.In(description, korean),
	})
}
