package lesson

var secondPart = [][]func(*student){}
