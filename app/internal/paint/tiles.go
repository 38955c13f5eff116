package paint

import (
	"slices"
	"strings"

	"github.com/pathpad/pathpad/app/internal/text"
	"github.com/pathpad/pathpad/solver"
)

const keyLetters, doorLetters = "abcdef", "ABCDEF"

func (s *Scene) symbolAt(c solver.Cell) byte {
	tile, _ := s.Board.Puzzle.Tile(s.Board.At(c))
	return tile.Symbol
}

func (s *Scene) holdsTile(c solver.Cell) bool { return s.symbolAt(c) != 0 }

func (s *Scene) isWall(c solver.Cell) bool { return s.Board.Contains(c) && s.symbolAt(c) == '#' }

// hasPicture reports whether a tile is more than a colour. An exit is a plain cell unless routes end there.
func (s *Scene) hasPicture(symbol byte) bool {
	isIdleExit := symbol == '>' && s.Board.Puzzle.To != "exits"
	return symbol != '.' && symbol != '#' && !isIdleExit
}

// tileColor is the colour of a tile's picture.
func (t *theme) tileColor(symbol byte) Color {
	if i := strings.IndexByte(keyLetters+doorLetters, symbol); i >= 0 {
		return t.keys[i%len(keyLetters)]
	}
	switch symbol {
	case '.':
		return t.cell
	case '#':
		return t.wall
	case '>':
		return t.ink
	}
	return t.item
}

// ground is the colour of a tile's cell. With plain, it stands in for the picture.
func (t *theme) ground(symbol byte, plain bool) Color {
	if plain || symbol == '#' {
		return t.tileColor(symbol)
	}
	return t.cell
}

// placing is where in its cell a tile's picture goes.
type placing int

const (
	inMiddle placing = iota
	inCorner
)

func (f *frame) drawTiles(where placing) {
	if f.Size < shapesFrom || len(f.Board.Puzzle.Tiles) <= 2 {
		return
	}
	for c := range f.shown.Cells {
		symbol := f.symbolAt(c)
		if !f.hasPicture(symbol) {
			continue
		}
		x, y := f.Centre(c)
		size := f.Size * 0.86
		if where == inCorner {
			size = max(f.Size*0.3, 11)
			x, y = x-(f.Size-size)/2+1, y-(f.Size-size)/2+1
		}
		f.drawTile(symbol, x, y, size)
	}
}

// drawTile draws a tile's picture, within a square of some size around a centre.
// A key and its door share a letter, so that nothing rests on colour alone.
func (f *frame) drawTile(symbol byte, x, y, size float64) {
	c, unit := f.tileColor(symbol), size/20
	letter := Font{Color: f.cell, Size: 12 * unit, Bold: true}
	var solid, lines path
	// line joins points given in twentieths of the size.
	line := func(x1, y1, x2, y2 float64) { lines.line(x+x1*unit, y+y1*unit, x+x2*unit, y+y2*unit) }
	switch {
	case symbol == '#':
		f.fill(box(x-8*unit, y-8*unit, 16*unit, 16*unit, 2*unit), c)
		return
	case symbol == '>':
		f.drawMarker(x, y, 7.7*unit, false)
		return
	case symbol == '!':
		solid.box(x-7*unit, y+4*unit, 14*unit, 4*unit, 1.5*unit)
		solid.circle(x+4.5*unit, y-5.5*unit, 3.2*unit)
		line(-1.5, 5, 4.5, -5.5)
	case symbol == '+':
		solid.polygon(x+8.5*unit, y-8.5*unit, x+7.8*unit, y-4.4*unit, x-1.3*unit, y+4.7*unit, x-4.7*unit, y+1.3*unit, x+4.4*unit, y-7.8*unit)
		line(-6.5, 0, 0, 6.5)
		line(-3.5, 3.5, -7.3, 7.3)
	case strings.IndexByte(doorLetters, symbol) >= 0:
		solid.add('M', x-7.5*unit, y+9.5*unit)
		solid.add('v', -11.5*unit)
		solid.add('a', 7.5*unit, 7.5*unit, 0, 0, 1, 15*unit, 0)
		solid.add('v', 11.5*unit)
		solid.add('Z')
	default:
		solid.circle(x-3.5*unit, y, 6.2*unit)
		line(2, 0, 9, 0)
		line(9, 0, 9, 3.5)
		line(5.5, 0, 5.5, 3)
		letter.Size = 10 * unit
	}
	f.stroke(append(solid, lines...), Pen{Color: f.cell, Width: 4.6 * unit}) // sets it off from the route
	f.fill(solid, c)
	f.stroke(lines, Pen{Color: c, Width: 2.2 * unit})
	switch {
	case strings.IndexByte(keyLetters, symbol) >= 0:
		f.out.Text(string(symbol), x-3.5*unit, y-0.5*unit, letter)
	case strings.IndexByte(doorLetters, symbol) >= 0:
		f.out.Text(string(symbol), x, y+unit, letter)
	}
}

