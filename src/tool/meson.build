tool = executable(
  'kyebox-tool',
  'inspect.c',
  'main.c',
  'sets.c',
  'tool.c',
  dependencies: games,
  install: true,
)
