package scene

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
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
