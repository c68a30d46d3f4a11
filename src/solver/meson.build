solver_sources = files(
  'analysis/analysis.c',
  'analysis/choices.c',
  'analysis/grades.c',
  'analysis/prospects.c',
  'analysis/reason.c',
  'analysis/track.c',
  'analysis/words.c',
  'hint.c',
  'solution.c',
  'solver.c',
)

solver_uses = [core_dep]

solver_dep = declare_dependency(
  link_with: static_library('solver', solver_sources, dependencies: solver_uses),
  dependencies: solver_uses,
)
