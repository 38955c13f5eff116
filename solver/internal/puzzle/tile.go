package puzzle

// Tile is something that a cell can hold other than a number.
type Tile struct {
	// Value is what Board.Cells holds for it.
	Value int
	// Symbol is how rule words write it: . # a-f A-F ! + or >.
	Symbol byte
	Name   Text
}

// The values of tiles. Links and files hold these numbers.
const (
	Open      = 0
	Wall      = 1
	FirstKey  = 2
	FirstDoor = FirstKey + KeyCount
	Lever     = FirstDoor + KeyCount
	Sword     = Lever + 1
	Exit      = Sword + 1

	KeyCount = 6

	// MaxNumber is the most that a cost or a height can be.
	MaxNumber = 9999
	// WallAmongNumbers is a wall on a board of costs or heights.
	WallAmongNumbers = MaxNumber + 1
)

// TileSymbols holds the symbol of each tile at the place of its value.
const TileSymbols = ".#abcdefABCDEF!+>"

// Tiles returns the tiles that have the given symbols, in the order of their values.
func Tiles(symbols string) (tiles []Tile) {
	for value := range len(TileSymbols) {
		for i := range len(symbols) {
			if symbols[i] == TileSymbols[value] {
				tiles = append(tiles, Tile{Value: value, Symbol: symbols[i], Name: tileName(value)})
			}
		}
	}
	return tiles
}

func tileName(value int) Text {
	switch {
	case value == Open:
		return T("open", "빈 칸")
	case value == Wall:
		return T("wall", "벽")
	case value < FirstDoor:
		return T("key %c", "열쇠 %c").With(TileSymbols[value])
	case value < Lever:
		return T("door %c", "문 %c").With(TileSymbols[value])
	case value == Lever:
		return T("lever", "레버")
	case value == Sword:
		return T("sword", "검")
	}
	return T("exit", "출구")
}

// Tile returns the tile that a cell's value stands for. It reports false for a number.
func (p *Puzzle) Tile(value int) (Tile, bool) {
	for _, tile := range p.Tiles {
		if tile.Value == value {
			return tile, true
		}
	}
	return Tile{}, false
}
