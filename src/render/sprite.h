/* A frame as a list of small shapes, back to front. A sprite holds all that its painter needs, so
 * equal bytes give equal pixels, and comparing two lists tells which parts of a frame changed.
 *
 * A list is a GArray of SwSprite, owned by one thread at a time. Lengths are in cells. None of
 * these structures has padding, which would spoil the comparison. */
#pragma once

#include "render/geometry.h"
#include "render/mark.h"
#include "render/scene.h"

/* The rim, or the open edge of a board that wraps. */
#define SW_RIM_WIDTH 0.2
#define SW_MARGIN 0.5

/* The markings on a snake grow to full size over this distance. */
#define SW_MARKING_FADE 0.25

#define SW_SIDE_BIT(direction) (1U << (direction))

typedef enum
{
  SW_SPRITE_GROUND,    /* board */
  SW_SPRITE_GATE,      /* gate */
  SW_SPRITE_WALL,      /* wall */
  SW_SPRITE_SPIKE,     /* nothing more */
  SW_SPRITE_APPLE,     /* amount: its size */
  SW_SPRITE_FOOTPRINT, /* nothing more */
  SW_SPRITE_BODY,      /* body */
  SW_SPRITE_GHOST,     /* body */
  SW_SPRITE_FACE,      /* body, of SW_PART_HEAD */
  SW_SPRITE_COUNT,     /* label */
  SW_SPRITE_OUCH,      /* nothing more */
  SW_SPRITE_CRUMBS,    /* amount: progress */
  SW_SPRITE_FLASH,     /* flash */
  SW_SPRITE_CONFETTI,  /* confetti */
  SW_SPRITE_PATH,      /* path */
  SW_SPRITE_STEP,      /* label */
  SW_SPRITE_LABEL,     /* label */
  SW_SPRITE_OUTLINE,   /* nothing more */
  SW_SPRITE_TINT,      /* nothing more */
  SW_SPRITE_GLYPH,     /* label */
} SwSpriteKind;

typedef enum
{
  SW_PART_PLAIN,  /* crosses its whole cell at full width */
  SW_PART_SHAPED, /* ends, tapers or bulges */
  SW_PART_TIGHT,  /* the same, on a turn that an end is still rounding */
  SW_PART_CAP,    /* rounds off an end */
  SW_PART_HEAD,
} SwPart;

/* The part of a snake that lies in one cell, or its head. */
typedef struct
{
  SwPart part;
  SwMood mood;
  SwCourse course;
  union
  {
    struct
    {
      double from; /* along the course */
      double to;
      double
          taper_in; /* where it enters and leaves: 0 at the tail's tip, 1 or more at full width */
      double taper_out;
      double bulge;
      double marked_to; /* markings shrink away towards this point, which may lie past the cell */
    };
    struct
    {
      double angle;
      double stub;     /* how much of a tail the head itself carries */
      double appetite; /* how wide the mouth is open */
    };
  };
} SwBodySprite;

/* The part of a path that lies in one cell. */
typedef struct
{
  SwDirection in;
  SwDirection out;
  bool starts;
  bool ends;
  bool points; /* has an arrowhead, though the path goes on */
  bool unused[5];
  double lane_in; /* right of or below the middle of the side that it crosses */
  double lane_out;
  double width;
} SwPathSprite;

typedef struct
{
  SwSpriteKind kind;
  SwTone tone;
  SwPoint at;
  SwBox bounds; /* it paints nothing outside them */
  union
  {
    double amount;
    SwBodySprite body;
    SwPathSprite path;
    struct
    {
      int cols;
      int rows;
      gboolean wrap;
    } board;
    struct
    {
      SwDirection side;
      gboolean open;
    } gate;
    struct
    {
      guint sides;   /* a bit for each direction that has another wall */
      guint corners; /* the same for the corner clockwise from each direction */
    } wall;
    struct
    {
      double strength;
      SwDirection side;
      gboolean on_edge;
    } flash;
    struct
    {
      double size;
      double angle;
      int variety;
    } confetti;
    struct
    {
      double size;
      SwGlyph glyph;
      char text[SW_MAX_LABEL_BYTES + 1];
    } label;
  };
} SwSprite;

GArray *sw_sprites_new (void);

/* Adds a sprite that is all zeros but for these, and lends it until the list next changes. */
SwSprite *sw_sprites_add (GArray *sprites, SwSpriteKind kind, SwPoint at, double reach);

/* Repeats the last sprite beyond each edge that it crosses, if the grid wraps. */
void sw_sprites_wrap_last (GArray *sprites, const SwGrid *grid);

/* Paints a list that begins with the ground, or any selection from one that keeps the ground. */
void sw_sprites_paint (const GArray *sprites, cairo_t *cr, const SwPalette *palette,
                       SwLayout layout);
