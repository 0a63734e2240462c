package main

import (
	"bytes"
	"compress/gzip"
	"slices"
)

// pack returns a program as web/unpack.js takes it.
func pack(module []byte) []byte {
	var packed bytes.Buffer
	compressor, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression) // It is a valid level.
	_, _ = compressor.Write(withRelativeAddresses(module))              // A buffer takes everything.
	_ = compressor.Close()
	return packed.Bytes()
}

// Before each call, Go stores the address to return to: the instruction i64.const, five bytes, and i64.store.
const (
	constantI64  = 0x42
	addressBytes = 5
	storeI64     = "\x37\x03\x00"
	storingBytes = 1 + addressBytes + len(storeI64)

	// Each byte of a number has seven of its bits, and says whether more follow.
	sevenBits  = 0x7f
	moreFollow = 0x80
)

// withRelativeAddresses writes each byte of a return address as its difference from that of the address before.
// No two addresses are alike, but nearly all the differences are, so gzip makes the program a twentieth smaller.
// Bytes that only look like an address come to no harm, since they still look like one and are changed back.
func withRelativeAddresses(module []byte) []byte {
	changed := slices.Clone(module)
	var previous [addressBytes]byte
	for at := 0; at+storingBytes <= len(changed); at++ {
		if !storesAddress(changed[at : at+storingBytes]) {
			continue
		}
		address := changed[at+1:][:addressBytes]
		for i, b := range address {
			address[i] = b&moreFollow | (b-previous[i])&sevenBits
			previous[i] = b
		}
		at += storingBytes - 1
	}
	return changed
}

func storesAddress(code []byte) bool {
	if code[0] != constantI64 || string(code[1+addressBytes:]) != storeI64 {
		return false
	}
	return code[1]&code[2]&code[3]&code[4]&moreFollow != 0 && code[addressBytes]&moreFollow == 0
}
