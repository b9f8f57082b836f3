"""A game with people around it: seats, turns, pauses and grab rounds. It is told the time and never sleeps."""
