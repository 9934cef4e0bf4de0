// RUN: echo made > %t.txt && %build -DMADE=%t.txt -DDATA=%S/first.txt
// RUN: %run %S/second.txt
grep -qx made "$MADE" && grep -qx first "$DATA" && grep -qx second "$1"
