#include "app/pages.h"

#include "app/analysis/analysis-page.h"
#include "app/browser/pack-page.h"
#include "app/browser/statistics-page.h"
#include "app/classic/classic-page.h"
#include "app/editor/arrange-page.h"
#include "app/editor/editor-page.h"
#include "app/generated/daily-page.h"
#include "app/generated/random-page.h"
#include "app/help-page.h"
#include "app/home-page.h"
#include "app/meadow/meadow-page.h"
#include "app/play/play-page.h"
#include "app/replay/replay-page.h"
#include "app/replays/replays-page.h"

static const struct
{
  const char *name;
  GType (*get_type) (void);
} PAGES[] = {
  /* clang-format off */
  { "analysis", sw_analysis_page_get_type },
  { "arrange", sw_arrange_page_get_type },
  { "classic", sw_classic_page_get_type },
  { "daily", sw_daily_page_get_type },
  { "editor", sw_editor_page_get_type },
  { "help", sw_help_page_get_type },
  { "home", sw_home_page_get_type },
  { "meadow", sw_meadow_page_get_type },
  { "pack", sw_pack_page_get_type },
  { "play", sw_play_page_get_type },
  { "random", sw_random_page_get_type },
  { "replay", sw_replay_page_get_type },
  { "replays", sw_replays_page_get_type },
  { "statistics", sw_statistics_page_get_type },
  /* clang-format on */
};

GType
sw_pages_lookup (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (PAGES); i++)
    if (g_str_equal (PAGES[i].name, name))
      return PAGES[i].get_type ();

  return G_TYPE_INVALID;
}
