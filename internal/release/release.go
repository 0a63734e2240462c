// Package release names the build.
package release

// version is set by the Makefile.
var version = "development"

// Name returns the program's name and version.
func Name() string { return "Glassnet " + version }
