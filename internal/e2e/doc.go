// Package e2e tests the built product in a real browser, a real window and an emulated processor.
// `make test` installs what that needs; `go test -short` leaves these tests out.
package e2e
