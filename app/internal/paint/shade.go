package paint

import (
	"encoding/binary"
	"math"
	"math/bits"

	"github.com/pathpad/pathpad/solver"
)

// palette has a pixel, ready to be stored, for each value of a cell.
type palette struct {
	puzzle *solver.Puzzle
	theme  *theme
	peak   int
	// plain is true where cells are too small for a tile's picture.
	plain  bool
	pixels []uint32
}

func (f *frame) shades() []uint32 {
	p, puzzle := &f.palette, f.Board.Puzzle
	plain := f.Size < shapesFrom
	sameLooks := p.theme == f.theme && p.plain == plain
	if p.puzzle == puzzle && p.peak == f.Peak && sameLooks {
		return p.pixels
	}
	colors, curve := scale{f.cell, f.wall}, 1.0
	switch puzzle.Look {
	case solver.Numbers:
		colors = f.numbers
	case solver.Heights:
		colors, curve = f.terrain, 0.8 // low hills stand out from flat ground
	}
	var ramp [256]uint32
	for i := range ramp {
		ramp[i] = pixelOf(colors.at(math.Pow(float64(i)/255, curve)))
	}
	*p = palette{puzzle: puzzle, theme: f.theme, peak: f.Peak, plain: plain, pixels: p.pixels[:0]}
	peak := min(max(f.Peak, 1), puzzle.MaxCell)
	for v := range peak + 1 {
		p.pixels = append(p.pixels, ramp[255*v/max(f.Peak, 1)])
	}
	beyond := pixelOf(f.beyond(colors))
	for range puzzle.MaxCell - peak {
		p.pixels = append(p.pixels, beyond)
	}
	for _, tile := range puzzle.Tiles {
		p.pixels[tile.Value] = pixelOf(f.ground(tile.Symbol, plain))
	}
	return p.pixels
}

// shadeRow colours some cells of a row by their values. Where cells are being
// skipped, walls are averaged with their neighbours, or a maze would shimmer.
func (f *frame) shadeRow(line []byte, row int, cols []int, skipping bool) {
	b := f.Board
	cells := b.Cells[row*b.Cols:][:b.Cols]
	if b.Puzzle.MaxCell == 1 && skipping {
		var shades [8]uint32
		for walls := range uint32(5) {
			shades[walls] = pixelOf(f.cell.mix(f.wall, walls*64))
		}
		below := b.Cells[min(row+1, b.Rows-1)*b.Cols:][:b.Cols]
		for x, col := range cols {
			beside := min(col+1, len(cells)-1)
			binary.LittleEndian.PutUint32(line[4*x:], shades[(cells[col]+cells[beside]+below[col]+below[beside])&7])
		}
		return
	}
	// Four at a time: in Go's WebAssembly a loop's jump costs more than its work.
	shades := f.shades()
	for ; len(cols) >= 4; cols, line = cols[4:], line[16:] {
		binary.LittleEndian.PutUint64(line, uint64(shades[cells[cols[0]]])|uint64(shades[cells[cols[1]]])<<32)
		binary.LittleEndian.PutUint64(line[8:], uint64(shades[cells[cols[2]]])|uint64(shades[cells[cols[3]]])<<32)
	}
	for x, col := range cols {
		binary.LittleEndian.PutUint32(line[4*x:], shades[cells[col]])
	}
}

func pixelOf(c Color) uint32 { return bits.ReverseBytes32(uint32(c)) }

func colorOf(pixel []byte) Color {
	return Color(bits.ReverseBytes32(binary.LittleEndian.Uint32(pixel)))
}

func putColor(pixel []byte, c Color) { binary.LittleEndian.PutUint32(pixel, pixelOf(c)) }
