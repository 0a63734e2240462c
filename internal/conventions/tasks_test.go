package conventions

import (
	"go/ast"
	"go/token"
	"go/types"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Otherwise the page would lose its workers at the first such order, and do the work itself without a word.
func TestTheWorkersProgramHasEveryTask(t *testing.T) {
	imports, err := os.ReadFile("../../cmd/worker/tasks.go")
	if err != nil {
		t.Fatal(err)
	}
	eachFile(t, func(name string, file *ast.File, _ *token.FileSet) {
		path := "glassnet" + strings.TrimPrefix(filepath.ToSlash(filepath.Dir(name)), "../..")
		for node := range ast.Preorder(file) {
			selector, isSelector := node.(*ast.SelectorExpr)
			defines := isSelector && types.ExprString(selector) == "crew.Define"
			if defines && !strings.Contains(string(imports), `"`+path+`"`) {
				t.Errorf("cmd/worker/tasks.go does not import %s", path)
			}
		}
	})
}
