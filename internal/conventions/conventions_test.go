package conventions

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"path/filepath"
	"strings"
	"testing"
)

const (
	mostMethods = 60
	mostLines   = 3000
)

// eachFile passes on every Go file of the module, whatever its build tags.
func eachFile(t *testing.T, visit func(name string, file *ast.File, positions *token.FileSet)) {
	positions := token.NewFileSet()
	err := filepath.WalkDir("../..", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" && entry.IsDir() {
			return fs.SkipDir
		}
		if err != nil || filepath.Ext(name) != ".go" {
			return err
		}
		file, err := parser.ParseFile(positions, name, nil, parser.SkipObjectResolution)
		if err == nil {
			visit(name, file, positions)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

// headerOf returns the statement before the condition of an if or a switch, or nil.
func headerOf(node ast.Node) ast.Stmt {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init
	case *ast.SwitchStmt:
		return node.Init
	}
	return nil
}

func TestAHeaderOnlyDeclares(t *testing.T) {
	eachFile(t, func(_ string, file *ast.File, positions *token.FileSet) {
		for node := range ast.Preorder(file) {
			header := headerOf(node)
			if assignment, assigns := header.(*ast.AssignStmt); header != nil && (!assigns || assignment.Tok != token.DEFINE) {
				t.Errorf("%s: this belongs on a line of its own", positions.Position(header.Pos()))
			}
		}
	})
}

func TestNoTypeOrPackageHasOutgrownOneJob(t *testing.T) {
	methods := map[string]int{}
	lines := map[string]int{}
	eachFile(t, func(name string, file *ast.File, positions *token.FileSet) {
		if strings.HasSuffix(name, "_test.go") {
			return
		}
		folder := filepath.Dir(name)
		lines[folder] += positions.File(file.Pos()).LineCount()
		for _, declaration := range file.Decls {
			if function, is := declaration.(*ast.FuncDecl); is && function.Recv != nil {
				methods[folder+"."+strings.TrimPrefix(types.ExprString(function.Recv.List[0].Type), "*")]++
			}
		}
	})
	for receiver, count := range methods {
		if count > mostMethods {
			t.Errorf("%s has %d methods", receiver, count)
		}
	}
	for folder, count := range lines {
		if count > mostLines {
			t.Errorf("%s has %d lines", folder, count)
		}
	}
}
