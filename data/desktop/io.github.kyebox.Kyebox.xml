<?xml version="1.0" encoding="UTF-8"?>
<!-- A glob matches in either letter case, so these find DOS's LEVELS.KYE too. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-kye">
    <comment>Kye levels</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="io.github.kyebox.Kyebox"/>
    <glob pattern="*.kye"/>
  </mime-type>
  <mime-type type="application/x-bombz">
    <comment>Bombz level</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="io.github.kyebox.Kyebox"/>
    <glob pattern="*.bombz"/>
  </mime-type>
  <mime-type type="application/x-kyebox-maze">
    <comment>Maze chase map</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="io.github.kyebox.Kyebox"/>
    <glob pattern="*.maze"/>
  </mime-type>
  <mime-type type="application/x-kyebox-quest">
    <comment>Quest story</comment>
    <sub-class-of type="text/plain"/>
    <generic-icon name="io.github.kyebox.Kyebox"/>
    <glob pattern="*.quest"/>
    <magic><match type="string" offset="0" value="kyebox-quest "/></magic>
  </mime-type>
</mime-info>
