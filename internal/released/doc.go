// Package released holds files as each release wrote them, and the tests that they still open.
// A folder of testdata is named after its release's commit, and is never edited.
package released
