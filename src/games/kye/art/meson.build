kye_art_sources = files(
  'beasts.c',
  'blocks.c',
  'fixtures.c',
  'movers.c',
  'paint.c',
  'player.c',
  'walls.c',
)
