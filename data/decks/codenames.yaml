# The word game. With no `words`, it takes the 400 bundled words of its language.
cardgen: 1
game: codenames
layout: classic
