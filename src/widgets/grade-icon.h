/* A move's grade as a shape, the same that the board and the graph draw. It is as large as its CSS
 * `min-width`, and is decoration: the text beside it gives the grade to a screen reader. */
#pragma once

#include "render/mark.h"
#include "solver/analysis/grades.h"

#include <gtk/gtk.h>

/* The "grade" property holds an SwGrade. */
#define SW_TYPE_GRADE_ICON (sw_grade_icon_get_type ())
G_DECLARE_FINAL_TYPE (SwGradeIcon, sw_grade_icon, SW, GRADE_ICON, GtkWidget)

void sw_grade_icon_set_grade (SwGradeIcon *self, SwGrade grade);

/* False for the grades that have no shape: none, and pending. */
bool sw_grade_get_glyph (SwGrade grade, SwGlyph *glyph);