// TileIcon draws a tile alone, for a palette.
func TileIcon(tile solver.Tile, o Options) string {
	const side = 26
	out := newSVG(side, side, "")
	(&frame{theme: o.theme(), out: out}).drawTile(tile.Symbol, side/2, side/2, side-2)
	return out.finish()
}

// drawCracks marks the walls that the route goes through.
func (f *frame) drawCracks() {
	if f.Size < shapesFrom || f.Stale || len(f.Board.Puzzle.Lanes) > 0 {
		return
	}
	var broken, cracks path
	for _, c := range f.Route {
		if f.shown.Contains(c) && f.isWall(c) {
			x, y := f.Centre(c)
			broken.box(x-f.Size/2, y-f.Size/2, f.Size, f.Size, 0)
			cracks.cracks(x, y, f.Size)
		}
	}
	f.fill(broken, f.cell.alpha(0x48))
	f.stroke(cracks, Pen{Color: f.cell, Width: max(f.Size*0.055, min(f.Size*0.08, 2.5))})
}

// cracks adds jagged lines from a centre to the corners of a square, where a road does not hide them.
func (p *path) cracks(x, y, size float64) {
	unit := size / 20
	for _, turn := range [...][4]float64{{1, 0, 0, 1}, {0, -1, 1, 0}, {-1, 0, 0, -1}, {0, 1, -1, 0}} {
		at := func(dx, dy float64) (float64, float64) {
			return x + (turn[0]*dx+turn[1]*dy)*unit, y + (turn[2]*dx+turn[3]*dy)*unit
		}
		p.add('M', x, y)
		for _, point := range [...][2]float64{{2, 3.5}, {6.5, 4.8}, {6, 7.5}, {9, 9}} {
			px, py := at(point[0], point[1])
			p.add('L', px, py)
		}
	}
}

type tileKind struct {
	symbol byte
	name   solver.Text
}

// tileKinds lists for the legend one of each kind of tile that the board has.
func (s *Scene) tileKinds() (kinds []tileKind) {
	const mostSearched = 10_000
	b := s.Board
	for _, tile := range b.Puzzle.Tiles {
		name := tile.Name
		switch {
		case !s.hasPicture(tile.Symbol):
			continue
		case strings.IndexByte(keyLetters, tile.Symbol) >= 0:
			name = text.T("key", "열쇠")
		case strings.IndexByte(doorLetters, tile.Symbol) >= 0:
			name = text.T("door", "문")
		}
		listed := len(kinds) > 0 && kinds[len(kinds)-1].name == name
		if !listed && (len(b.Cells) > mostSearched || slices.Contains(b.Cells, uint16(tile.Value))) {
			kinds = append(kinds, tileKind{tile.Symbol, name})
		}
	}
	return kinds
}
