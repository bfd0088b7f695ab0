# letterpress, with a skull in place of its flower, and pawns that sit on barrels (pawn.svg).
cardgen: 1
extends: letterpress
icons: {emblem: skull}
