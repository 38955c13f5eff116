package site

import (
	"fmt"
	"go/ast"
	"go/token"
)

// goFile is source that is edited in place.
type goFile struct {
	text   []byte
	syntax *ast.File
}

// blank writes spaces over code, so that line numbers stay as they were.
func (f goFile) blank(from, to token.Pos) {
	for i := from - f.syntax.FileStart; i < to-f.syntax.FileStart; i++ {
		if f.text[i] != '\n' {
			f.text[i] = ' '
		}
	}
}

// removeDecls blanks the named imports, functions and types, and those types' methods.
func (f goFile) removeDecls(names ...string) error {
	nodes := map[string][]ast.Node{}
	for _, spec := range f.syntax.Imports {
		nodes[spec.Path.Value] = []ast.Node{spec}
	}
	for _, decl := range f.syntax.Decls {
		nodes[owner(decl)] = append(nodes[owner(decl)], decl)
	}
	for _, name := range names {
		if nodes[name] == nil {
			return fmt.Errorf("it does not declare %s", name)
		}
		for _, node := range nodes[name] {
			f.blank(node.Pos(), node.End())
		}
	}
	return nil
}

// setBody puts one short statement, or none, in place of a function's or a method's body.
func (f goFile) setBody(name, statement string) error {
	for _, decl := range f.syntax.Decls {
		function, ok := decl.(*ast.FuncDecl)
		if !ok || function.Name.Name != name {
			continue
		}
		f.blank(function.Body.Lbrace+1, function.Body.Rbrace)
		copy(f.text[function.Body.List[0].Pos()-f.syntax.FileStart:], statement)
		return nil
	}
	return fmt.Errorf("it does not declare %s", name)
}

// removeLoopsOver blanks each loop that ranges over a field.
func (f goFile) removeLoopsOver(field string) error {
	err := fmt.Errorf("it has no loop over %s", field)
	ast.Inspect(f.syntax, func(n ast.Node) bool {
		loop, isLoop := n.(*ast.RangeStmt)
		if !isLoop {
			return true
		}
		if over, ok := loop.X.(*ast.SelectorExpr); ok && over.Sel.Name == field {
			f.blank(loop.Pos(), loop.End())
			err = nil
		}
		return true
	})
	return err
}

// owner names a function or a type, or the type that a method belongs to.
func owner(decl ast.Decl) string {
	switch decl := decl.(type) {
	case *ast.FuncDecl:
		if decl.Recv == nil {
			return decl.Name.Name
		}
		if receiver, ok := decl.Recv.List[0].Type.(*ast.Ident); ok {
			return receiver.Name
		}
	case *ast.GenDecl:
		if len(decl.Specs) == 1 {
			if spec, ok := decl.Specs[0].(*ast.TypeSpec); ok {
				return spec.Name.Name
			}
		}
	}
	return ""
}
