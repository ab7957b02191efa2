kye_art_sources = files(
  'beasts.c',
  'blocks.c',
  'finishes.c',
  'fixtures.c',
  'movers.c',
  'paint.c',
  'player.c',
  'shapes.c',
  'walls.c',
)
