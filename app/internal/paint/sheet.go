package paint

import (
	"math"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const (
	sheetPad    = 16
	sheetLine   = 22
	sheetLeast  = 380
	titleSize   = 17
	captionSize = 14
	legendSize  = 12
)

// Sheet is a scene laid out as a picture of its own: the title, the whole
// board, captions and the legend.
type Sheet struct {
	Width, Height float64

	scene   Scene
	options Options
	view    Viewport
	painter Painter
	texts   []placedText
	keys    []placedKey
}

type placedText struct {
	text string
	x, y float64
	font Font
}

type placedKey struct {
	Key
	x, y float64
}

// NewSheet lays a scene out, without the editor's own marks.
func NewSheet(s Scene, o Options) *Sheet {
	sheet := newBoardSheet(s, sheetCellSize(&s), o)
	if !o.Bare {
		sheet.writeCaptions(s.Captions)
		sheet.writeFoot(Legend(&sheet.scene, sheet.view.Size))
	}
	return sheet
}

// newBoardSheet lays out the title and the board, with cells of some size.
func newBoardSheet(s Scene, size float64, o Options) *Sheet {
	s.Selection, s.Cursor, s.Hover, s.Typed = nil, nil, nil, ""
	left, top, right, bottom := margins(s.Board)
	boardWidth, boardHeight := math.Ceil(size*float64(s.Board.Cols)), math.Ceil(size*float64(s.Board.Rows))
	sheet := &Sheet{scene: s, options: o, Width: left + boardWidth + right}
	if !o.Bare {
		sheet.Width, sheet.Height = max(sheet.Width+2*sheetPad, sheetLeast), sheetPad/2
		sheet.write(s.Title, Font{Color: o.theme().ink, Size: titleSize, Bold: true})
	}
	sheet.view = Viewport{X: math.Round((sheet.Width + left - right - boardWidth) / 2), Y: sheet.Height + top, Size: size}
	sheet.Height += top + boardHeight + bottom
	return sheet
}

func (s *Sheet) writeCaptions(captions []solver.Text) {
	for i, caption := range captions {
		s.write(text.In(caption, s.options.Korean), Font{Color: s.options.theme().ink, Size: captionSize, Bold: i == 0})
	}
}

// writeFoot ends the sheet with the rules and a legend.
func (s *Sheet) writeFoot(legend []Key) {
	muted := s.options.theme().muted
	s.write(text.In(s.scene.Rules, s.options.Korean), Font{Color: muted, Size: legendSize})
	s.placeLegend(legend, Font{Color: muted, Size: legendSize, Align: Left})
	s.Height += sheetPad / 2
}

// sheetCellSize keeps a picture near a blog's width, but lets it grow where
// that keeps its numbers readable.
func sheetCellSize(s *Scene) float64 {
	side := float64(max(s.Board.Rows, s.Board.Cols))
	roomy, readable := 56.0, 24.0
	if s.fillsCells() {
		roomy, readable = 76, 56
	}
	if side <= 50 {
		return min(max(math.Floor(640/side), readable), roomy)
	}
	return max(math.Floor(1000/side), 1)
}

// write adds centred lines, broken at spaces where it can.
func (s *Sheet) write(words string, font Font) {
	for rest := []rune(words); len(rest) > 0; {
		end := len(rest)
		for end > 1 && textWidth(string(rest[:end]), font.Size) > s.Width-2*sheetPad {
			end--
		}
		line := string(rest[:end])
		if space := strings.LastIndexByte(line, ' '); end < len(rest) && space > 0 {
			line = line[:space+1]
		}
		s.texts = append(s.texts, placedText{strings.TrimSpace(line), s.Width / 2, s.Height + sheetLine/2, font})
		s.Height += sheetLine
		rest = rest[len([]rune(line)):]
	}
}

// placeLegend fills centred lines with the legend's keys.
func (s *Sheet) placeLegend(keys []Key, font Font) {
	const gap = 12
	width := func(k Key) float64 {
		return keyWidth + 4 + textWidth(text.In(k.Name, s.options.Korean), font.Size) + gap
	}
	for ; len(keys) > 0; s.Height += sheetLine {
		count, total := 1, width(keys[0])
		for ; count < len(keys) && total+width(keys[count]) <= s.Width-sheetPad; count++ {
			total += width(keys[count])
		}
		x, y := math.Round((s.Width-total+gap)/2), s.Height+sheetLine/2+2
		for _, k := range keys[:count] {
			s.keys = append(s.keys, placedKey{k, x + keyWidth/2, y})
			s.texts = append(s.texts, placedText{text.In(k.Name, s.options.Korean), x + keyWidth + 4, y, font})
			x += math.Round(width(k))
		}
		keys = keys[count:]
	}
}

// Draw draws the sheet.
func (s *Sheet) Draw(out Surface) {
	f := &frame{theme: s.options.theme(), out: out}
	if !s.options.Bare {
		f.fill(box(0, 0, s.Width, s.Height, 0), f.paper)
	}
	s.view.Width, s.view.Height = s.Width, s.Height
	s.painter.Draw(out, &s.scene, s.view, s.options)
	for _, k := range s.keys {
		k.draw(f, k.x, k.y)
	}
	for _, t := range s.texts {
		out.Text(t.text, t.x, t.y, t.font)
	}
}
