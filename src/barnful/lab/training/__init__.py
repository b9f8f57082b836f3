"""Trains the networks of `strong` by self-play."""
