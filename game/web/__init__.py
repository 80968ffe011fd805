"""The views, and what they prepare for the templates. Each folder is one screen."""
