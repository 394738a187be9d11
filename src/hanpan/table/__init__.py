"""One table's life as plain logic: seats, moves, clocks and votes. No I/O; time and chance are arguments."""
