pen = declare_dependency(
  link_with: static_library('pen', 'finishes.c', 'shapes.c', 'common-sprites.c', dependencies: [core, cairo, maths]),
  dependencies: [core, cairo, maths],
)
