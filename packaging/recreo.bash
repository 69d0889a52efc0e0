# shellcheck shell=bash
# Bash completion for recreo. Commands, options, games and rules are read from the program's own help.

_recreo_ask() {
    "${COMP_WORDS[0]}" --lang en "$@" 2>/dev/null
}

_recreo() {
    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} command=${COMP_WORDS[1]} words
    [[ $COMP_CWORD -gt 1 && $command != -* ]] || command=

    case $before in
    --lang) words="es en" ;;
    --ui) words="terminal plain window" ;;
    --speed) words="slow normal fast instant" ;;
    --format) words="vpl gradescope" ;;
    --seats) words="human,easy human,normal human,hard human,human normal,normal" ;;
    --scale) words="1-7 0-10 0-20 0-100 none" ;;
    --separator) words="comma semicolon tab" ;;
    --rule)
        words=$(_recreo_ask rules "${COMP_WORDS[2]}" | sed -n 's/^  \([a-z_]*=\).*/\1/p')
        compopt -o nospace 2>/dev/null
        ;;
    *)
        if [[ $word == -* ]]; then
            words=$(_recreo_ask ${command:+"$command"} --help | sed -n 's/^  \(--[a-z-]*\).*/\1/p')
        elif ((COMP_CWORD == 1)); then
            words=$(_recreo_ask --help | sed -n 's/^  \([a-z]\{1,\}\)  *[[A-Z].*/\1/p')
        elif ((COMP_CWORD == 2)) && _recreo_ask "$command" --help | grep -q '^Usage:.*GAME'; then
            words=$(_recreo_ask rules | sed -n 's/^\([a-z0-9_]\{1,\}\)  .*/\1/p')
        fi
        ;;
    esac
    COMPREPLY=()
    while read -r word; do COMPREPLY+=("$word"); done < <(compgen -W "${words:-}" -- "$word")
}

complete -o default -F _recreo recreo
