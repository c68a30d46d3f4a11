solver_sources = files(
  'analysis/analysis.c',
  'analysis/approach.c',
  'analysis/choices.c',
  'analysis/grades.c',
  'analysis/prospects.c',
  'analysis/reason.c',
  'analysis/track.c',
  'analysis/words.c',
  'arena.c',
  'board.c',
  'deadlines.c',
  'distances.c',
  'estimator.c',
  'finale.c',
  'frontier.c',
  'hint.c',
  'links.c',
  'meter.c',
  'nogoods.c',
  'pockets.c',
  'portfolio.c',
  'prover.c',
  'question.c',
  'scout.c',
  'solution.c',
  'solver.c',
  'stages.c',
  'table.c',
  'tour-bound.c',
  'trail.c',
)

solver_uses = [core_dep]

solver_dep = declare_dependency(
  link_with: static_library('solver', solver_sources, dependencies: solver_uses),
  dependencies: solver_uses,
)
