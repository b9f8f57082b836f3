"""A game with people around it: seats, turns, pauses and grabs. It is told the time and never sleeps."""
