subdir('art')

bombz_library = static_library(
  'bombz',
  'bombz.c',
  'burning.c',
  'editing.c',
  'format.c',
  'items.c',
  'pusher.c',
  'repair.c',
  'rules.c',
  'things.c',
  'view.c',
  bombz_art_sources,
  dependencies: pen,
)
