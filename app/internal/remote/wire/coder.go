package wire

import (
	"encoding/binary"
	"unsafe"

	"github.com/pathpad/pathpad/solver"
)

// A coder either writes values or reads into them, so that one function
// describes a type's layout for both directions.
type coder struct {
	data    []byte // written so far, or still to read
	reading bool
	broken  bool
}

// next returns the n bytes to fill or to read, or nil where they are missing.
func (c *coder) next(n int) []byte {
	if !c.reading {
		c.data = append(c.data, make([]byte, n)...)
		return c.data[len(c.data)-n:]
	}
	if c.broken || n > len(c.data) {
		c.broken = true
		return nil
	}
	part := c.data[:n]
	c.data = c.data[n:]
	return part
}

func number[T ~int | ~int64 | ~uint64](c *coder, v *T) {
	if !c.reading {
		c.data = binary.AppendVarint(c.data, int64(*v))
		return
	}
	value, n := binary.Varint(c.data)
	if n <= 0 {
		c.broken = true
		return
	}
	*v, c.data = T(value), c.data[n:]
}

// flag codes a truth, and returns it.
func (c *coder) flag(set bool) bool {
	n := 0
	if set {
		n = 1
	}
	number(c, &n)
	return n != 0
}

func (c *coder) bool(v *bool) {
	if set := c.flag(*v); c.reading {
		*v = set
	}
}

// count codes the number of items that follow, each of at least size bytes. It
// is checked against what is left before anything is allocated.
func (c *coder) count(n, size int) int {
	number(c, &n)
	if c.reading && (c.broken || n < 0 || n > len(c.data)/size) {
		c.broken = true
		return 0
	}
	return n
}

func (c *coder) string(v *string) {
	n := c.count(len(*v), 1)
	if c.reading {
		*v = string(c.next(n))
	} else {
		c.data = append(c.data, *v...)
	}
}

func (c *coder) text(v *solver.Text) {
	c.string(&v.En)
	c.string(&v.Ko)
}

// length codes a slice's length, and makes the slice when reading. An empty one reads as nil.
func length[T any](c *coder, v *[]T, size int) {
	if n := c.count(len(*v), size); c.reading && n > 0 {
		*v = make([]T, n)
	}
}

func list[T any](c *coder, v *[]T, item func(*coder, *T)) {
	length(c, v, 1)
	for i := range *v {
		item(c, &(*v)[i])
	}
}

// bulk codes a slice as one copy of its memory, which both ends lay out alike.
func bulk[T uint16 | bool](c *coder, v *[]T) {
	size := int(unsafe.Sizeof(*new(T)))
	length(c, v, size)
	memory := unsafe.Slice((*byte)(unsafe.Pointer(unsafe.SliceData(*v))), len(*v)*size) // the slice's own bytes
	if c.reading {
		copy(memory, c.next(len(memory)))
	} else {
		c.data = append(c.data, memory...)
	}
}

// cells codes cells that lie on a board, in four bytes each.
func (c *coder) cells(cells []solver.Cell) {
	packed := c.next(4 * len(cells))
	if c.broken {
		return
	}
	if !c.reading {
		for i, cell := range cells {
			binary.LittleEndian.PutUint32(packed[4*i:], uint32(cell.Row<<16|cell.Col)) // both are below MaxSide
		}
		return
	}
	for i := range cells {
		v := binary.LittleEndian.Uint32(packed[4*i:])
		cells[i] = solver.Cell{Row: int(v >> 16), Col: int(v & 0xffff)}
	}
}

// moves codes pairs of cells as cells does.
func (c *coder) moves(moves [][2]solver.Cell) {
	if len(moves) > 0 {
		c.cells(unsafe.Slice(&moves[0][0], 2*len(moves))) // the pairs lie end to end
	}
}
