<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/kyebox/Kyebox/levels">
    <file>bombz/short-fuses/01-strike-a-light.bombz</file>
    <file>bombz/short-fuses.wins</file>
    <file>bombz/template.bombz</file>
    <file>kye/clockwork.kye</file>
    <file>kye/clockwork.wins</file>
    <file>kye/first-steps.kye</file>
    <file>kye/first-steps.wins</file>
    <file>kye/head-scratchers.kye</file>
    <file>kye/head-scratchers.wins</file>
    <file>kye/playground.kye</file>
    <file>kye/playground.wins</file>
    <file>kye/template.kye</file>
    <file>maze/night-rounds/01-packman.maze</file>
    <file>maze/night-rounds/02-pinwheel.maze</file>
    <file>maze/night-rounds/03-four-corners.maze</file>
    <file>maze/night-rounds/04-ripples.maze</file>
    <file>maze/night-rounds/05-moth.maze</file>
    <file>maze/night-rounds/06-haunted-house.maze</file>
    <file>maze/night-rounds.wins</file>
    <file>maze/template.maze</file>
  </gresource>
</gresources>
