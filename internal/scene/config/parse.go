package config

import (
	"errors"
	"math"
	"slices"
	"strings"

	"glassnet/internal/number"
	"glassnet/internal/usertext"
	"glassnet/internal/words"
)

// maxIDLength limits a control's id in `hide`.
const maxIDLength = 64

// errNotAllowed never reaches the user: [Setting.Set] says instead what is allowed.
var errNotAllowed = errors.New("the value is not allowed")

// Set parses text into the setting's field. After an error the field holds nothing of use.
func (s *Setting) Set(settings *Settings, text string) error {
	return s.setCalled(s.Name, settings, text)
}

// Check returns the error that [Setting.Set] would, but calls the setting by its label on the screen.
func (s *Setting) Check(label, text string) error {
	return s.setCalled(label, &Settings{}, text)
}

func (s *Setting) setCalled(name string, settings *Settings, text string) error {
	err := s.parseInto(s.field(settings), usertext.Fold(text))
	if number.IsAmbiguous(err) {
		return words.Errorf("scene.in-key", name, err)
	}
	if err != nil {
		return s.refuseCalled(name, text)
	}
	return nil
}

// Refuse is the error for a value that the setting does not take.
func (s *Setting) Refuse(text string) error {
	return s.refuseCalled(s.Name, text)
}

func (s *Setting) refuseCalled(name, text string) error {
	return words.Errorf("scene.bad-setting", name, usertext.Quote(text), s.Allowed())
}

func (s *Setting) parseInto(field any, text string) (err error) {
	switch value := field.(type) {
	case chosen:
		var choice string
		choice, err = s.parseChoice(text)
		value.choose(slices.Index(s.Choices, choice))
	case *string:
		*value, err = s.parseChoice(text)
	case *[]string:
		*value, err = s.parseNames(text)
	case *bool:
		*value, err = parseBool(text)
	case *int:
		var whole int64
		whole, err = s.parseWhole(text)
		*value = int(whole)
	case *int64:
		*value, err = s.parseWhole(text)
	case *float32:
		*value, err = s.parseNumber(text)
	case *[]int:
		*value, err = s.parseWidths(text)
	case *Speed:
		*value, err = s.parseSpeed(text)
	case *Window:
		*value, err = s.parseWindow(text)
	case *WhatIf:
		*value, err = s.parseWhatIf(text)
	}
	return err
}

func (s *Setting) parseChoice(text string) (string, error) {
	choice := strings.ReplaceAll(usertext.Key(text), " ", "-")
	if s.Name == "lang" {
		choice, _, _ = strings.Cut(choice, "-") // zh-CN is zh.
	}
	if !slices.Contains(s.Choices, choice) {
		return "", errNotAllowed
	}
	return choice, nil
}

// parseNames reads a list, and keeps the first of each name.
func (s *Setting) parseNames(text string) ([]string, error) {
	items := usertext.List(text)
	if len(items) < int(s.Min) || len(items) > usertext.MaxListItems {
		return nil, errNotAllowed
	}
	var names []string
	for _, item := range items {
		name, err := s.parseName(item)
		if err != nil {
			return nil, err
		}
		if !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names, nil
}

func (s *Setting) parseName(text string) (string, error) {
	if s.Kind == KindChoices {
		return s.parseChoice(text)
	}
	if len(text) > maxIDLength || !usertext.IsName(text) {
		return "", errNotAllowed
	}
	return text, nil
}

func parseBool(text string) (bool, error) {
	value, ok := usertext.Bool(text)
	if !ok {
		return false, errNotAllowed
	}
	return value, nil
}

func (s *Setting) parseWhole(text string) (int64, error) {
	value, err := number.Parse(text)
	if err != nil {
		return 0, err
	}
	if value != math.Trunc(value) || value < s.Min || value > s.Max {
		return 0, errNotAllowed
	}
	return int64(value), nil
}

func (s *Setting) parseNumber(text string) (float32, error) {
	parse := number.ParseFraction
	if s.Percent {
		parse = number.ParsePercent
	}
	value, err := parse(text)
	if err != nil {
		return 0, err
	}
	if value < float32(s.Min) || value > float32(s.Max) || s.AboveMin && value == float32(s.Min) {
		return 0, errNotAllowed
	}
	return value, nil
}

func (s *Setting) parseWidths(text string) ([]int, error) {
	if text == "none" {
		return nil, nil
	}
	items := usertext.List(text)
	if len(items) > MaxLayers {
		return nil, errNotAllowed
	}
	var widths []int
	for _, item := range items {
		width, err := s.parseWhole(item)
		if err != nil {
			return nil, err
		}
		widths = append(widths, int(width))
	}
	return widths, nil
}

func (s *Setting) parseSpeed(text string) (Speed, error) {
	switch text {
	case "point":
		return SpeedPoint, nil
	case "max":
		return SpeedMax, nil
	}
	epochsASecond, err := s.parseNumber(text)
	return Speed(epochsASecond), err
}

func (s *Setting) parseWindow(text string) (Window, error) {
	items := usertext.List(text)
	if len(items) != 3 {
		return Window{}, errNotAllowed
	}
	pan := Setting{Min: -MaxPan, Max: MaxPan}
	x, xErr := pan.parseNumber(items[0])
	y, yErr := pan.parseNumber(items[1])
	zoom, zoomErr := s.parseNumber(items[2])
	return Window{X: x, Y: y, Zoom: zoom}, errors.Join(xErr, yErr, zoomErr)
}
