<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kyebox/Kyebox">
    <file>alert.ui</file>
    <file>deadlock-bar.ui</file>
    <file>front-door.ui</file>
    <file>game-tile.ui</file>
    <file>help.ui</file>
    <file>level-page.ui</file>
    <file>level-browser.ui</file>
    <file>level-menu.ui</file>
    <file>map-dialog.ui</file>
    <file>menus.ui</file>
    <file>overview.ui</file>
    <file>preferences.ui</file>
    <file>property-list.ui</file>
    <file>replay-bar.ui</file>
    <file>result-card.ui</file>
    <file>scrapbook.ui</file>
    <file>stage.ui</file>
    <file>statistics.ui</file>
    <file>status-bar.ui</file>
    <file>review-bar.ui</file>
    <file>strip.ui</file>
    <file>toolbox.ui</file>
    <file>window.ui</file>
  </gresource>
</gresources>
