bombz_art_sources = files(
  'paint.c',
)
