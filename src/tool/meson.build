tool = executable(
  'kyebox-tool',
  'inspect.c',
  'main.c',
  'tool.c',
  dependencies: games,
  install: true,
)
