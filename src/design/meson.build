design_sources = files(
  'check.c',
  'difficulty.c',
  'edit.c',
  'finding.c',
  'generator.c',
  'generator/appraise.c',
  'generator/barriers.c',
  'generator/looks.c',
  'generator/maze.c',
  'generator/mutate.c',
  'generator/start.c',
  'generator/tidy.c',
  'rating.c',
  'search/course.c',
  'search/effort.c',
  'search/ledger.c',
  'search/noisy.c',
  'search/parts.c',
  'search/position.c',
  'search/shortest.c',
  'search/study.c',
  'search/wins.c',
  'suggest.c',
  'transform.c',
)

design_uses = [solver_dep]

design_dep = declare_dependency(
  link_with: static_library('design', design_sources, dependencies: design_uses),
  dependencies: design_uses,
)
