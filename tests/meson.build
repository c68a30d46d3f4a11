with_display = find_program('support/with-display')
# Debian's own Python is the one that has pyatspi.
python = find_program('/usr/bin/python3', 'python3')

test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'SW_SOURCE_ROOT': meson.project_source_root(),
  'SW_BUILD_ROOT': meson.project_build_root(),
  'SW_SANITIZERS': get_option('b_sanitize'),
  'PYTHONPATH': meson.current_source_dir() / 'support',
  'PYTHONDONTWRITEBYTECODE': '1',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'G_DEBUG': 'fatal-warnings',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'suppressions=@0@/support/leaks.supp:print_suppressions=0'.format(
    meson.current_source_dir()),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
})

accessible_fixes = shared_module('accessible-fixes', 'e2e/preload/accessible-fixes.c',
                                 dependencies: gtk_dep)
if gtk_dep.version().version_compare('>= 4.10')
  test_env.set('SW_PRELOAD', accessible_fixes.full_path())
endif

support_sources = files(
  'support/campaign.c',
  'support/classic-games.c',
  'support/documents.c',
  'support/level-families.c',
  'support/maps.c',
  'support/meadow-games.c',
  'support/pixels.c',
  'support/profile.c',
  'support/random-levels.c',
  'support/reference-search.c',
  'support/scratch.c',
  'support/staged-game.c',
)

support_uses = [declare_dependency(include_directories: '.'), model_dep, render_dep]

support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: support_uses),
  dependencies: support_uses,
)

# Programs that need no display.
plain_tests = [
  'arcade/test-autopilot.c',
  'arcade/test-classic-rules.c',
  'arcade/test-meadow-rules.c',
  'core/test-attempt.c',
  'core/test-level.c',
  'core/test-random.c',
  'core/test-route.c',
  'core/test-rules.c',
  'core/test-stars.c',
  'design/test-campaign.c',
  'design/test-check.c',
  'design/test-generator.c',
  'design/test-searches.c',
  'design/test-suggest.c',
  'design/test-transform.c',
  'formats/test-classic-replay.c',
  'formats/test-document.c',
  'formats/test-json.c',
  'formats/test-level.c',
  'formats/test-map.c',
  'formats/test-meadow-save.c',
  'formats/test-replay.c',
  'formats/test-text.c',
  'model/test-arcade-score-parts.c',
  'model/test-classic-game.c',
  'model/test-classic-session.c',
  'model/test-draft.c',
  'model/test-drafts.c',
  'model/test-game.c',
  'model/test-generated.c',
  'model/test-judge.c',
  'model/test-kills.c',
  'model/test-meadow-keeper.c',
  'model/test-meadow-session.c',
  'model/test-playback.c',
  'model/test-progress.c',
  'model/test-review.c',
  'model/test-saved-profile.c',
  'model/test-shelf.c',
  'model/test-sounds.c',
  'model/test-store.c',
  'model/test-stroke.c',
  'render/test-meadow-top-down.c',
  'render/test-motion.c',
  'render/test-picture.c',
  'render/test-tiles.c',
  'solver/test-analysis.c',
  'solver/test-exactness.c',
  'solver/test-hint.c',
  'solver/test-limits.c',
  'solver/test-obstacles.c',
  'solver/test-parts.c',
  'solver/test-reasons.c',
  'solver/test-signature.c',
]

# Programs that open widgets, each on a display of its own.
display_tests = [
  'app/test-library.c',
  'app/test-pack-undo.c',
  'widgets/test-board.c',
  'widgets/test-card-grid.c',
  'widgets/test-tile-box.c',
]

# Scripts that drive the command line or check the project's files.
plain_scripts = [
  'cli/test_analyze.py',
  'cli/test_check.py',
  'cli/test_convert.py',
  'cli/test_generate.py',
  'cli/test_render.py',
  'cli/test_solve.py',
  'cli/test_usage.py',
  'project/test_desktop_files.py',
  'project/test_layers.py',
  'project/test_translations.py',
]

# Scripts that play the real window with real keys and clicks.
display_scripts = [
  'e2e/test_accessibility.py',
  'e2e/test_analysis.py',
  'e2e/test_browser.py',
  'e2e/test_classic.py',
  'e2e/test_editor.py',
  'e2e/test_generated.py',
  'e2e/test_installed.py',
  'e2e/test_keys.py',
  'e2e/test_languages.py',
  'e2e/test_large_text.py',
  'e2e/test_meadow.py',
  'e2e/test_monkey.py',
  'e2e/test_nothing_lost.py',
  'e2e/test_open.py',
  'e2e/test_packs.py',
  'e2e/test_pad.py',
  'e2e/test_play.py',
  'e2e/test_preferences.py',
  'e2e/test_replays.py',
  'e2e/test_scores.py',
  'e2e/test_small_window.py',
  'e2e/test_toasts.py',
]

gui_dep = get_variable('app_dep', widgets_dep)

# Mesa's driver leaks as it is unloaded, and no widget test needs it.
widget_env = test_env
if gtk_dep.version().version_compare('>= 4.16')
  widget_env.set('GDK_DISABLE', 'gl')
else
  widget_env.set('GDK_DEBUG', 'gl-disable')
endif

foreach path : plain_tests + display_tests
  name = path.replace('/test-', '-').split('.')[0]
  suite = path.split('/')[0]
  if path in plain_tests
    program = executable(name, path, dependencies: support_dep, build_by_default: false)
    test(name, program, suite: suite, env: test_env, timeout: 300)
  else
    program = executable(name, path, dependencies: [support_dep, gui_dep], build_by_default: false)
    test(name, with_display, args: program, suite: suite, env: widget_env, timeout: 300)
  endif
endforeach

foreach path : plain_scripts + display_scripts
  name = path.replace('/test_', '-').replace('_', '-').split('.')[0]
  suite = path.split('/')[0]
  if path in plain_scripts
    test(name, python, args: files(path), suite: suite, env: test_env, depends: cli, timeout: 300)
  else
    test(name, with_display, args: [python.full_path(), files(path)], suite: suite, env: test_env,
         depends: [game, cli, accessible_fixes], timeout: 600)
  endif
endforeach

subdir('fuzz')
subdir('bench')
