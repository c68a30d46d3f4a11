# shellcheck shell=bash
# Completion for snakewise and snakewise-cli. Commands and options come from the programs' own help,
# so there is no list here to fall behind.

_snakewise_words() {
  LC_ALL=C "$@" --help 2>/dev/null
}

_snakewise() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} choices='' program=("$1")

  if [[ $1 == *-cli && $COMP_CWORD -gt 1 ]]; then
    program+=("${COMP_WORDS[1]}")
  fi

  if [[ $word == -* ]]; then
    choices=$(_snakewise_words "${program[@]}" | grep -oE -- '--[a-z][a-z-]*')
  elif [[ $1 == *-cli && $COMP_CWORD -eq 1 ]]; then
    choices=$(_snakewise_words "$1" | sed -nE 's/^  ([a-z]+)  .*/\1/p')
  elif [[ $before == --* ]]; then
    choices=$(_snakewise_words "${program[@]}" |
      sed -nE "s/.*${before//[^a-z-]/}[= ]([a-z]+(\\|[a-z]+)+).*/\\1/p" | tr '|' ' ')
  fi

  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word" | sort -u)
}

complete -o default -F _snakewise snakewise snakewise-cli
