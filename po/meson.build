translations = i18n.gettext('kyebox', preset: 'glib')[0]
