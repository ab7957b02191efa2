i18n.gettext('kyebox', preset: 'glib')
