subdir('art')

bombz_library = static_library(
  'bombz',
  'bombz.c',
  'burning.c',
  'editing.c',
  'faults.c',
  'format.c',
  'items.c',
  'particles.c',
  'pusher.c',
  'repair.c',
  'rules.c',
  'steering.c',
  'things.c',
  'view.c',
  bombz_art_sources,
  dependencies: pen,
)
