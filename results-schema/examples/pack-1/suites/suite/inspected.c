// RUN: %build -DMARK=1 -o %t && inspect MARK= %t | grep -x 1 > %t.count
// RUN: cat %t | not inspect ABSENT && count 1 < %t.count
