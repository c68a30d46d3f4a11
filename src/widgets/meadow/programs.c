#include "widgets/meadow/programs.h"

#include <gtk/gtk.h>

#define SHADER_FOLDER "/org/snakewise/Snakewise/shaders/"
#define MAX_LOG 512

static const char *const PASS_DEFINES[SW_N_PASSES] = {
  [SW_PASS_SKY] = "#define SKY\n",
  [SW_PASS_GROUND] = "#define GROUND\n",
  [SW_PASS_SHADOW] = "#define SHADOW\n",
  [SW_PASS_PROP] = "#define PROP\n",
};

/* A shader that does not compile makes the link fail, which is where the error is picked up. */
static void
attach_shader (GLuint program, GLenum type, const char *path, SwPass pass)
{
  g_autoptr (GBytes) source = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  const char *const parts[] = {
    epoxy_is_desktop_gl () ? "#version 330 core\n" : "#version 300 es\nprecision highp float;\n",
    PASS_DEFINES[pass],
    g_bytes_get_data (source, NULL),
  };
  const GLuint shader = glCreateShader (type);

  glShaderSource (shader, G_N_ELEMENTS (parts), parts, NULL);
  glCompileShader (shader);
  glAttachShader (program, shader);
  glDeleteShader (shader);
}

GLuint
sw_program_new (SwPass pass, GError **error)
{
  const GLuint program = glCreateProgram ();
  GLint linked = GL_FALSE;
  char log[MAX_LOG] = "";

  attach_shader (program, GL_VERTEX_SHADER, SHADER_FOLDER "meadow.vert", pass);
  attach_shader (program, GL_FRAGMENT_SHADER, SHADER_FOLDER "meadow.frag", pass);
  glLinkProgram (program);
  glGetProgramiv (program, GL_LINK_STATUS, &linked);
  if (linked)
    return program;

  glGetProgramInfoLog (program, sizeof log, NULL, log);
  g_set_error_literal (error, GDK_GL_ERROR, GDK_GL_ERROR_LINK_FAILED, log);
  glDeleteProgram (program);
  return 0;
}

static void
set_color (GLuint program, const char *name, SwColor color)
{
  glUniform3f (glGetUniformLocation (program, name), color.red, color.green, color.blue);
}

static void
set_vec (GLuint program, const char *name, SwVec v)
{
  glUniform2f (glGetUniformLocation (program, name), (float) v.x, (float) v.y);
}

static void
set_number (GLuint program, const char *name, double number)
{
  glUniform1f (glGetUniformLocation (program, name), (float) number);
}

void
sw_program_use (GLuint program, const SwBatches *batches, const SwMeadowFrame *frame)
{
  const SwMeadowLight *light = &batches->light;
  float matrix[16];

  graphene_matrix_to_float (&batches->view_projection, matrix);
  glUseProgram (program);
  glUniformMatrix4fv (glGetUniformLocation (program, "view_projection"), 1, GL_FALSE, matrix);
  set_vec (program, "focus", frame->camera.focus);
  set_vec (program, "shadow_cast", light->shadow_cast);
  set_number (program, "sight", SW_MEADOW_SIGHT);
  set_number (program, "field_radius", frame->meadow->field->radius);
  set_number (program, "stars", light->stars);
  set_color (program, "zenith", light->zenith);
  set_color (program, "haze", light->haze);
  set_color (program, "cloud", light->cloud);
  set_color (program, "mountain", light->mountain);
  set_color (program, "sun", light->sun);
  set_color (program, "ambient", light->ambient);
  set_color (program, "shadow", light->shadow);
  set_color (program, "lush_grass", sw_meadow_colors.lush_grass);
}
