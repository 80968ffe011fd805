"""How the game puts things into English: names, cards, rules, plays, stories and table talk."""
