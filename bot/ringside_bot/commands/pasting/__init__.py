"""Game chat that a referee has pasted: which lines are new, and what they do in each ring."""
