render_sources = files(
  'compose-snake.c',
  'compose-terrain.c',
  'effects.c',
  'geometry.c',
  'glide.c',
  'mark.c',
  'meadow/camera.c',
  'meadow/colors.c',
  'meadow/figures.c',
  'meadow/frame.c',
  'meadow/props-scenery.c',
  'meadow/props-snake.c',
  'meadow/props.c',
  'meadow/story.c',
  'meadow/top-down.c',
  'paint/body.c',
  'paint/effects.c',
  'paint/face.c',
  'paint/items.c',
  'paint/marks.c',
  'paint/pen.c',
  'paint/terrain.c',
  'palette.c',
  'picture.c',
  'scene.c',
  'sprite.c',
  'stage.c',
  'star.c',
  'tiles.c',
  'timing.c',
)

render_uses = [core_dep, arcade_dep, cairo_dep]

render_dep = declare_dependency(
  link_with: static_library('render', render_sources, dependencies: render_uses),
  dependencies: render_uses,
)
