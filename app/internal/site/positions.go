package site

import (
	"bytes"
	"encoding/binary"
	"maps"
	"slices"
)

// Go's linker has no flag to leave out the source positions that stack traces
// print: each instruction's file and line, and the calls that were inlined. They
// are an eighth of the download, so this file writes zeros over them. A trace
// still names each function that was not inlined, and places it at "?:0".
//
// The layouts are those of pcHeader, _func and inlinedCall in Go's runtime.

// keepPositions is the environment variable that asks for a build with whole traces.
const keepPositions = "PATHPAD_TRACES"

// tableMagic starts the header: the format's number, then wasm's sizes of an instruction and a pointer.
const tableMagic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// Where the header's fields are. All but the count say where a part of the table starts.
const (
	headerCount     = 8
	headerNames     = 32
	headerFiles     = 40
	headerPCData    = 56
	headerFunctions = 64
)

// Where a function's fields are. The offsets of its pcdata and its funcdata follow them.
const (
	funcName      = 4
	funcStackSize = 16
	funcFiles     = 20
	funcLines     = 24
	funcPCCount   = 28
	funcUnit      = 32
	funcStartLine = 36
	funcDataCount = 43
	funcSize      = 44
)

// An inlined call's record.
const (
	callName = 4
	callSize = 16
)

// Which of a function's pcdata and funcdata tell of inlined calls.
const (
	pcdataInlined   = 2
	funcdataInlined = 3
)

// pcdataUnsafe says where a signal may not stop a function. WebAssembly has no signals.
const pcdataUnsafe = 0

// The offsets that stand for none.
const (
	noPCData   = 0
	noFuncData = 0xffffffff
)

// withoutPositions returns a program's initial memory with the positions blank.
// Memory that is laid out otherwise, as a later Go's may be, comes back as it
// is. The page is then larger, and a test fails, but users can still build it.
func withoutPositions(memory []byte) []byte {
	if bytes.Count(memory, []byte(tableMagic)) != 1 {
		return memory
	}
	edited := slices.Clone(memory)
	before, _, _ := bytes.Cut(edited, []byte(tableMagic))
	t := readFunctionTable(edited[len(before):])
	for _, f := range t.functions {
		t.dropPositions(f)
	}
	calls := t.funcdata.dropped()
	if len(calls) == 0 || !t.areInlinedCalls(calls) {
		return memory
	}
	for _, unread := range slices.Concat(calls, t.pcdata.dropped(), t.names.dropped()) {
		clear(unread)
	}
	clear(t.files)
	return edited
}

// functionTable is the runtime's description of every function.
type functionTable struct {
	functions               []function
	files                   []byte
	names, pcdata, funcdata *pool
}

// function is one record: its fields, and the offsets that follow them.
type function struct{ fields, pcdata, funcdata []byte }

// word reads the number that b starts with.
func word(b []byte) int64 { return int64(binary.LittleEndian.Uint32(b)) }

func readFunctionTable(table []byte) functionTable {
	part := func(from, to int) []byte { return table[word(table[from:]):word(table[to:])] }
	t := functionTable{
		files:  part(headerFiles, headerPCData),
		names:  newPool(part(headerNames, headerFiles), -1),
		pcdata: newPool(part(headerPCData, headerFunctions), noPCData),
	}
	for at, c := range t.names.bytes {
		if c == 0 {
			t.names.kept[int64(at)+1] = false
		}
	}
	index := table[word(table[headerFunctions:]):]
	var rest []byte
	for i := range word(table[headerCount:]) {
		record := index[word(index[8*i+4:]):]
		pcEnd := funcSize + 4*word(record[funcPCCount:])
		end := pcEnd + 4*int64(record[funcDataCount])
		t.functions = append(t.functions, function{record[:funcSize], record[funcSize:pcEnd], record[pcEnd:end]})
		rest = record[end:]
	}
	// The funcdata follows the last record, at the next multiple of 8.
	padding := (len(table) - len(rest)) % 8
	t.funcdata = newPool(rest[padding:], noFuncData)
	return t
}

// dropPositions makes a function refer to no positions, and notes what else it refers to.
func (t functionTable) dropPositions(f function) {
	t.names.keep(f.fields[funcName:])
	t.pcdata.keep(f.fields[funcStackSize:])
	t.pcdata.drop(f.fields[funcFiles:])
	t.pcdata.drop(f.fields[funcLines:])
	binary.LittleEndian.PutUint32(f.fields[funcUnit:], 0)
	binary.LittleEndian.PutUint32(f.fields[funcStartLine:], 0)
	t.pcdata.keepAllBut(f.pcdata, pcdataInlined, pcdataUnsafe)
	t.funcdata.keepAllBut(f.funcdata, funcdataInlined)
}

// areInlinedCalls checks that each list is whole records that name functions.
// Nothing in the header says where the funcdata is, so this proves it found.
func (t functionTable) areInlinedCalls(lists [][]byte) bool {
	for _, list := range lists {
		if len(list)%callSize != 0 {
			return false
		}
		for call := range slices.Chunk(list, callSize) {
			_, isName := t.names.kept[word(call[callName:])]
			if !isName {
				return false
			}
		}
	}
	return true
}

// pool holds items one after another. Functions refer to them by offset, and share equal ones.
type pool struct {
	bytes []byte
	none  int64
	// kept says, of the item at each offset, whether anything still refers to it.
	kept map[int64]bool
}

func newPool(items []byte, none int64) *pool { return &pool{items, none, map[int64]bool{}} }

func (p *pool) keep(reference []byte) { p.kept[word(reference)] = true }

func (p *pool) drop(reference []byte) {
	if !p.kept[word(reference)] {
		p.kept[word(reference)] = false
	}
	binary.LittleEndian.PutUint32(reference, uint32(p.none))
}

func (p *pool) keepAllBut(references []byte, dropped ...int) {
	for i := range len(references) / 4 {
		if slices.Contains(dropped, i) {
			p.drop(references[4*i:])
		} else {
			p.keep(references[4*i:])
		}
	}
}

// dropped lists the items that nothing refers to, but for the last, whose end is not known.
func (p *pool) dropped() (items [][]byte) {
	delete(p.kept, p.none)
	starts := slices.Sorted(maps.Keys(p.kept))
	for i := 1; i < len(starts); i++ {
		start, end := starts[i-1], starts[i]
		if !p.kept[start] && end <= int64(len(p.bytes)) {
			items = append(items, p.bytes[start:end])
		}
	}
	return items
}
