"""The kinds of sitting. Each owns its address, its title, its store and what follows its end."""
