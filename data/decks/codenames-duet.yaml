# The co-operative word game for two.
cardgen: 1
extends: codenames
layout: duet
