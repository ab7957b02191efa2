<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="kyebox">
  <schema id="io.github.kyebox.Kyebox" path="/io/github/kyebox/Kyebox/">
    <key name="classic-theme" type="b">
      <default>true</default>
      <summary>Use the classic look, and not the desktop's theme</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sounds</summary>
    </key>
    <key name="volume" type="d">
      <range min="0" max="1"/>
      <default>0.7</default>
      <summary>How loud the sounds are</summary>
    </key>
    <key name="speed" type="i">
      <range min="50" max="200"/>
      <default>100</default>
      <summary>The game's speed, as a percentage</summary>
    </key>
    <key name="step-mode" type="b">
      <default>false</default>
      <summary>Move the world only when the player moves</summary>
    </key>
    <key name="options" type="a{ss}">
      <default>{}</default>
      <summary>The choices made for games' options, by GAME.OPTION</summary>
    </key>
    <key name="easiest-first" type="b">
      <default>false</default>
      <summary>Play a set's levels in order of how hard they have proved</summary>
    </key>
    <key name="particles" type="i">
      <range min="0" max="3"/>
      <default>2</default>
      <summary>How many particles explosions throw, from none to many</summary>
    </key>
    <key name="keys" type="a{su}">
      <default>{}</default>
      <summary>The key codes chosen for controls, where not the usual ones</summary>
    </key>
    <key name="gamepad-buttons" type="a{su}">
      <default>{}</default>
      <summary>The button codes chosen for a gamepad's roles, where not the usual ones</summary>
    </key>
    <key name="smooth-motion" type="b">
      <default>true</default>
      <summary>Let pieces glide between squares</summary>
    </key>
    <key name="black-and-white" type="b">
      <default>false</default>
      <summary>Draw the board in black and white</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The last window's size, or zeros to fit the board</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the last window was maximised</summary>
    </key>
    <key name="toolbox-position" type="s">
      <choices>
        <choice value="automatic"/>
        <choice value="floating"/>
        <choice value="docked"/>
      </choices>
      <default>'automatic'</default>
      <summary>Whether the toolbox floats; “automatic” is wherever it can be put beside its window</summary>
    </key>
    <key name="toolbox-place" type="m(ii)">
      <default>nothing</default>
      <summary>Where the toolbox was left, from its window's top left</summary>
    </key>
    <key name="brush" type="(ssbb)">
      <default>('pencil', '', false, false)</default>
      <summary>The editor's last tool, item and two mirrors</summary>
    </key>
    <key name="show-grid" type="b">
      <default>false</default>
      <summary>Rule the board into squares</summary>
    </key>
    <key name="show-insight" type="b">
      <default>false</default>
      <summary>Show what goes on unseen, in the games that can</summary>
    </key>
    <key name="player-name" type="s">
      <default>''</default>
      <summary>The name last given for a high score</summary>
    </key>
    <key name="name-pieces" type="b">
      <default>true</default>
      <summary>Name the piece under the pointer</summary>
    </key>
    <key name="notice-deadlocks" type="b">
      <default>true</default>
      <summary>Say when there is no way to win</summary>
    </key>
    <key name="show-toolbox" type="b">
      <default>true</default>
      <summary>Show the toolbox while editing</summary>
    </key>
    <key name="recent-files" type="as">
      <default>[]</default>
      <summary>The files opened last, newest first</summary>
    </key>
    <key name="map-levels" type="s">
      <choices>
        <choice value="current"/>
        <choice value="all"/>
        <choice value="range"/>
        <choice value="blank"/>
      </choices>
      <default>'current'</default>
      <summary>Which levels to print or export</summary>
    </key>
    <key name="map-per-page" type="i">
      <range min="1" max="6"/>
      <default>1</default>
      <summary>How many maps go on a page</summary>
    </key>
    <key name="map-black-and-white" type="b">
      <default>false</default>
      <summary>Draw maps in black and white</summary>
    </key>
    <key name="map-names" type="b">
      <default>true</default>
      <summary>Put the levels' names on maps</summary>
    </key>
    <key name="map-hints" type="b">
      <default>true</default>
      <summary>Put the levels' hints on maps</summary>
    </key>
    <key name="map-planes" type="b">
      <default>false</default>
      <summary>Add each room's hidden planes to maps</summary>
    </key>
    <key name="map-routes" type="b">
      <default>false</default>
      <summary>Draw a winning route on maps, where one is known</summary>
    </key>
    <key name="map-file" type="a{sv}">
      <default>{}</default>
      <summary>The file that map-levels and map-routes were chosen for, with its other choices</summary>
    </key>
    <key name="map-walkthroughs" type="b">
      <default>true</default>
      <summary>Put walkthroughs at the back of a book</summary>
    </key>
    <key name="map-booklet" type="b">
      <default>false</default>
      <summary>Order a book's pages for folding</summary>
    </key>
    <key name="map-poster-columns" type="i">
      <range min="1" max="10"/>
      <default>2</default>
      <summary>A poster's sheets across</summary>
    </key>
    <key name="map-poster-rows" type="i">
      <range min="1" max="10"/>
      <default>2</default>
      <summary>A poster's sheets down</summary>
    </key>
    <key name="map-square" type="i">
      <range min="4" max="128"/>
      <default>32</default>
      <summary>Pixels to a square, in a picture that is exported or copied</summary>
    </key>
    <key name="map-format" type="s">
      <choices>
        <choice value="pdf"/>
        <choice value="svg"/>
        <choice value="png"/>
      </choices>
      <default>'pdf'</default>
      <summary>The kind of file that maps are exported as</summary>
    </key>
    <key name="page-setup" type="a{sv}">
      <default>{}</default>
      <summary>The paper and its orientation</summary>
    </key>
    <key name="print-settings" type="a{sv}">
      <default>{}</default>
      <summary>The printer and its settings</summary>
    </key>
  </schema>
</schemalist>
