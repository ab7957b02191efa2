maze_art_sources = files(
  'cloaks.c',
  'dormouse.c',
  'food.c',
  'paint.c',
  'signs.c',
  'walls.c',
)
