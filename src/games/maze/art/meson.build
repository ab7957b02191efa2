maze_art_sources = files(
  'cabinet.c',
  'cloaks.c',
  'dormouse.c',
  'food.c',
  'lettering.c',
  'paint.c',
  'signs.c',
  'walls.c',
)
