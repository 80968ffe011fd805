"""Template context. What is shown during a hand is built from the player's `SeatView` alone."""
