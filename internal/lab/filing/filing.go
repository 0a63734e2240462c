// Package filing writes large scenes as files, off the screen's thread.
package filing

import (
	"glassnet/internal/job"
	"glassnet/internal/job/crew"
	"glassnet/internal/lab/run"
	"glassnet/internal/scene"
)

// Task sends what [scene.Scene.Encode] returns.
var Task = crew.Define("file", func(order Order, send func([]byte)) job.Job {
	return job.Once(func() { send(order.Scene.Encode()) })
})

// Order asks for a scene's file.
type Order struct{ Scene *scene.Scene }

// Unneeded spares a Web Worker the 55 MB of MNIST: a file holds no images but drawings.
func (o Order) Unneeded() [][]byte {
	set := o.Scene.Data
	if !set.HasImages() || set.Drawn() {
		return nil
	}
	return [][]byte{set.Images.Train, set.Images.Test}
}

// IsLong reports whether writing a run's scene would hold up the screen.
func IsLong(r *run.Run) bool {
	// Each of these takes a page some tens of milliseconds.
	const (
		mostWeights = 150_000
		mostCells   = 50_000
	)
	cells := len(r.Data().Inputs)
	if kept := r.Setup().KeptPoints; kept != nil {
		cells += len(kept.Inputs)
	}
	return r.Network().ParameterCount() > mostWeights || cells > mostCells
}
