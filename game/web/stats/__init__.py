"""Stats. The browser works out the figures, in static/js/progress/."""
