// Package importing takes what the visitor brings into the editor: at once from
// a paste or a drop, or through the Import dialog's preview.
package importing

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/pathpad/pathpad/app/internal/editor"
	"github.com/pathpad/pathpad/app/internal/intake"
	"github.com/pathpad/pathpad/app/internal/link"
	"github.com/pathpad/pathpad/app/internal/store"
	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

var t = text.T

// Brought is a text that was pasted, dropped or picked.
type Brought struct {
	// Name is that of its file, if it has one.
	Name, Content string
	// Err says why it could not be read at all.
	Err error
	// Ahead is set if a worker has read it already.
	Ahead *ReadAhead
}

// ReadAhead is what intake.Understand has made of a text, for one chosen puzzle.
type ReadAhead struct {
	Chosen *solver.Puzzle
	Result intake.Result
}

// readAtOnce is the most bytes that the page reads within a frame, even where it must try every problem.
const readAtOnce = 32_000

// IsLong reports whether a text is better read ahead.
func (b Brought) IsLong() bool {
	return len(b.Content) > readAtOnce && b.Ahead == nil && !store.IsExport(b.Content)
}

func (b Brought) empty() bool { return strings.TrimSpace(b.Content) == "" }

func (b Brought) understand(chosen *solver.Puzzle) intake.Result {
	switch {
	case b.Err != nil:
		return intake.Result{Refusal: b.Err}
	case b.empty() && b.Name != "":
		return intake.Result{Refusal: text.Fail(t("The file is empty.", "파일이 비어 있습니다."))}
	case b.empty():
		return intake.Result{Refusal: text.Fail(t("There is no text to read.", "읽을 텍스트가 없습니다."))}
	case b.Ahead != nil && b.Ahead.Chosen == chosen:
		return withOwnRules(b.Ahead.Result, b.Content, chosen)
	}
	return withOwnRules(intake.Understand(b.Content, chosen), b.Content, chosen)
}

func (b Brought) notImported(cause error) error {
	why := text.Capital(text.Of(cause))
	if b.Name != "" {
		return text.Fail(t("Nothing was imported from %s. %s", "%s 파일을 가져오지 못했습니다. %s").With(b.Name, why))
	}
	return text.Fail(t("Nothing was imported. %s", "가져오지 못했습니다. %s").With(why))
}

// Direct opens a text as a board of the puzzle on show, or refuses it. Another
// puzzle is only offered, unless the text names it. Where the visitor must be
// asked, for a choice or for a legend, it does nothing and returns the form that asks.
// A text that is a solution comes with asCode, the offer to take it as one.
func Direct(e *editor.Editor, b Brought, asCode ...editor.Offer) (ask *Form) {
	result := b.understand(e.Board.Puzzle)
	otherwise := asCode
	if b.Name == "" && !b.empty() && e.MayBeCells(b.Content) {
		otherwise = append(otherwise, offerCells(e, b.Content))
	}
	// A solution's lists of directions can pass for doubtful boards, and its words for symbols.
	holdsNoBoard := errors.Is(result.Refusal, solver.ErrNoBoard) || result.Question.En != "" || needsLegend(result.Unknown)
	switch {
	case len(asCode) > 0 && holdsNoBoard:
		e.Do(editor.Tell(t("That looks like a solution, not a board.", "보드가 아니라 풀이 코드인 것 같습니다."), asCode...))
	case result.Refusal != nil && !needsLegend(result.Unknown) && len(result.Choices) <= mostButtons:
		e.Do(editor.Fail(b.notImported(result.Refusal), append(offersOf(result.Choices), otherwise...)...))
	case result.Link != nil:
		e.Do(openLink(result))
	case result.Reading != nil:
		e.Do(editor.All(editor.Import(*result.Reading), editor.Tell(result.Reading.Summary, otherwise...)))
	default:
		ask = &Form{Brought: b, Chosen: e.Board.Puzzle, Result: result}
		ask.listLegend()
	}
	return ask
}

// mostButtons is the most offers that an alert has room for.
const mostButtons = 4

// needsLegend tells a grid in other symbols from one with a slip in it, or another puzzle's numbers.
func needsLegend(unknown []solver.Symbol) bool {
	isSign := func(s solver.Symbol) bool { return strings.Trim(s.Text, "0123456789") != "" }
	mayBeEnds := len(unknown) == 2 && unknown[0].Count == 1 && unknown[1].Count == 1
	return mayBeEnds || slices.ContainsFunc(unknown, isSign)
}

func openLink(result intake.Result) editor.Action {
	return editor.Open(editor.Source{State: *result.Link, Origin: editor.Linked})
}

// ChoiceID names the button for one of a list of choices.
func ChoiceID(choices []intake.Choice, index int) string {
	p := choices[index].Reading.Puzzle
	for _, earlier := range choices[:index] {
		if earlier.Reading.Puzzle == p {
			return "choose-" + p.ID + "-" + strconv.Itoa(index)
		}
	}
	return "choose-" + p.ID
}

func offersOf(choices []intake.Choice) (offers []editor.Offer) {
	for i, choice := range choices {
		label := t("Open as %s", "%s 보드로 열기").With(choice.Label)
		_, answer := editor.Sketch(link.State{Board: choice.Reading.Boards[0]})
		if answer != "" {
			label = t("%s (answer %s)", "%s(답: %s)").With(label, answer)
		}
		offers = append(offers, editor.Offer{ID: ChoiceID(choices, i), Label: label, Take: editor.Import(choice.Reading)})
	}
	return offers
}

// offerCells offers the other meaning of a spreadsheet's cells that were pasted
// while one cell was selected.
func offerCells(e *editor.Editor, cells string) editor.Offer {
	return editor.Offer{
		ID: "offer", Label: t("Paste into cells instead", "칸에 붙여넣기로 바꾸기"),
		Take: editor.All(editor.Show(e.Doc), editor.CloseBatch, editor.SelectCell(e.Cursor), editor.PasteCells(cells)),
	}
}
