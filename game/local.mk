# The wall game.
