"""Dialog state, values and policy. Pure: no I/O and no torch."""
