help_resources = gnome.compile_resources('help-resources', 'help.gresource.xml', c_name: 'help')
