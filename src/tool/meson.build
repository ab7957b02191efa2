tool = executable(
  'kyebox-tool',
  'inspect.c',
  'main.c',
  'map.c',
  'output.c',
  'sets.c',
  'solve.c',
  'thumbnail.c',
  'tool.c',
  'verify.c',
  dependencies: [games, map],
  install: true,
)
