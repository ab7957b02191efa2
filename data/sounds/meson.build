# Each bank is a Python file here. A new game adds its own.
sound_banks = {
  'bombz': [
    'bombz-blast', 'bombz-dig', 'bombz-light', 'bombz-match', 'bombz-pip', 'bombz-push',
    'bombz-time-up',
  ],
  'common': ['click', 'draw', 'erase', 'lost', 'paste', 'redo', 'save', 'undo', 'won'],
  'kye': ['kye-diamond', 'kye-hurt', 'kye-push', 'kye-soft-block', 'kye-swallowed'],
  'maze': [
    'maze-cloak', 'maze-death', 'maze-even-dot', 'maze-extra-life', 'maze-go', 'maze-odd-dot',
    'maze-offer', 'maze-pill', 'maze-prize',
  ],
  'quest': [
    'quest-bell', 'quest-bird', 'quest-chime', 'quest-creak', 'quest-given', 'quest-knock',
    'quest-magic', 'quest-rumble', 'quest-said', 'quest-splash', 'quest-taken',
  ],
}

generate_sounds = [find_program('python3'), '-B', files('generate.py')]
sounds = []
foreach bank, names : sound_banks
  outputs = []
  foreach name : names
    outputs += name + '.wav'
  endforeach
  sounds += custom_target(
    bank + '-sounds',
    command: [generate_sounds, bank, '@OUTPUT@'],
    depend_files: [bank + '.py', 'synth.py'],
    output: outputs,
    install: get_option('app'),
    install_dir: get_option('datadir') / 'kyebox' / 'sounds',
  )
endforeach
