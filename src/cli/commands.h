/* The commands of snakewise-cli, one to a file. Each gets its own name as argv[0]. */
#pragma once

typedef enum
{
  SW_EXIT_DONE = 0,
  SW_EXIT_FOUND_ERRORS = 1,
  SW_EXIT_BAD_INPUT = 2, /* bad usage and failures to write too */
} SwExit;

SwExit sw_cli_solve (int argc, char **argv);
SwExit sw_cli_analyze (int argc, char **argv);
SwExit sw_cli_check (int argc, char **argv);
SwExit sw_cli_generate (int argc, char **argv);
SwExit sw_cli_convert (int argc, char **argv);
SwExit sw_cli_render (int argc, char **argv);
