# Bash completion for fods. The program itself lists the candidates; files are the fallback.
_fods() {
    local line=${COMP_LINE:0:COMP_POINT}
    mapfile -t COMPREPLY < <(COMP_LINE=$line "$1" complete 2>/dev/null)
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}
complete -o default -F _fods fods
