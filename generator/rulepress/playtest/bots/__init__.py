"""Players for simulated games. Each knows only what its seat has seen."""
