"""What any game is: the contract that a game fulfils, and the positions, views and moves built on it."""
