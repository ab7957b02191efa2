bombz_art_sources = files(
  'bombs.c',
  'fire.c',
  'ground.c',
  'metal.c',
  'paint.c',
  'pusher.c',
)
