<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kyebox">
  <schema id="io.github.kyebox.Kyebox" path="/io/github/kyebox/Kyebox/">
    <key name="classic-theme" type="b">
      <default>true</default>
      <summary>Use the classic look, and not the desktop's theme</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Rule the board into squares</summary>
    </key>
    <key name="name-pieces" type="b">
      <default>true</default>
      <summary>Name the piece under the pointer</summary>
    </key>
    <key name="show-toolbox" type="b">
      <default>true</default>
      <summary>Show the toolbox while editing</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files opened last, newest first</summary>
    </key>
  </schema>
</schemalist>
