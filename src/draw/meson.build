draw_dependencies = [core, cairo, maths]

draw_library = static_library(
  'draw',
  'painter.c',
  dependencies: draw_dependencies,
)
draw = declare_dependency(link_with: draw_library, dependencies: draw_dependencies)

# Apart, since only maps and the typeface need Pango.
map_dependencies = [
  draw,
  dependency('fontconfig', include_type: 'system'),
  dependency('pangocairo', include_type: 'system'),
]

map_library = static_library(
  'map',
  'map/arrangement.c',
  'map/board.c',
  'map/booklet.c',
  'map/contents.c',
  'map/cover.c',
  'map/export.c',
  'map/further-hints.c',
  'map/heading.c',
  'map/joins.c',
  'map/legend.c',
  'map/links.c',
  'map/map.c',
  'map/pages.c',
  'map/panel.c',
  'map/picture.c',
  'map/pieces.c',
  'map/poster.c',
  'map/route.c',
  'map/text.c',
  'map/title.c',
  'map/walkthrough-badges.c',
  'map/walkthrough-key.c',
  'map/walkthrough-snapshot.c',
  'map/walkthrough.c',
  'map/wins.c',
  'typeface.c',
  dependencies: map_dependencies,
)
map = declare_dependency(link_with: map_library, dependencies: map_dependencies)
