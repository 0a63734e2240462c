// Package conventions tests what docs/architecture.md asks of the code, where no linter does.
package conventions
