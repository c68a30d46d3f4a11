#include "formats/map-marks.h"

#include <glib/gi18n.h>
#include <string.h>

#define NO_NUMBER (-1)
#define MAX_NUMBER_DIGITS 3

typedef struct
{
  char cells[SW_MAX_SIDE];
  int width;
  int number;
} Row;

typedef struct
{
  SwMapMarks *marks;
  int number;  /* that of the row before */
  bool closed; /* column numbers have come after the rows */
} Reader;

static char
mark_of (gunichar character)
{
  static const char MARKS[G_MAXINT8 + 1] = {
    ['.'] = '.', ['#'] = '#', ['T'] = 'T', ['t'] = 'T', ['A'] = 'A', ['a'] = 'A', ['S'] = 'S',
    ['s'] = 'S', ['^'] = '^', ['>'] = '>', ['v'] = 'v', ['V'] = 'v', ['<'] = '<',
  };

  if (character >= sizeof MARKS)
    return '\0';

  return MARKS[character];
}

static bool
is_column_numbers (SwText line)
{
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char (at))
    if (!g_ascii_isdigit (*at) && *at != '|' && !sw_text_is_blank (g_utf8_get_char (at)))
      return false;

  return true;
}

static bool
is_number_separator (char character)
{
  return character == ':' || character == '|';
}

static int
read_number (const char *start, const char *end)
{
  int number = 0;

  for (const char *at = start; at < end; at++)
    number = number * 10 + g_ascii_digit_value (*at);

  return start < end ? number : NO_NUMBER;
}

/* Takes the row's number off either end of `line`, or both. */
static int
take_row_number (SwText *line)
{
  const SwText whole = *line;

  while (line->start < line->end && line->start - whole.start < MAX_NUMBER_DIGITS
         && g_ascii_isdigit (*line->start))
    line->start++;
  while (line->start < line->end && whole.end - line->end < MAX_NUMBER_DIGITS
         && g_ascii_isdigit (line->end[-1]))
    line->end--;

  const int before = read_number (whole.start, line->start);
  const int after = read_number (line->end, whole.end);

  *line = sw_text_trim (*line);
  if (before != NO_NUMBER && line->start < line->end && is_number_separator (*line->start))
    line->start++;
  if (after != NO_NUMBER && line->start < line->end && is_number_separator (line->end[-1]))
    line->end--;
  *line = sw_text_trim (*line);

  return before != NO_NUMBER ? before : after;
}

static bool
refuse_character (gunichar character, GError **error)
{
  g_autofree char *name = sw_text_describe_character (character);

  return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                         /* Translators: keep the marks . # T A S ^ > v < as they are. */
                         _ ("%s has no meaning in a map. Use . for floor, # for a wall, T for a "
                            "spike, A for an apple, S for the head and ^ > v < for the body."),
                         name);
}

static bool
read_row (SwText line, Row *row, GError **error)
{
  int gaps = 0;
  bool in_gap = false;

  row->width = 0;
  row->number = take_row_number (&line);
  for (const char *at = line.start; at < line.end; at = g_utf8_next_char (at))
    {
      const gunichar character = (guchar) *at <= G_MAXINT8 ? (guchar) *at : g_utf8_get_char (at);
      const char mark = mark_of (character);

      if (mark != '\0' && row->width == SW_MAX_SIDE)
        return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                               _ ("The map has too many columns. The limit is %d."), SW_MAX_SIDE);
      if (mark == '\0' && character != ' ' && !sw_text_is_blank (character))
        return refuse_character (character, error);

      if (mark != '\0')
        row->cells[row->width++] = mark;
      gaps += mark == '\0' && !in_gap;
      in_gap = mark == '\0';
    }

  /* Other games draw floor as a space. Dropping those spaces would give a different board. */
  if (gaps != 0 && gaps != row->width - 1)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("This row has spaces between some cells and not between others. "
                              "Floor is written as a full stop."));

  return true;
}

/* Numbers that do not run on show that a row was lost, or that a digit was meant as a cell. */
static bool
check_row_number (const Reader *reader, const Row *row, GError **error)
{
  if ((row->number == NO_NUMBER) != (reader->number == NO_NUMBER))
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("Some rows of the map have a number and some do not."));
  if (row->number != NO_NUMBER && ABS (row->number - reader->number) != 1)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("The row numbered %d comes after the one numbered %d."), row->number,
                           reader->number);

  return true;
}

static bool
check_row_fits (const Reader *reader, const Row *row, GError **error)
{
  const SwGrid *grid = &reader->marks->grid;

  if (reader->closed)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           _ ("There is a line of numbers between the rows of the map."));
  if (grid->rows == SW_MAX_SIDE)
    return sw_format_fail (error, SW_FORMAT_ERROR_LIMIT,
                           _ ("The map has too many rows. The limit is %d."), SW_MAX_SIDE);
  if (row->width != grid->cols)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID,
                           ngettext ("This row has %d cell, but the first row has %d.",
                                     "This row has %d cells, but the first row has %d.",
                                     (gulong) row->width),
                           row->width, grid->cols);

  return check_row_number (reader, row, error);
}

static bool
read_line (Reader *reader, SwText line, GError **error)
{
  SwMapMarks *marks = reader->marks;
  SwGrid *grid = &marks->grid;
  Row row;

  if (is_column_numbers (line))
    {
      reader->closed |= grid->rows > 0 && line.start < line.end;
      return true;
    }
  if (!read_row (line, &row, error) || (grid->rows > 0 && !check_row_fits (reader, &row, error)))
    return false;

  grid->cols = row.width;
  memcpy (&marks->cells[sw_grid_size (grid)], row.cells, (gsize) row.width);
  marks->lines[grid->rows++] = line.line;
  reader->number = row.number;
  return true;
}

bool
sw_map_marks_read (SwMapMarks *marks, SwText text, int *fault_line, GError **error)
{
  Reader reader = { .marks = marks };
  SwText line;

  marks->grid = (SwGrid){ 0 };
  while (sw_text_take_line (&text, &line))
    if (!read_line (&reader, sw_text_trim (line), error))
      {
        *fault_line = line.line;
        return false;
      }

  if (sw_grid_size (&marks->grid) == 0)
    return sw_format_fail (error, SW_FORMAT_ERROR_INVALID, _ ("The map has no cells."));

  return true;
}
