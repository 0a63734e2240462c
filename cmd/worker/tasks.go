//go:build js

package main

import (
	// Each of these defines a task with crew.Define.
	_ "glassnet/internal/assignment/audit"
	_ "glassnet/internal/digits/pictures"
	_ "glassnet/internal/lab/filing"
	_ "glassnet/internal/lab/history"
	_ "glassnet/internal/sweep"
	_ "glassnet/internal/table/passes"
)
