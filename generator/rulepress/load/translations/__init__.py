"""Editions: the same model, with its texts replaced from a catalogue or from a sheet's columns."""
