"""Bots that users write: finding one, judging its answers, and keeping it in a process of its own."""
