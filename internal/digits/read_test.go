package digits

import (
	"bytes"
	"crypto/md5"
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"

	"glassnet/assets"
	"glassnet/internal/data"
	"glassnet/internal/unzip"
	"glassnet/internal/words"
)

func idx(body int, sizes ...uint32) []byte {
	content := []byte{0, 0, 8, byte(len(sizes))}
	for _, size := range sizes {
		content = binary.BigEndian.AppendUint32(content, size)
	}
	return append(content, make([]byte, body)...)
}

func keyOf(err error) string {
	if worded, is := errors.AsType[*words.Error](err); is {
		return worded.Key
	}
	return fmt.Sprint(err)
}

func TestTheShippedFilesAreMNIST(t *testing.T) {
	for i, sum := range []string{
		"a25bea736e30d166cdddb491f175f624", "27ae3e4e09519cfbb04c329615203637",
		"2646ac647ad5339dbf082846283269ea", "6bbc9ace898e44ae57da46a324031adb",
	} {
		content, err := unzip.File(assets.Fetched, Files[i])
		if got := fmt.Sprintf("%x", md5.Sum(content)); err != nil || got != sum || len(content) != FileSizes[i] {
			t.Errorf("%s: %v, %s, %d bytes", Files[i], err, got, len(content))
		}
	}
}

func TestBadFilesAreRefusedByTheirCause(t *testing.T) {
	row := "3" + strings.Repeat(",0", data.ImagePixels) + "\n"
	for wanted, content := range map[string][]byte{
		"digits.cut-header": idx(0, 2, 28, 28)[:9], "digits.cut-short": idx(1000, 2, 28, 28),
		"digits.too-long":   idx(3, 2),
		"digits.image-size": idx(2048, 2, 32, 32), "digits.count": idx(0, 1<<31, 28, 28), "digits.idx-kind": idx(4, 2, 2),
		"digits.labels": append(idx(0, 65), "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ+-*"...), "digits.bad-row": []byte(row + row[:900]),
	} {
		if _, err := Read("file", content); keyOf(err) != wanted {
			t.Errorf("got %v, want %s", err, wanted)
		}
	}
}

func TestEverydaySpellingsOfACSVReadAlike(t *testing.T) {
	clean := "7" + strings.Repeat(",0", 783) + ",255\n2,9" + strings.Repeat(",0", 783) + "\n"
	wanted, _ := Read("", []byte(clean))
	if wanted.Count != 2 || wanted.Labels[1] != 2 || wanted.Pixels[783] != 255 || wanted.Pixels[784] != 9 {
		t.Fatalf("got %d images with labels %v", wanted.Count, wanted.Labels)
	}
	for _, text := range []string{
		strings.ReplaceAll(clean, ",", ";"), strings.ReplaceAll(clean, ",", "\t"),
		strings.ReplaceAll(clean, "\n", "\r\n\r\n"),
		"\ufeffMy digits\nlabel" + strings.Repeat(",pixel", 784) + "\n" + clean,
		strings.ReplaceAll(clean, "255", "2.55e+02"),
	} {
		got, err := Read("", []byte(text))
		if err != nil || got == nil || !bytes.Equal(got.Pixels, wanted.Pixels) || !bytes.Equal(got.Labels, wanted.Labels) {
			t.Errorf("%.30q: %v", text, err)
		}
	}
	if part, err := Read("", []byte("x,y,label\n1,2,0\n")); part != nil || err != nil {
		t.Errorf("an ordinary table gave %v, %v", part, err)
	}
}

func TestFilesJoinInAnyOrderAndMustMatch(t *testing.T) {
	var c Collection
	add := func(name string, content []byte) error {
		part, err := Read(name, content)
		if err == nil {
			c, err = c.With(part)
		}
		return err
	}
	_ = add("train-labels", idx(12, 12))
	if _, err := c.Set(); keyOf(err) != "digits.needs-images" {
		t.Errorf("labels alone: %v", err)
	}
	if err := add("train-images", idx(11*784, 11, 28, 28)); keyOf(err) != "digits.mismatch" {
		t.Errorf("11 images for 12 labels: %v", err)
	}
	_ = add("train-images", idx(12*784, 12, 28, 28))
	if set, err := c.Set(); err != nil || FirstTest(set) != 10 || set.Len() != 12 {
		t.Errorf("without test files: %v", err)
	}
	_ = add("t10k-images", idx(784, 1, 28, 28))
	_ = add("t10k-labels", idx(1, 1))
	if set, err := c.Set(); err != nil || FirstTest(set) != 12 || set.Len() != 13 {
		t.Errorf("with test files: %v", err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(idx(784, 1, 28, 28))
	f.Add([]byte("1" + strings.Repeat(",2", 784)))
	f.Fuzz(func(t *testing.T, content []byte) {
		if part, _ := Read("", content); part != nil && part.Pixels != nil && len(part.Pixels) != part.Count*data.ImagePixels {
			t.Fatalf("%d pixels for %d images", len(part.Pixels), part.Count)
		}
	})
}
