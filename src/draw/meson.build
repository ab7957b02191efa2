draw_dependencies = [core, cairo, maths]

draw_library = static_library(
  'draw',
  'painter.c',
  dependencies: draw_dependencies,
)
draw = declare_dependency(link_with: draw_library, dependencies: draw_dependencies)
