//go:build !js

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strconv"
	"strings"
	"time"

	"golang.org/x/sys/cpu"

	"glassnet/internal/lab"
	"glassnet/internal/scene"
)

// train returns the command line's samples a second.
func train(kernel, flags string) measure {
	return func() float64 {
		command := exec.Command("dist/glassnet", append([]string{"train", "--json"}, strings.Fields(flags)...)...)
		command.Env = append(os.Environ(), "GLASSNET_KERNEL="+kernel)
		var status lab.Status
		check(json.Unmarshal(must(command.Output()), &status))
		return status.SamplesPerSecond
	}
}

// peerEnvironment gives a peer one thread, as Glassnet has, and OpenBLAS's best kernels for the processor.
// They are named because OpenBLAS takes its oldest ones on a processor that is newer than itself.
func peerEnvironment() []string {
	environment := []string{"OPENBLAS_NUM_THREADS=1", "OMP_NUM_THREADS=1"}
	switch {
	case cpu.X86.HasAVX512VL:
		return append(environment, "OPENBLAS_CORETYPE=SkylakeX")
	case cpu.X86.HasAVX2:
		return append(environment, "OPENBLAS_CORETYPE=Haswell")
	}
	return environment
}

// python runs a job of peers.py.
func python(args ...string) measure {
	return func() float64 {
		command := exec.Command("/usr/bin/python3", append([]string{"internal/bench/peers/peers.py"}, args...)...)
		command.Env = peerEnvironment()
		command.Stderr = os.Stderr
		output := string(must(command.Output()))
		return must(strconv.ParseFloat(strings.TrimSpace(output), 64))
	}
}

func nativeClassic() {
	rates := medians(*rounds, train("", "--data digits --preset classic --layers 200 --epochs 1"), python("classic"))
	faster("Native, 784-200-10, `classic`", rates[0], "NumPy", rates[1], 8)
}

func nativeKernels() {
	const (
		small = "--data circle --samples 500 --test 0 --output tanh --layers 32,32 --rate 0.03 --epochs "
		large = "--data digits --scale unit --layers 100 --rate 0.03 --epochs 1"
	)
	rates := medians(*rounds, train("", small+"3000"), train("plain", small+"200"))
	faster("Native, 2-32-32-1", rates[0], "plain loops", rates[1], 8)
	rates = medians(fewRounds(), train("", large), train("plain", large), python("peak"))
	faster("Native, 784-100-10", rates[0], "plain loops", rates[1], 8)

	// A weight is multiplied and added on the way forward and in the update, and the second layer's on the way back too.
	gigaflops := rates[0] * (4*784*100 + 6*100*10) / 1e9
	peak := rates[2]
	printRow("Share of the peak, native 784-100-10", threeDigits(gigaflops)+" GFLOP/s", "OpenBLAS "+threeDigits(peak)+" GFLOP/s",
		fmt.Sprintf("%.0f%%", 100*gigaflops/peak), "")
}

// trainFor trains a lab as the command line does.
func trainFor(l *lab.Lab, epochs int) {
	check(l.Apply(lab.TrainFor{Epochs: epochs}))
	for l.Playing() {
		l.Work(time.Now(), time.Second)
	}
}

// timed trains the default scene, and returns the seconds taken and the megabytes then in use.
func timed(samples, epochs int) (seconds, megabytes float64) {
	began := time.Now()
	l := lab.New(must(scene.New(scene.Change{Name: "samples", Value: strconv.Itoa(samples)})))
	trainFor(l, epochs)
	seconds = time.Since(began).Seconds()
	var memory runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&memory)
	runtime.KeepAlive(l)
	return seconds, float64(memory.HeapAlloc) / 1e6
}

func scaling() {
	seconds := func(samples, epochs int) measure {
		return func() float64 {
			taken, _ := timed(samples, epochs)
			return taken
		}
	}
	times := medians(fewRounds(), seconds(2000, 1000), seconds(20_000, 1000), seconds(2000, 10_000))
	atMost("Time for ten times the points", times[1]/times[0], 12, "×")
	atMost("Time for ten times the epochs", times[2]/times[0], 12, "×")
	_, early := timed(300, 10_000)
	_, late := timed(300, 100_000)
	atMost("Memory after ten times the epochs", late/early, 1.1, "×")
}
