<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kyebox/Kyebox/help">
    <file>C/bombz.txt</file>
    <file>C/general.txt</file>
    <file>C/kye.txt</file>
    <file>C/maze.txt</file>
    <file>C/quest.txt</file>
    <file>de/bombz.txt</file>
    <file>de/general.txt</file>
    <file>de/kye.txt</file>
    <file>de/maze.txt</file>
    <file>de/quest.txt</file>
  </gresource>
</gresources>
