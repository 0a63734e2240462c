//go:build !js

package main

import (
	"os/exec"
	"strconv"
	"strings"
	"time"
)

const (
	sweepSettings = "--data moons --layers 16,16 --optimizer adam --rate 0.01 --penalty l2 --epochs 2000 --json"
	sweepRepeats  = 5
)

var sweepValues = []string{"0", "0.001", "0.01", "0.1"}

// commandSeconds returns how long the command line takes over some commands, one after another.
func commandSeconds(commands ...string) measure {
	return func() float64 {
		began := time.Now()
		for _, command := range commands {
			check(exec.Command("dist/glassnet", strings.Fields(command+" "+sweepSettings)...).Run())
		}
		return time.Since(began).Seconds()
	}
}

// sweeps times a sweep of 20 on one worker and on two, and the same runs as 20 commands.
func sweeps() {
	sweep := "sweep --vary penalty-rate=" + strings.Join(sweepValues, "/") + " --repeats " + strconv.Itoa(sweepRepeats)
	var alone []string
	for _, value := range sweepValues {
		for repeat := range sweepRepeats {
			alone = append(alone, "train --penalty-rate "+value+" --draw "+strconv.Itoa(repeat))
		}
	}
	seconds := medians(*rounds, commandSeconds(sweep+" --jobs 1"), commandSeconds(sweep+" --jobs 2"), commandSeconds(alone...))
	one, two, separate := seconds[0], seconds[1], seconds[2]
	printRow("A sweep of 20 on two workers", threeDigits(two)+" s", "one worker "+threeDigits(one)+" s",
		threeDigits(one/two)+"×", target("1.7×", one/two >= 1.7))
	printRow("A sweep of 20 on one worker", threeDigits(one)+" s", "its runs alone "+threeDigits(separate)+" s",
		threeDigits(one/separate)+"×", target("at most 1.1×", one/separate <= 1.1))
}
