COMPILING echo 'error: no' >&2; exit 1
