import sys
from pathlib import Path

from scripts.pictures import bingo, cards, galleries, own_game, printing, studio, teachers

folder = Path(sys.argv[1])
folder.mkdir(parents=True, exist_ok=True)
for module in (bingo, cards, galleries, own_game, printing, studio, teachers):
    module.draw(folder)
print(f"Drew {len(list(folder.iterdir()))} pictures in {folder}")
