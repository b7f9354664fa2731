"""Fight nights: sign-up, the card, how results move it on, and the weekly schedule."""
