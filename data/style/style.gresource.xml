<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- GTK looks here for the theme called "Kyebox" before it looks on disk. -->
  <gresource prefix="/org/gtk/libgtk/theme/Kyebox">
    <file alias="gtk.css">classic/gtk.css</file>
    <file alias="gtk-dark.css">classic/gtk.css</file> <!-- or a dark preference drops the theme -->
    <file alias="text.css">classic/text.css</file>
    <file alias="controls.css">classic/controls.css</file>
    <file alias="views.css">classic/views.css</file>
    <file alias="menus.css">classic/menus.css</file>
    <file alias="windows.css">classic/windows.css</file>
    <file alias="dialogs.css">classic/dialogs.css</file>
    <file alias="kyebox.css">classic/kyebox.css</file>
  </gresource>
  <gresource prefix="/io/github/kyebox/Kyebox">
    <file>layout.css</file>
    <file alias="type.css">classic/type.css</file>
  </gresource>
</gresources>
