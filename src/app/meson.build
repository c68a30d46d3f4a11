app_sources = files(
  'analysis/analysis-page.c',
  'analysis/banner.c',
  'analysis/commands.c',
  'analysis/line-row.c',
  'analysis/marks.c',
  'analysis/panel.c',
  'analysis/stage.c',
  'analysis/summary.c',
  'analysis/verdict.c',
  'appearance.c',
  'application.c',
  'classic/classic-page.c',
  'classic/options-popover.c',
  'classic/panel.c',
  'classic/reports.c',
  'classic/score-row.c',
  'classic/stage.c',
  'dialogs.c',
  'help-page.c',
  'home-page.c',
  'keyboard.c',
  'keys.c',
  'navigator.c',
  'opener.c',
  'page.c',
  'pages.c',
  'play/panel.c',
  'play/play-page.c',
  'play/reports.c',
  'play/stage.c',
  'preferences.c',
  'replay/panel.c',
  'replay/replay-page.c',
  'replay/sharing.c',
  'replay/transport-keys.c',
  'replays/replays-page.c',
  'replays/row.c',
  'shortcuts.c',
  'window.c',
)

app_uses = [widgets_dep]

# Linked whole, because the resources register themselves and nothing refers to them.
app_dep = declare_dependency(
  link_whole: static_library('app', app_sources, ui_resources, icon_resources, level_resources,
                             dependencies: app_uses),
  dependencies: app_uses,
)

executable('snakewise', 'main.c', dependencies: app_dep, install: true)
