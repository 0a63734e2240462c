package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"

	"glassnet/internal/scene/digest"
)

// WeightsSHA256 returns the hash of the network's numbers as little-endian float32, in the file's
// order: each layer's weights, then its biases if there are any.
func (s *Scene) WeightsSHA256() string {
	hash := sha256.New()
	for _, layer := range s.Network {
		_ = binary.Write(hash, binary.LittleEndian, layer.Weights) // A hash takes everything.
		if s.Settings.Bias {
			_ = binary.Write(hash, binary.LittleEndian, layer.Bias)
		}
	}
	return hex.EncodeToString(hash.Sum(nil))
}

// stateSHA256 returns the hash by which a journal knows the scene at which it ends: that of the weights,
// the progress and the points.
func (s *Scene) stateSHA256() string {
	hash := digest.New()
	hash.Line(s.Settings.Draw, s.Progress.Epoch, s.Progress.Place, s.Progress.Steps)
	for _, layers := range [][]Layer{s.Network, s.Start, s.Progress.Velocity, s.Progress.Squares} {
		hash.Layers(layers)
	}
	if record := s.Progress.Best; record.Exists() {
		hash.Line(record.Epoch, record.Loss, record.Waited)
		hash.Layers(record.Network)
	}
	if !s.Data.HasImages() {
		hash.Points(s.Data)
	}
	if s.Data.Drawn() {
		hash.Line(s.Data.Labels, hex.EncodeToString(s.Data.Images.Train))
	}
	return hash.Hex()
}
